from typing import Any

_OPERATORS: dict[str, Any] = {
    "add": lambda a, b: a + b,
    "concat": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "truediv": lambda a, b: a / b,
    "floordiv": lambda a, b: a // b,
    "mod": lambda a, b: a % b,
    "pow": pow,
    "abs": abs,
    "neg": lambda a: -a,
    "pos": lambda a: +a,
    "invert": lambda a: ~a,
    "and_": lambda a, b: a & b,
    "or_": lambda a, b: a | b,
    "xor": lambda a, b: a ^ b,
    "lshift": lambda a, b: a << b,
    "rshift": lambda a, b: a >> b,
    "not_": lambda a: not a,
    "truth": bool,
    "is_": lambda a, b: a is b,
    "is_not": lambda a, b: a is not b,
    "eq": lambda a, b: a == b,
    "ne": lambda a, b: a != b,
    "lt": lambda a, b: a < b,
    "le": lambda a, b: a <= b,
    "gt": lambda a, b: a > b,
    "ge": lambda a, b: a >= b,
    "contains": lambda a, b: b in a,
    "countOf": lambda a, b: list(a).count(b),
    "indexOf": lambda a, b: list(a).index(b),
    "getitem": lambda a, b: a[b],
    "setitem": lambda a, b, c: a.__setitem__(b, c),
}
globals().update(_OPERATORS)


def itemgetter(key: Any, *more: Any) -> Any:
    return (lambda thing: tuple(thing[each] for each in (key, *more))) if more else lambda thing: thing[key]


def attrgetter(*paths: str) -> Any:
    def follow(thing: Any, names: list[str]) -> Any:
        for name in names:
            thing = getattr(thing, name)
        return thing

    first, *more = routes = [path.split(".") for path in paths]
    return (
        (lambda thing: tuple(follow(thing, names) for names in routes)) if more else lambda thing: follow(thing, first)
    )


def methodcaller(name: str, *arguments: Any, **keywords: Any) -> Any:
    return lambda thing: getattr(thing, name)(*arguments, **keywords)
