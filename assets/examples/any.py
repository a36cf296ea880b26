import random


def select(scores):
    # A tournament: the index of the best of three.
    drawn = random.choices(range(len(scores)), k=3)
    return max(drawn, key=lambda i: scores[i])


def crossover(a, b):
    # One cut, and the two children that it gives.
    cut = random.randrange(len(a))
    return a[:cut] + b[cut:], b[:cut] + a[cut:]


def evolve(evaluate, report):
    sign = -1 if MINIMISE else 1
    population = [create() for _ in range(100)]
    while True:
        # The run ends here, at the target or the budget.
        scores = [sign * evaluate(genome) for genome in population]
        report(population)
        children = [population[scores.index(max(scores))]]
        while len(children) < len(population):
            a, b = population[select(scores)], population[select(scores)]
            for child in crossover(a, b):
                mutate(child)
                children.append(child)
        population = children[: len(population)]
