import random


def create(givens):
    # Deal each row its missing digits. Blanks are 0.
    digits = range(1, len(givens) + 1)
    grid = []
    for row in givens:
        missing = [d for d in digits if d not in row]
        random.shuffle(missing)
        grid.append([d or missing.pop() for d in row])
    return grid


def fitness(grid):
    # Count the different digits in every unit.
    return sum(len({grid[r][c] for r, c in unit}) for unit in UNITS)


def select(scores):
    # A tournament: the index of the best of three.
    drawn = random.choices(range(len(scores)), k=3)
    return max(drawn, key=lambda i: scores[i])


def crossover(a, b, free):
    # The rows above a cut come from a, the rest from b.
    cut = random.randrange(1, len(a))
    return a[:cut] + b[cut:]


def mutate(grid, free):
    # Swap two cells of a row. free has (row, column).
    row, i = random.choice(free)
    j = random.choice([c for r, c in free if r == row])
    cells = grid[row]
    cells[i], cells[j] = cells[j], cells[i]


def evolve(evaluate, report):
    rows = range(len(GIVENS))
    free = [(r, c) for r in rows for c in rows if GIVENS[r][c] == 0]
    population = [create(GIVENS) for _ in range(100)]
    while True:
        # The run ends here, at the solution or the budget.
        scores = [evaluate(grid) for grid in population]
        report(population)
        children = [population[scores.index(max(scores))]]
        while len(children) < len(population):
            a, b = population[select(scores)], population[select(scores)]
            child = [row[:] for row in crossover(a, b, free)]
            mutate(child, free)
            children.append(child)
        population = children
