import random


def create():
    _, length, low, high = GENOME
    return [random.uniform(low, high) for _ in range(length)]


def mutate(genome):
    # One gene takes a step, which shrinks as the run goes on.
    _, length, low, high = GENOME
    i = random.randrange(length)
    step = random.gauss(0, (high - low) / (5 + GENERATION))
    genome[i] = min(high, max(low, genome[i] + step))
