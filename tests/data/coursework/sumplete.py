"""Sumplete from a file: keep those numbers that give each row and column its sum."""

with open("sumplete.txt") as file:
    *GRID, ROWS, COLUMNS = [[int(word) for word in line.split()] for line in file]
N = len(GRID)
GENOME = ("bits", N * N)
MINIMISE = True
TARGET = 0


def fitness(genome):
    kept = [[GRID[r][c] * genome[r * N + c] for c in range(N)] for r in range(N)]
    sums = [sum(line) for line in kept + list(zip(*kept))]
    return sum(abs(found - wanted) for found, wanted in zip(sums, ROWS + COLUMNS))


def draw(genome, pen):
    for i, bit in enumerate(genome):
        pen.text(i % N, i // N, GRID[i // N][i % N], colour="black" if bit else "pale")
