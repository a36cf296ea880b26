from typing import Any

from _engine import members

_UNCHANGING = (int, float, str, bool, type(None))


def _twin(x: Any, copied: Any, memo: dict[int, Any]) -> Any:
    """A new one of its kind, whose parts have gone through `copied`."""
    kind, attributes = type(x), members(x)
    if isinstance(x, (tuple, frozenset)):
        return getattr(kind, "_make", kind)([copied(item) for item in x])
    if attributes is None and kind not in (list, dict, set):
        if hasattr(x, "__next__"):
            raise TypeError(f"cannot copy a '{kind.__name__}' object")
        return x
    twin = memo[id(x)] = kind() if attributes is None else object.__new__(kind)
    for name, value in (attributes or {}).items():
        object.__setattr__(twin, name, copied(value))
    if isinstance(x, list):
        twin.extend([item if type(item) is int else copied(item) for item in x])
    elif isinstance(x, set):
        twin.update(map(copied, x))
    elif isinstance(x, dict):
        for key, value in x.items():
            twin[copied(key)] = copied(value)
    return twin


def copy(x: Any) -> Any:
    if type(x) in (list, dict, set):
        return x.copy()
    if type(x) in (tuple, frozenset):
        return x
    return x.__copy__() if hasattr(type(x), "__copy__") else _twin(x, lambda part: part, {})


def deepcopy(x: Any, memo: Any = None) -> Any:
    if type(x) in _UNCHANGING:
        return x
    if type(x) in (set, frozenset) and all(type(item) in (*_UNCHANGING, tuple) for item in x):
        return x.copy()  # Which keeps its order.
    memo = {} if memo is None else memo
    key = id(x)
    if key not in memo:
        memo[key] = (
            x.__deepcopy__(memo)
            if hasattr(type(x), "__deepcopy__")
            else _twin(x, lambda part: deepcopy(part, memo), memo)
        )
    return memo[key]
