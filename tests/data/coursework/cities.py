"""A tour of 24 cities from a CSV, with PMX written by hand."""

import math
import random

CITIES = [tuple(map(float, line.split(",")[1:])) for line in DATA.splitlines()[1:]]
GENOME = ("permutation", len(CITIES))
MINIMISE = True
TARGET = 620


def fitness(tour):
    return sum(math.dist(CITIES[a], CITIES[b]) for a, b in zip(tour, tour[1:] + tour[:1]))


def pmx(a, b, i, j):
    child = a[:]
    for place in range(i, j):
        other = child.index(b[place])
        child[place], child[other] = child[other], child[place]
    return child


def crossover(a, b):
    i, j = sorted(random.sample(range(len(a)), 2))
    return pmx(a, b, i, j), pmx(b, a, i, j)


def draw(tour, pen):
    for a, b in zip(tour, tour[1:] + tour[:1]):
        pen.line(*CITIES[a], *CITIES[b])
        pen.disc(*CITIES[a])
