import random

LENGTH = 100
SIZE = 30


def tournament(population, scores):
    return population[max(random.sample(range(SIZE), 3), key=lambda i: scores[i])]


def evolve(evaluate, report):
    population = [[random.randint(0, 1) for _ in range(LENGTH)] for _ in range(SIZE)]
    while True:
        scores = [evaluate(genome) for genome in population]
        report(population)
        children = []
        while len(children) < SIZE:
            a, b = tournament(population, scores), tournament(population, scores)
            child = [random.choice(pair) for pair in zip(a, b)]
            children.append([1 - bit if random.random() < 1 / LENGTH else bit for bit in child])
        population = children
