import random


def create():
    _, length, low, high = GENOME
    return [random.randint(low, high) for _ in range(length)]


def mutate(genome):
    # Give one gene a random value.
    _, length, low, high = GENOME
    genome[random.randrange(length)] = random.randint(low, high)
