"""De Jong's third function, binary-coded, by Goldberg's simple GA."""

import math
import random

GENOME = ("bits", 50)
MINIMISE = True
TARGET = -30


def decode(bits):
    return int("".join(map(str, bits)), 2) / 100 - 5.12


def fitness(genome):
    return sum(math.floor(decode(genome[i : i + 10])) for i in range(0, 50, 10))


def evolve(evaluate, report):
    population = [[random.randint(0, 1) for _ in range(50)] for _ in range(50)]
    while True:
        costs = list(map(evaluate, population))
        report(population)
        weights = [max(costs) - cost + 0.1 for cost in costs]
        children = [population[costs.index(min(costs))]]
        while len(children) < 50:
            a, b = random.choices(population, weights, k=2)
            cut = random.randint(1, 49) if random.random() < 0.7 else 0
            children.append([bit ^ (random.random() < 0.02) for bit in a[:cut] + b[cut:]])
        population = children
