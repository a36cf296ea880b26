import random

BOXES = [[(top + r, left + c) for r in range(3) for c in range(3)] for top in (0, 3, 6) for left in (0, 3, 6)]


def create(givens):
    for box in BOXES:
        missing = list(set(range(1, 10)) - {givens[r][c] for r, c in box})
        random.shuffle(missing)
        for r, c in box:
            givens[r][c] = givens[r][c] or missing.pop()
    return givens


def crossover(a, b, free):
    for box in BOXES:
        if random.random() < 0.5:
            for r, c in box:
                a[r][c] = b[r][c]
    return a


def mutate(grid, free):
    r1, c1 = random.choice(free)
    r2, c2 = random.choice([(r, c) for r, c in free if r // 3 == r1 // 3 and c // 3 == c1 // 3])
    grid[r1][c1], grid[r2][c2] = grid[r2][c2], grid[r1][c1]
