"""Items move as they do in CPython, so a heap prints the same and ties come out in the same order."""

from typing import Any


def _rise(heap: list[Any], place: int, top: int) -> None:
    while place > top and heap[place] < heap[(place - 1) // 2]:
        parent = (place - 1) // 2
        heap[place], heap[parent], place = heap[parent], heap[place], parent


def _settle(heap: list[Any], top: int) -> None:
    """All the way down, and then back up as far as it belongs."""
    place = top
    while (child := 2 * place + 1) < len(heap):
        child += child + 1 < len(heap) and not heap[child] < heap[child + 1]
        heap[place], heap[child], place = heap[child], heap[place], child
    _rise(heap, place, top)


def heapify(heap: list[Any]) -> None:
    for top in reversed(range(len(heap) // 2)):
        _settle(heap, top)


def heappush(heap: list[Any], item: Any) -> None:
    heap.append(item)
    _rise(heap, len(heap) - 1, 0)


def heapreplace(heap: list[Any], item: Any) -> Any:
    least, heap[0] = heap[0], item
    _settle(heap, 0)
    return least


def heappop(heap: list[Any]) -> Any:
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heappushpop(heap: list[Any], item: Any) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def nsmallest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


def merge(*iterables: Any, key: Any = None, reverse: bool = False) -> Any:
    heads = [[item, iterator] for iterator in map(iter, iterables) for _, item in zip([0], iterator)]
    while heads:
        first = (max if reverse else min)(range(len(heads)), key=lambda i: key(heads[i][0]) if key else heads[i][0])
        yield heads[first][0]
        heads[first : first + 1] = [[item, heads[first][1]] for _, item in zip([0], heads[first][1])]
