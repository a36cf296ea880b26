"""A phrase over 27 symbols, by a steady-state loop that keeps its population in a heap."""

import heapq
import random
import string

LETTERS = string.ascii_uppercase + " "
GOAL = "METHINKS IT IS LIKE A WEASEL"
GENOME = ("integers", len(GOAL), 0, 26)
TARGET = len(GOAL)


def fitness(genome):
    return sum(LETTERS[gene] == letter for gene, letter in zip(genome, GOAL))


def draw(genome, pen):
    for i, gene in enumerate(genome):
        pen.text(i % 7, i // 7, LETTERS[gene], colour="green" if LETTERS[gene] == GOAL[i] else "red")


def evolve(evaluate, report):
    heap = sorted((fitness(genome), genome) for genome in (random.choices(range(27), k=28) for _ in range(30)))
    while True:
        for _ in heap:
            child = [random.choice(pair) for pair in zip(random.choice(heap)[1], random.choice(heap)[1])]
            child[random.randrange(28)] = random.randrange(27)
            heapq.heappushpop(heap, (evaluate(child), child))
        report([genome for _, genome in heap])
