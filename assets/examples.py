import math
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
    size = len(grid)
    tall = math.isqrt(size)
    wide = size // tall
    units = grid + list(zip(*grid))
    for top in range(0, size, tall):
        for left in range(0, size, wide):
            box = []
            for row in grid[top : top + tall]:
                box += row[left : left + wide]
            units.append(box)
    return sum(len(set(unit)) for unit in units)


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
