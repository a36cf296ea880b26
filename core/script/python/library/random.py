"""Draws from the run's generator. Links replay through these functions, so their draws never change."""

import math
from typing import Any

from _engine import FIRST_DIALECT, draw, randint, random, randrange, swap_generator  # noqa: F401


def seed(value: Any = None) -> None:
    """The run's seed stands."""


def getrandbits(k: int) -> int:
    bits = 0
    for _ in range(0, k, 53):
        bits = bits << 53 | draw(0)
    return bits >> -k % 53


def _below(bound: int) -> int:
    if bound <= 0:
        raise ValueError("empty range")
    return draw(bound) if bound < 2**31 else getrandbits(len(bin(bound)) + 53) % bound


def _randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    if stop is None:
        return _below(start)
    return start + step * _below(-((start - stop) // step))


def _randint(a: int, b: int) -> int:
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


def sample(population: Any, k: int, *, counts: Any = None) -> list[Any]:
    if counts is not None:
        population = [item for item, count in zip(population, counts, strict=True) for _ in range(count)]
    if FIRST_DIALECT:
        population = list(population)
    elif isinstance(population, dict) or not hasattr(population, "__getitem__"):
        raise TypeError("Population must be a sequence. For dicts or sets, use sorted(d)")
    if not 0 <= k <= len(population):
        raise ValueError("sample larger than population or is negative")
    # The start of a shuffle, in which only the places that have changed are kept.
    moved: dict[int, int] = {}
    chosen = []
    for i in range(k):
        j = i + _below(len(population) - i)
        chosen.append(population[moved.get(j, j)])
        moved[j] = moved.get(i, i)
    return chosen


def uniform(a: float, b: float) -> float:
    return a + (b - a) * random()


def gauss(mu: float = 0, sigma: float = 1) -> float:
    return mu + sigma * math.sqrt(-2 * math.log(1 - random())) * math.cos(math.tau * random())


def expovariate(lambd: float = 1) -> float:
    return -math.log(1 - random()) / lambd


def triangular(low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
    point, peak = random(), 0.5 if mode is None or low == high else (mode - low) / (high - low)
    return low + (high - low) * (math.sqrt(point * peak) if point < peak else 1 - math.sqrt((1 - point) * (1 - peak)))


def lognormvariate(mu: float, sigma: float) -> float:
    return math.exp(gauss(mu, sigma))


def binomialvariate(n: int = 1, p: float = 0.5) -> int:
    return sum(random() < p for _ in range(n))


normalvariate = gauss


class Random:
    """With a seed, a generator of its own, which gives other numbers than CPython's. Without, the run's."""

    def __init__(self, x: Any = None) -> None:
        self.seed(x)

    def seed(self, a: Any = None) -> None:
        self._state = None if a is None else hash(a)

    def __getattr__(self, name: str) -> Any:
        function = globals().get(name)
        if function is None or name.startswith("_"):
            raise AttributeError(f"'Random' object has no attribute '{name}'")

        def with_own_state(*arguments: Any, **keywords: Any) -> Any:
            outer = swap_generator(self._state)
            try:
                return function(*arguments, **keywords)
            finally:
                self._state = swap_generator(outer)

        return function if self._state is None else with_own_state
