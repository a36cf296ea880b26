"""Means and variances are worked out in whole numbers and rounded once, as CPython's are."""

import math
from collections import Counter
from math import _scaled  # type: ignore[attr-defined]
from typing import Any


class StatisticsError(ValueError):
    pass


def _at_least(count: int, data: Any) -> list[Any]:
    numbers = list(data)
    if len(numbers) < count:
        raise StatisticsError(
            "at least one data point is required" if count == 1 else "at least two data points are required"
        )
    return numbers


def _like(numbers: list[Any], top: int, bottom: int) -> Any:
    return top // bottom if top % bottom == 0 and all(isinstance(each, int) for each in numbers) else top / bottom


def mean(data: Any) -> Any:
    numbers = _at_least(1, data)
    if not math.isfinite(sum(numbers)):
        return sum(numbers)
    whole, scale = _scaled(numbers)
    return _like(numbers, sum(whole), scale * len(numbers))


def fmean(data: Any, weights: Any = None) -> float:
    numbers = _at_least(1, data)
    weights = [1] * len(numbers) if weights is None else list(weights)
    return math.fsum(x * weight for x, weight in zip(numbers, weights, strict=True)) / math.fsum(weights)


def geometric_mean(data: Any) -> float:
    return math.exp(fmean(map(math.log, data)))


def harmonic_mean(data: Any) -> Any:
    numbers = _at_least(1, data)
    return 0 if 0 in numbers else 1 / mean(1 / x for x in numbers)


def _variance(numbers: list[Any], lost: int) -> tuple[int, int]:
    whole, scale = _scaled(numbers)
    return len(whole) * sum(x * x for x in whole) - sum(whole) ** 2, len(whole) * (len(whole) - lost) * scale * scale


def _root(top: int, bottom: int) -> float:
    shift = max(0, 60 - (top.bit_length() - bottom.bit_length()) // 2)
    root = math.isqrt((top << 2 * shift) // bottom)
    return (2 * root + (root * root * bottom != top << 2 * shift)) / (2 << shift)


def variance(data: Any, xbar: Any = None) -> Any:
    numbers = _at_least(2, data)
    return _like(numbers, *_variance(numbers, 1))


def pvariance(data: Any, mu: Any = None) -> Any:
    numbers = _at_least(1, data)
    return _like(numbers, *_variance(numbers, 0))


def stdev(data: Any, xbar: Any = None) -> float:
    return _root(*_variance(_at_least(2, data), 1))


def pstdev(data: Any, mu: Any = None) -> float:
    return _root(*_variance(_at_least(1, data), 0))


def median_low(data: Any) -> Any:
    ranked = sorted(_at_least(1, data))
    return ranked[(len(ranked) - 1) // 2]


def median_high(data: Any) -> Any:
    ranked = sorted(_at_least(1, data))
    return ranked[len(ranked) // 2]


def median(data: Any) -> Any:
    numbers = list(data)
    return median_low(numbers) if len(numbers) % 2 else (median_low(numbers) + median_high(numbers)) / 2


def multimode(data: Any) -> list[Any]:
    counts = Counter(iter(data))
    most = max(counts.values(), default=0)
    return [value for value, count in counts.items() if count == most]


def mode(data: Any) -> Any:
    return multimode(_at_least(1, data))[0]


def quantiles(data: Any, *, n: int = 4, method: str = "exclusive") -> list[float]:
    ranked, cuts = sorted(_at_least(2, data)), []
    for i in range(1, n):
        # The cut's place among the data, counted from 0 in n-ths.
        place = {"exclusive": i * (len(ranked) + 1) - n, "inclusive": i * (len(ranked) - 1)}[method]
        below = min(max(place // n, 0), len(ranked) - 2)
        past = place - below * n
        cuts.append((ranked[below] * (n - past) + ranked[below + 1] * past) / n)
    return cuts


def covariance(x: Any, y: Any) -> float:
    x_mean, y_mean = fmean(_at_least(2, x)), fmean(y)
    return math.fsum((a - x_mean) * (b - y_mean) for a, b in zip(x, y, strict=True)) / (len(x) - 1)


def correlation(x: Any, y: Any) -> float:
    return covariance(x, y) / math.sqrt(covariance(x, x) * covariance(y, y))
