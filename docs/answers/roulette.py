import random


def select(scores):
    # In proportion to raw fitness, 215 would have hardly more chance than 195.
    worst = min(scores)
    return random.choices(range(len(scores)), [(score - worst + 1) ** 2 for score in scores])[0]
