"""Exhaustive search as a loop, to set beside a GA on the built-in knapsack."""

import itertools


def evolve(evaluate, report):
    for packing in itertools.product((0, 1), repeat=len(ITEMS)):
        if sum(weight for (_, weight), bit in zip(ITEMS, packing) if bit) <= CAPACITY:
            evaluate(packing)
            report([packing])
