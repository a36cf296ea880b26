import random


def create():
    return random.sample(range(GENOME[1]), GENOME[1])


def crossover(a, b):
    # Keep one parent's start, and the rest in the other's order.
    cut = random.randrange(len(a))
    start_a, start_b = set(a[:cut]), set(b[:cut])
    first = a[:cut] + [gene for gene in b if gene not in start_a]
    second = b[:cut] + [gene for gene in a if gene not in start_b]
    return first, second


def mutate(genome):
    # Reverse a segment.
    i, j = sorted(random.sample(range(len(genome) + 1), 2))
    genome[i:j] = reversed(genome[i:j])
