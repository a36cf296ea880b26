import random


def crossover(a, b):
    i, j = sorted(random.sample(range(len(a) + 1), 2))
    kept = set(a[i:j])
    return a[i:j] + [city for city in b[j:] + b[:j] if city not in kept]


def mutate(tour):
    i, j = sorted(random.sample(range(len(tour) + 1), 2))
    tour[i:j] = tour[i:j][::-1]
