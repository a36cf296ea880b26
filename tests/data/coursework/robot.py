"""A robot that collects cans: 243 genes, scored by a random simulation."""

import random

GENOME = ("integers", 243, 0, 6)
TARGET = 0
WAYS = ((-1, 0), (1, 0), (0, 1), (0, -1))


def session(strategy):
    world = [[2] * 12] + [[2, *(random.randint(0, 1) for _ in range(10)), 2] for _ in range(10)] + [[2] * 12]
    r = c = 1
    score = 0
    for _ in range(40):
        sight = world[r][c]
        for down, across in WAYS:
            sight = 3 * sight + world[r + down][c + across]
        action = strategy[sight]
        if action == 5:
            score += 10 if world[r][c] else -1
            world[r][c] = 0
        elif action != 4:
            down, across = WAYS[action] if action < 4 else random.choice(WAYS)
            if world[r + down][c + across] == 2:
                score -= 5
            else:
                r, c = r + down, c + across
    return score


def fitness(genome):
    return sum(session(genome) for _ in range(3)) / 3
