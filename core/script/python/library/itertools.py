from typing import Any

_END: Any = object()


class _Chain:
    def __call__(self, *iterables: Any) -> Any:
        return self.from_iterable(iterables)

    def from_iterable(self, iterables: Any) -> Any:
        for iterable in iterables:
            yield from iterable


chain = _Chain()


def count(start: Any = 0, step: Any = 1) -> Any:
    while True:
        yield start
        start = start + step


def cycle(iterable: Any) -> Any:
    seen = []
    for item in iterable:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def repeat(item: Any, times: int | None = None) -> Any:
    return (item for _ in (count() if times is None else range(times)))


def accumulate(iterable: Any, func: Any = None, *, initial: Any = None) -> Any:
    total = _END
    for item in iterable if initial is None else chain([initial], iterable):
        total = item if total is _END else total + item if func is None else func(total, item)
        yield total


def islice(iterable: Any, *limits: Any) -> Any:
    start, stop, step = (None, limits[0], None) if len(limits) == 1 else (*limits, None)[:3]
    start, step = start or 0, 1 if step is None else step
    if min(start, stop or 0, step - 1) < 0:
        raise ValueError("Indices for islice() must not be negative")
    places = count() if stop is None else range(max(start, stop))
    return (item for place, item in zip(places, iterable) if place >= start and (place - start) % step == 0)


def batched(iterable: Any, n: int) -> Any:
    iterator = iter(iterable)
    while batch := tuple(islice(iterator, n)):
        yield batch


def pairwise(iterable: Any) -> Any:
    last = _END
    for item in iterable:
        if last is not _END:
            yield last, item
        last = item


def zip_longest(*iterables: Any, fillvalue: Any = None) -> Any:
    iterators = [iter(each) for each in iterables]
    while True:
        row = [next(each, _END) for each in iterators]
        if all(item is _END for item in row):
            return
        yield tuple(fillvalue if item is _END else item for item in row)


def takewhile(holds: Any, iterable: Any) -> Any:
    for item in iterable:
        if not holds(item):
            return
        yield item


def dropwhile(holds: Any, iterable: Any) -> Any:
    dropping = True
    for item in iterable:
        dropping = dropping and holds(item)
        if not dropping:
            yield item


def filterfalse(holds: Any, iterable: Any) -> Any:
    return (item for item in iterable if not (holds or bool)(item))


def compress(data: Any, selectors: Any) -> Any:
    return (item for item, chosen in zip(data, selectors) if chosen)


def starmap(function: Any, iterable: Any) -> Any:
    return (function(*arguments) for arguments in iterable)


def tee(iterable: Any, n: int = 2) -> Any:
    iterator = iter(iterable)
    seen: list[Any] = []

    def branch() -> Any:
        for place in count():
            seen.extend(islice(iterator, place + 1 - len(seen)) if place == len(seen) else ())
            if place == len(seen):
                return
            yield seen[place]

    return tuple(branch() for _ in range(n))


def groupby(iterable: Any, key: Any = None) -> Any:
    """The groups share one iterator, so each is empty once the next has been asked for."""
    pairs = ((item if key is None else key(item), item) for item in iterable)
    ahead, turn = next(pairs, None), 0

    def group(label: Any, own_turn: int) -> Any:
        nonlocal ahead
        while turn == own_turn and ahead and ahead[0] == label:
            yield ahead[1]
            ahead = next(pairs, None) if turn == own_turn else ahead

    while ahead:
        label = ahead[0]
        yield label, group(label, turn)
        turn += 1
        while ahead and ahead[0] == label:
            ahead = next(pairs, None)


def _tuples(pools: list[Any], start: tuple[Any, ...]) -> Any:
    if len(start) == len(pools):
        yield start
        return
    for item in pools[len(start)]:
        yield from _tuples(pools, start + (item,))


def product(*iterables: Any, repeat: int = 1) -> Any:
    return _tuples([list(iterable) for iterable in iterables] * repeat, ())


def _arrangements(pool: list[Any], r: int, left_after: Any) -> Any:
    if r < 0:
        raise ValueError("r must be non-negative")
    if r == 0:
        yield ()
        return
    for i, first in enumerate(pool):
        for rest in _arrangements(left_after(pool, i), r - 1, left_after):
            yield (first,) + rest


def combinations(iterable: Any, r: int) -> Any:
    return _arrangements(list(iterable), r, lambda pool, i: pool[i + 1 :])


def combinations_with_replacement(iterable: Any, r: int) -> Any:
    return _arrangements(list(iterable), r, lambda pool, i: pool[i:])


def permutations(iterable: Any, r: int | None = None) -> Any:
    items = list(iterable)
    return _arrangements(items, len(items) if r is None else r, lambda pool, i: pool[:i] + pool[i + 1 :])
