"""A low-autocorrelation sequence of 50, by (mu + lambda) with a rate that adapts."""

import random

GENOME = ("bits", 50)
TARGET = 3


def fitness(genome):
    signs = [2 * bit - 1 for bit in genome]
    energy = sum(sum(a * b for a, b in zip(signs, signs[k:])) ** 2 for k in range(1, 50))
    return 50**2 / (2 * energy)


def evolve(evaluate, report):
    rate = 0.1
    parents = [(evaluate(genome), genome) for genome in ([random.randint(0, 1) for _ in range(50)] for _ in range(5))]
    while True:
        children = []
        for _ in range(20):
            child = [1 - bit if random.random() < rate else bit for bit in random.choice(parents)[1]]
            children.append((evaluate(child), child))
        rate = min(0.2, rate * 1.5) if max(children) > max(parents) else max(0.04, rate * 0.9)
        parents = sorted(parents + children, reverse=True)[:5]
        report([genome for _, genome in parents])
