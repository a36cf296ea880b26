"""What MicroPython's own module lacks."""

import math
from typing import Any


def prod(numbers: Any, start: Any = 1) -> Any:
    for number in numbers:
        start = start * number
    return start


def fsum(numbers: Any) -> float:
    return float(sum(numbers))


def isqrt(n: int) -> int:
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = n
    while root * root > n:
        root = (root + n // root) // 2
    return root


def gcd(a: int, b: int) -> int:
    while b:
        a, b = b, a % b
    return abs(a)


def perm(n: int, k: int) -> int:
    return prod(range(n - k + 1, n + 1)) if k <= n else 0


def comb(n: int, k: int) -> int:
    return perm(n, k) // math.factorial(k)


def hypot(*sides: float) -> float:
    return math.sqrt(sum(side * side for side in sides))
