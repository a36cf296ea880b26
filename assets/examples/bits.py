import random


def create():
    return [random.randint(0, 1) for _ in range(GENOME[1])]


def mutate(genome):
    # Flip one bit.
    i = random.randrange(len(genome))
    genome[i] = 1 - genome[i]
