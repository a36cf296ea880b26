import random


def fitness(grid):
    return sum(len({grid[r][c] for r, c in unit}) for unit in UNITS[9:])


def mutate(grid, free):
    row, i = random.choice(free)
    j = random.choice([c for r, c in free if r == row])
    grid[row][i], grid[row][j] = grid[row][j], grid[row][i]
