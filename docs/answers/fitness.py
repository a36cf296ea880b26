UNITS = [[(r, c) for r in range(9)] for c in range(9)] + [
    [(top + r, left + c) for r in range(3) for c in range(3)] for top in (0, 3, 6) for left in (0, 3, 6)
]


def fitness(grid):
    # The encoding keeps the rows valid, so only columns and boxes can have faults.
    faults = sum(9 - len({grid[r][c] for r, c in unit}) for unit in UNITS)
    return 1 / (1 + faults)
