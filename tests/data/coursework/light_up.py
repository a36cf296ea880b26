"""Light Up: light every white cell, with no bulb shining on another. Its fitness is 1 / faults."""

BOARD = [".....", ".#.1.", ".....", ".2.#.", "....."]
WHITE = [(r, c) for r, row in enumerate(BOARD) for c, mark in enumerate(row) if mark == "."]
GENOME = ("bits", len(WHITE))
WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def seen_from(r, c):
    for down, across in WAYS:
        cell = (r + down, c + across)
        while cell in WHITE:
            yield cell
            cell = (cell[0] + down, cell[1] + across)


SEEN = {cell: set(seen_from(*cell)) for cell in WHITE}


def fitness(genome):
    bulbs = {cell for cell, bit in zip(WHITE, genome) if bit}
    faults = sum(len(SEEN[cell] & bulbs) if cell in bulbs else not SEEN[cell] & bulbs for cell in WHITE)
    for r, row in enumerate(BOARD):
        for c, mark in enumerate(row):
            if mark.isdigit():
                faults += abs(int(mark) - sum((r + down, c + across) in bulbs for down, across in WAYS))
    return 1 / faults
