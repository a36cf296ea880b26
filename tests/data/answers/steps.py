import random


def mutate(genome):
    i = random.randrange(len(genome))
    genome[i] = min(5.12, max(-5.12, genome[i] + random.gauss(0, 2 * 0.97**GENERATION)))
