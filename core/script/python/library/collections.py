from typing import Any


class defaultdict(dict):
    def __init__(self, default_factory: Any = None, *items: Any, **more: Any) -> None:
        if default_factory is not None and not callable(default_factory):
            raise TypeError("first argument must be callable or None")
        super().__init__(*items, **more)
        self.default_factory = default_factory

    def __missing__(self, key: Any) -> Any:
        if self.default_factory is None:
            raise KeyError(key)
        value = self[key] = self.default_factory()
        return value

    def copy(self) -> Any:
        return defaultdict(self.default_factory, self)

    def __or__(self, other: Any) -> Any:
        return defaultdict(self.default_factory, {**self, **other})

    def __repr__(self) -> str:
        return f"defaultdict({self.default_factory!r}, {dict(self)})"


class OrderedDict(dict):
    @classmethod
    def fromkeys(cls, keys: Any, value: Any = None) -> Any:
        return cls(dict.fromkeys(keys, value))

    def copy(self) -> Any:
        return OrderedDict(self)

    def move_to_end(self, key: Any, last: bool = True) -> None:
        self[key] = self.pop(key)
        for other in [] if last else list(self)[:-1]:
            self[other] = self.pop(other)

    def popitem(self, last: bool = True) -> Any:
        if last or not self:
            return super().popitem()
        key = next(iter(self))
        return key, self.pop(key)

    def __eq__(self, other: Any) -> bool:
        return dict(self) == other and (not isinstance(other, OrderedDict) or list(self) == list(other))

    def __ne__(self, other: Any) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return f"OrderedDict({dict(self) or ''})"


class Counter(dict):
    def __init__(self, items: Any = (), **more: Any) -> None:
        self.update(items, **more)

    def __missing__(self, key: Any) -> int:
        return 0

    def __delitem__(self, key: Any) -> None:
        self.pop(key, 0)

    def update(self, items: Any = (), **more: Any) -> None:  # type: ignore[override]
        get = self.get
        if isinstance(items, dict):
            for key, count in items.items():
                self[key] = get(key, 0) + count
        else:
            for key in items or ():
                self[key] = get(key, 0) + 1
        if more:
            self.update(more)

    def subtract(self, items: Any = (), **more: Any) -> None:
        self.update({key: -count for key, count in Counter(items, **more).items()})

    def most_common(self, n: int | None = None) -> list[Any]:
        return sorted(self.items(), key=lambda pair: pair[1], reverse=True)[: n and max(n, 0)]

    def elements(self) -> Any:
        return (key for key, count in self.items() for _ in range(count))

    def total(self) -> Any:
        return sum(self.values())

    def copy(self) -> Any:
        return Counter(self)

    def _combined(self, other: Any, combine: Any) -> Any:
        if not isinstance(other, Counter):
            raise TypeError(f"a Counter cannot be combined with a '{type(other).__name__}'")
        return Counter({key: count for key in {**self, **other} if (count := combine(self[key], other[key])) > 0})

    def _become(self, other: Any) -> Any:
        self.clear()
        self.update(other)
        return self

    def __add__(self, other: Any) -> Any:
        return self._combined(other, lambda a, b: a + b)

    def __sub__(self, other: Any) -> Any:
        return self._combined(other, lambda a, b: a - b)

    def __or__(self, other: Any) -> Any:
        return self._combined(other, max)

    def __and__(self, other: Any) -> Any:
        return self._combined(other, min)

    def __iadd__(self, other: Any) -> Any:
        return self._become(self + other)

    def __isub__(self, other: Any) -> Any:
        return self._become(self - other)

    def __ior__(self, other: Any) -> Any:  # type: ignore[misc]
        return self._become(self | other)

    def __iand__(self, other: Any) -> Any:
        return self._become(self & other)

    def __pos__(self) -> Any:
        return self - Counter()

    def __neg__(self) -> Any:
        return Counter() - self

    def __le__(self, other: Any) -> bool:
        return not self - other

    def __ge__(self, other: Any) -> bool:
        return not other - self

    def __lt__(self, other: Any) -> bool:
        return self <= other and self != other

    def __gt__(self, other: Any) -> bool:
        return self >= other and self != other

    def __eq__(self, other: Any) -> bool:
        return self <= other <= self if isinstance(other, Counter) else dict(self) == other

    def __ne__(self, other: Any) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return f"Counter({dict(self.most_common()) or ''})"


class ChainMap:
    def __init__(self, *maps: Any) -> None:
        self.maps = list(maps) or [{}]

    def _merged(self) -> dict[Any, Any]:
        return {key: value for each in reversed(self.maps) for key, value in each.items()}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._merged() if name in ("keys", "values", "items", "get") else self.maps[0], name)

    def __getitem__(self, key: Any) -> Any:
        return next((each for each in self.maps if key in each), {})[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.maps[0][key] = value

    def __iter__(self) -> Any:
        return iter(self._merged())

    def __len__(self) -> int:
        return len(self._merged())

    def __repr__(self) -> str:
        return f"ChainMap({str(self.maps)[1:-1]})"


class deque:
    def __init__(self, iterable: Any = (), maxlen: int | None = None) -> None:
        self._items: list[Any] = []
        self.maxlen = maxlen
        self.extend(iterable)

    @classmethod
    def __class_getitem__(cls, hint: Any) -> Any:
        return cls

    def __getattr__(self, name: str) -> Any:
        if name not in ("pop", "clear", "count", "index", "remove", "reverse", "insert"):
            raise AttributeError(f"'deque' object has no attribute '{name}'")
        return getattr(self._items, name)

    def append(self, item: Any) -> None:
        self._items.append(item)
        if self.maxlen is not None and len(self._items) > self.maxlen:
            self._items.pop(0)

    def appendleft(self, item: Any) -> None:
        self._items.insert(0, item)
        if self.maxlen is not None and len(self._items) > self.maxlen:
            self._items.pop()

    def popleft(self) -> Any:
        return self._items.pop(0)

    def extend(self, iterable: Any) -> None:
        for item in list(iterable):
            self.append(item)

    def extendleft(self, iterable: Any) -> None:
        for item in list(iterable):
            self.appendleft(item)

    def rotate(self, n: int = 1) -> None:
        cut = -n % (len(self._items) or 1)
        self._items[:] = self._items[cut:] + self._items[:cut]

    def copy(self) -> Any:
        return deque(self._items, self.maxlen)

    __copy__ = copy

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return iter(self._items)

    def __reversed__(self) -> Any:
        return reversed(self._items)

    def __getitem__(self, index: int) -> Any:
        return self._items[index + 0]  # Which refuses a slice.

    def __setitem__(self, index: int, item: Any) -> None:
        self._items[index + 0] = item

    def __delitem__(self, index: int) -> None:
        del self._items[index + 0]

    def __add__(self, other: Any) -> Any:
        return deque(self._items + other._items, self.maxlen)

    def __iadd__(self, other: Any) -> Any:
        self.extend(other)
        return self

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, deque) and self._items == other._items

    def __repr__(self) -> str:
        return f"deque({self._items})" if self.maxlen is None else f"deque({self._items}, maxlen={self.maxlen})"


class _NamedTuple(tuple):
    _fields: tuple[str, ...]
    _field_defaults: dict[str, Any]

    def __init__(self, *values: Any, **named: Any) -> None:
        if named or len(values) != len(self._fields):
            rest, known = self._fields[len(values) :], self._field_defaults | named
            if len(values) > len(self._fields) or not set(named) <= set(rest) <= set(known):
                raise TypeError(f"{type(self).__name__}() takes {', '.join(self._fields)}")
            values += tuple(known[name] for name in rest)
        super().__init__(values)  # type: ignore[call-arg]
        for name, value in zip(self._fields, values):
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError("can't set attribute")

    @classmethod
    def _make(cls, values: Any) -> Any:
        return cls(*values)

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self))

    def _replace(self, **changes: Any) -> Any:
        return type(self)(**self._asdict() | changes)

    def __repr__(self) -> str:
        parts = [f"{name}={value!r}" for name, value in zip(self._fields, self)]
        return f"{type(self).__name__}({', '.join(parts)})"


def namedtuple(typename: str, field_names: Any, *, defaults: Any = ()) -> Any:
    names = tuple(field_names.replace(",", " ").split() if isinstance(field_names, str) else field_names)
    return type(
        typename, (_NamedTuple,), {"_fields": names, "_field_defaults": dict(zip(names[::-1], list(defaults)[::-1]))}
    )
