"""Draws from the run's generator. Links replay through these functions, so their draws never change."""

import math
from typing import Any

from _engine import draw


def seed(value: Any = None) -> None:
    """The run's seed stands."""


def random() -> float:
    return draw(0) / 9007199254740992


def getrandbits(k: int) -> int:
    bits = 0
    for _ in range(0, k, 53):
        bits = bits << 53 | draw(0)
    return bits >> -k % 53


def _below(bound: int) -> int:
    if bound <= 0:
        raise ValueError("empty range")
    return draw(bound) if bound < 2**31 else getrandbits(len(bin(bound)) + 53) % bound


def randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    if stop is None:
        return _below(start)
    return start + step * _below(-((start - stop) // step))


def randint(a: int, b: int) -> int:
    return a + _below(b - a + 1)


def choice(seq: Any) -> Any:
    if not seq:
        raise IndexError("cannot choose from an empty sequence")
    return seq[draw(len(seq))]


def choices(population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> list[Any]:
    if weights is not None:
        total, cum_weights = 0, []
        for weight in weights:
            total += weight
            cum_weights.append(total)
    if cum_weights is None:
        return [choice(population) for _ in range(k)]
    if len(cum_weights) != len(population):
        raise ValueError("the number of weights does not match the population")
    if cum_weights[-1] <= 0:
        raise ValueError("total of weights must be greater than zero")
    chosen = []
    for _ in range(k):
        point, low, high = random() * cum_weights[-1], 0, len(cum_weights) - 1
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if point < cum_weights[middle] else (middle + 1, high)
        chosen.append(population[low])
    return chosen


def shuffle(x: list[Any]) -> None:
    for i in range(len(x) - 1, 0, -1):
        j = draw(i + 1)
        x[i], x[j] = x[j], x[i]


def sample(population: Any, k: int) -> list[Any]:
    pool = list(population)
    if not 0 <= k <= len(pool):
        raise ValueError("sample larger than population or is negative")
    for i in range(k):
        j = i + draw(len(pool) - i)
        pool[i], pool[j] = pool[j], pool[i]
    return pool[:k]


def uniform(a: float, b: float) -> float:
    return a + (b - a) * random()


def gauss(mu: float = 0, sigma: float = 1) -> float:
    return mu + sigma * math.sqrt(-2 * math.log(1 - random())) * math.cos(math.tau * random())


def expovariate(lambd: float = 1) -> float:
    return -math.log(1 - random()) / lambd


normalvariate = gauss
