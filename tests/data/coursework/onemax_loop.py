"""OneMax with 1,000 bits, by a GA of one's own with classes, an elite and two children."""

import random

GENOME = ("bits", 1000)
TARGET = 700


def fitness(genome):
    return sum(genome)


class Individual:
    def __init__(self, genes):
        self.genes = genes
        self.score = None

    def mutated(self):
        genes = self.genes.copy()
        genes[random.randrange(len(genes))] ^= 1
        return Individual(genes)


class Evolution:
    def __init__(self, evaluate):
        self.evaluate = evaluate
        self.population = [Individual(random.choices((0, 1), k=1000)) for _ in range(40)]

    def pick(self):
        return max(random.sample(self.population, 3), key=lambda each: each.score)

    def run(self, report):
        while True:
            for each in self.population:
                if each.score is None:
                    each.score = self.evaluate(each.genes)
            report(each.genes for each in self.population)
            children = sorted(self.population, key=lambda each: each.score)[-2:]
            while len(children) < 40:
                a, b = self.pick().genes, self.pick().genes
                i, j = sorted(random.sample(range(1000), 2))
                children += [Individual(a[:i] + b[i:j] + a[j:]).mutated(), Individual(b[:i] + a[i:j] + b[j:]).mutated()]
            self.population = children


def evolve(evaluate, report):
    Evolution(evaluate).run(report)
