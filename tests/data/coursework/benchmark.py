"""A benchmark function of 30 variables, with the one-fifth rule kept in STATE."""

import math
import random

GENOME = ("reals", 30, -5.12, 5.12)
MINIMISE = True
TARGET = 150
STATE["step"] = 1.0


def fitness(x):
    return 300 + sum(each * each - 10 * math.cos(2 * math.pi * each) for each in x)


def select(scores):
    if STATE.get("generation") != GENERATION:
        STATE["step"] *= 1.1 if max(scores) > STATE.get("best", -math.inf) else 0.9
        STATE.update(generation=GENERATION, best=max(scores))
    return max(random.choices(range(len(scores)), k=3), key=scores.__getitem__)


def mutate(x):
    i = random.randrange(30)
    x[i] = min(5.12, max(-5.12, random.gauss(x[i], STATE["step"])))
