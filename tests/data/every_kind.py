# Whatever might differ between platforms goes into the fitness, and so into the digest.
import math
import random
from collections import Counter, namedtuple

Cell = namedtuple("Cell", "row column")


class Thing:
    pass


def mix(total, number):
    return (total * 6364136223846793005 + int(number)) % (2**89 - 1)


def fitness(grid):
    total = 0
    for r, c, digit in {(r, c, grid[r][c]) for r in range(9) for c in (0, 4)}:
        total = mix(total, r * c + digit)
    for key in {2**31 + grid[0][3], -(2**47), 2**62 * grid[1][1], 10**30, 0.1 * grid[2][1], 2.0**40, "a", None, Thing}:
        total = mix(total, hash(key) + len(str(key)))
    for key in {frozenset(grid[3][:3]), frozenset(grid[4][:2]), Cell(1, grid[0][4]), Thing(), mix}:
        total = mix(total, hash(key) + len(str(key)))
    for digit, count in Counter(grid[r][r] for r in range(9)).items():
        total = mix(total, digit * count)
    x = grid[0][5] + random.gauss(0, 1) / 3
    for y in (
        math.exp(x),
        math.log(x * x),
        math.sin(x * 1e9),
        math.tanh(x / 9),
        abs(x) ** 1.7,
        math.atan2(x, 3),
        x // 0.3,
    ):
        total = mix(mix(total, y * 2**60), float(f"{y:.9f}") * 1e9)
    total = mix(total, sum(range(2**40, 2**40 + grid[0][3])) + random.randint(0, 10**25))
    return total / 2**89


def mutate(grid, free):
    r, c = set(random.sample(free, 5)).pop()
    other = {column: random.random() for row, column in free if row == r}
    k = max(other, key=other.get)
    grid[r][c], grid[r][k] = grid[r][k], grid[r][c]
