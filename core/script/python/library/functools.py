from collections import namedtuple
from typing import Any

_CacheInfo = namedtuple("CacheInfo", "hits misses maxsize currsize")  # type: ignore[name-match]


def reduce(function: Any, iterable: Any, *initial: Any) -> Any:
    iterator = iter(iterable)
    for result in initial or iterator:
        for item in iterator:
            result = function(result, item)
        return result
    raise TypeError("reduce() of empty iterable with no initial value")


class partial:
    def __init__(self, _function: Any, *args: Any, **keywords: Any) -> None:
        self.func, self.args, self.keywords = _function, args, keywords

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        return self.func(*self.args, *args, **self.keywords | keywords)


def wraps(wrapped: Any) -> Any:
    def rename(wrapper: Any) -> Any:
        wrapper.__name__, wrapper.__wrapped__ = getattr(wrapped, "__name__", wrapper.__name__), wrapped
        return wrapper

    return rename


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize):
        return lru_cache()(maxsize)

    def decorate(function: Any) -> Any:
        known: dict[Any, Any] = {}
        counts = [0, 0]

        def cached(*args: Any, **keywords: Any) -> Any:
            key = (args, tuple(keywords.items()), typed and tuple(map(type, args)))
            is_new = key not in known
            counts[is_new] += 1
            result = known[key] = (
                function(*args, **keywords) if is_new else known[key] if maxsize is None else known.pop(key)
            )
            if maxsize is not None and len(known) > maxsize:
                del known[next(iter(known))]
            return result

        def cache_clear() -> None:
            known.clear()
            counts[:] = 0, 0

        made = wraps(function)(cached)
        made.cache_clear, made.cache_info = cache_clear, lambda: _CacheInfo(counts[0], counts[1], maxsize, len(known))
        return made

    return decorate


cache = lru_cache(None)


class cached_property:
    def __init__(self, function: Any) -> None:
        self.function = function

    def __get__(self, owner: Any, cls: Any) -> Any:
        value = self.function(owner)
        object.__setattr__(owner, self.function.__name__, value)
        return value


def total_ordering(cls: Any) -> Any:
    def sign(a: Any, b: Any) -> int:
        return 0 if a == b else -1 if getattr(a, given)(b) == (given[2] == "l") else 1

    derived = {
        "__lt__": lambda a, b: sign(a, b) < 0,
        "__le__": lambda a, b: sign(a, b) <= 0,
        "__gt__": lambda a, b: sign(a, b) > 0,
        "__ge__": lambda a, b: sign(a, b) >= 0,
    }
    given = next(name for name in derived if hasattr(cls, name))
    for name, method in derived.items():
        if not hasattr(cls, name):
            setattr(cls, name, method)
    return cls


def cmp_to_key(compare: Any) -> Any:
    class Key:
        def __init__(self, item: Any) -> None:
            self.item = item

        def __lt__(self, other: Any) -> Any:
            return compare(self.item, other.item) < 0

        def __eq__(self, other: Any) -> Any:
            return compare(self.item, other.item) == 0

    return Key
