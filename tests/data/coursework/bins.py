"""500 weights shared among 10 bins, with operators of one's own and a rate that falls."""

import random

WEIGHTS = [(i + 1) ** 2 / 2 for i in range(500)]
GENOME = ("integers", 500, 1, 10)
MINIMISE = True
TARGET = 100000


def fitness(genome):
    loads = [0] * 11
    for weight, place in zip(WEIGHTS, genome):
        loads[place] += weight
    return max(loads[1:]) - min(loads[1:])


def crossover(a, b):
    cut = random.randrange(500)
    return a[:cut] + b[cut:], b[:cut] + a[cut:]


def mutate(genome):
    for _ in range(max(1, 5 - GENERATION // 5)):
        genome[random.randrange(500)] = random.randint(1, 10)
