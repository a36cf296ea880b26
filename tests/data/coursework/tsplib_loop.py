"""A memetic loop on the built-in tours, such as a TSPLIB file's, with stochastic universal sampling."""

import random


def universal_sample(population, weights):
    gap = sum(weights) / len(population)
    pointer, total, chosen = random.uniform(0, gap), 0, []
    for tour, weight in zip(population, weights):
        total += weight
        while pointer < total:
            chosen.append(tour)
            pointer += gap
    return chosen


def improved(tour):
    for _ in range(60):
        i, j = sorted(random.sample(range(len(tour)), 2))
        a, b, c, d = tour[i - 1], tour[i], tour[j - 1], tour[j]
        if DISTANCES[a][c] + DISTANCES[b][d] < DISTANCES[a][b] + DISTANCES[c][d]:
            tour = tour[:i] + tour[i:j][::-1] + tour[j:]
    return tour


def evolve(evaluate, report):
    population = [random.sample(range(GENOME[1]), GENOME[1]) for _ in range(10)]
    for _ in range(40):
        lengths = [evaluate(tour) for tour in population]
        report(population)
        population = [improved(tour) for tour in universal_sample(population, [1 / each**4 for each in lengths])]
