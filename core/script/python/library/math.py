"""What MicroPython's own module lacks."""

import math
from typing import Any

from _engine import FIRST_DIALECT, norm

_floor, _ceil, _trunc = math.floor, math.ceil, math.trunc


def floor(x: Any) -> int:
    return +x if isinstance(x, int) else _floor(x)


def ceil(x: Any) -> int:
    return +x if isinstance(x, int) else _ceil(x)


def trunc(x: Any) -> int:
    return +x if isinstance(x, int) else _trunc(x)


def cbrt(x: Any) -> float:
    root = math.copysign(abs(x) ** (1 / 3), x)
    return root and root - (root - x / (root * root)) / 3


def prod(numbers: Any, start: Any = 1) -> Any:
    for number in numbers:
        start = start * number
    return start


def fsum(numbers: Any) -> float:
    numbers = [number + 0.0 for number in numbers]
    if not math.isfinite(sum(numbers)):
        return float(sum(numbers))
    whole, scale = _scaled(numbers)
    return sum(whole) / scale


def _scaled(numbers: Any) -> tuple[list[int], int]:
    """Whole numbers, and the power of two that they are to be divided by."""
    if not all(isinstance(each, (int, float)) for each in numbers):
        raise TypeError("a number is required")
    ratios = [each.as_integer_ratio() if isinstance(each, float) else (each, 1) for each in numbers]
    scale = max([bottom for _, bottom in ratios], default=1)
    return [top * (scale // bottom) for top, bottom in ratios], scale


def sumprod(p: Any, q: Any) -> Any:
    return sum(a * b for a, b in zip(p, q, strict=True))


def _whole(n: Any) -> Any:
    if not isinstance(n, int) and not FIRST_DIALECT:
        raise TypeError(f"'{type(n).__name__}' object cannot be interpreted as an integer")
    return n


def _natural(n: Any) -> int:
    if _whole(n) < 0 and not FIRST_DIALECT:
        raise ValueError("the argument must not be negative")
    return +n  # type: ignore[no-any-return]


def isqrt(n: int) -> int:
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = n if FIRST_DIALECT else 1 << (_whole(n).bit_length() + 1) // 2
    while root * root > n:
        root = (root + n // root) // 2
    return root


def gcd(*numbers: int) -> int:
    a = 0
    for b in map(_whole, numbers):
        while b:
            a, b = b, a % b
    return abs(a)


def lcm(*numbers: int) -> int:
    a = 1
    for b in numbers:
        a = a and b and abs(a * b) // gcd(a, b)
    return a


def perm(n: int, k: int | None = None) -> int:
    k = n if k is None else k
    return prod(range(n - k + 1, n + 1)) if _natural(k) <= _natural(n) else 0


def comb(n: int, k: int) -> int:
    return perm(n, k) // math.factorial(k)


def hypot(*sides: float) -> float:
    if FIRST_DIALECT:
        return math.sqrt(sum(side * side for side in sides))
    return norm(*sides)  # type: ignore[no-any-return]


def dist(p: Any, q: Any) -> float:
    if len(p) != len(q):
        raise ValueError("both points must have the same number of dimensions")
    return hypot(*[a - b for a, b in zip(p, q)])
