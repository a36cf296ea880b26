def fitness(genome):
    loads = [0] * BINS
    for weight, place in zip(WEIGHTS, genome):
        loads[place] += weight
    return -sum(load * load for load in loads)
