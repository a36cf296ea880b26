"""The loop that `tools/bench --loop` times. Its peer does the same job with the same numbers."""

import random
from collections.abc import Callable

LENGTH = 100
GENOME = ("bits", LENGTH)


def fitness(genome: list[int]) -> int:
    return sum(genome)


def evolve(evaluate: Callable[[list[int]], int], report: Callable[[list[list[int]]], None]) -> None:
    population = [[random.randint(0, 1) for _ in range(LENGTH)] for _ in range(100)]
    while True:
        scores = [evaluate(genome) for genome in population]
        report(population)
        children = []
        for _ in range(100):
            drawn = [random.randrange(100) for _ in range(3)]
            children.append(population[max(drawn, key=lambda i: scores[i])][:])
        for k in range(0, 100, 2):
            a, b = children[k], children[k + 1]
            if random.random() < 0.9:
                i, j = sorted((random.randrange(LENGTH), random.randrange(LENGTH)))
                a[i:j], b[i:j] = b[i:j], a[i:j]
        for child in children:
            for i in range(LENGTH):
                if random.random() < 1 / LENGTH:
                    child[i] = 1 - child[i]
        population = children
