from typing import Any


def _search(a: Any, x: Any, lo: int, hi: int | None, key: Any, past_equals: bool) -> int:
    hi = len(a) if hi is None else hi
    while lo < hi:
        middle = (lo + hi) // 2
        item = a[middle] if key is None else key(a[middle])
        if not x < item if past_equals else item < x:
            lo = middle + 1
        else:
            hi = middle
    return lo


def bisect_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    return _search(a, x, lo, hi, key, False)


def bisect_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    return _search(a, x, lo, hi, key, True)


def insort_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(_search(a, x if key is None else key(x), lo, hi, key, False), x)


def insort_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(_search(a, x if key is None else key(x), lo, hi, key, True), x)


bisect, insort = bisect_right, insort_right
