from typing import Any


class _Chain:
    def __call__(self, *iterables: Any) -> Any:
        return self.from_iterable(iterables)

    def from_iterable(self, iterables: Any) -> Any:
        for iterable in iterables:
            yield from iterable


chain = _Chain()


def accumulate(numbers: Any) -> Any:
    total = 0
    for number in numbers:
        total += number
        yield total


def product(*iterables: Any, repeat: int = 1) -> Any:
    rows: list[tuple[Any, ...]] = [()]
    for pool in [list(iterable) for iterable in iterables] * repeat:
        rows = [row + (item,) for row in rows for item in pool]
    return iter(rows)


def _arrangements(pool: list[Any], r: int, ordered: bool) -> Any:
    if r == 0:
        yield ()
        return
    for i, first in enumerate(pool):
        for rest in _arrangements((pool[:i] if ordered else []) + pool[i + 1 :], r - 1, ordered):
            yield (first,) + rest


def combinations(iterable: Any, r: int) -> Any:
    return _arrangements(list(iterable), r, False)


def permutations(iterable: Any, r: int | None = None) -> Any:
    pool = list(iterable)
    return _arrangements(pool, len(pool) if r is None else r, True)
