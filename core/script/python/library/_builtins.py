"""CPython's built-in functions that MicroPython lacks, and what hooks.c calls when it is at a loss."""

import math
from typing import Any

from _engine import FIRST_DIALECT, digits, members, quick_round


class RecursionError(RuntimeError):
    """A limit ends the call instead, but a script may name this."""


def vars(thing: Any) -> Any:
    return thing.__dict__


def ascii(thing: Any) -> str:
    def escaped(code: int) -> str:
        return (
            chr(code) if code < 128 else ("\\x%02x" if code < 256 else "\\u%04x" if code < 65536 else "\\U%08x") % code
        )

    return "".join([escaped(ord(letter)) for letter in repr(thing)])


def round(number: Any, ndigits: Any = None) -> Any:
    if not isinstance(number, (int, float)):
        if not hasattr(number, "__round__"):
            raise TypeError(f"type {type(number).__name__} doesn't define __round__ method")
        return number.__round__() if ndigits is None else number.__round__(ndigits)
    if ndigits is None:
        return quick_round(+number)
    if FIRST_DIALECT or not isinstance(number, float):
        return quick_round(+number, ndigits)
    if ndigits > 330 or not math.isfinite(number):
        return number
    if ndigits >= 0:
        return math.copysign(float(digits(abs(number), "f", ndigits)), number)
    top, bottom = number.as_integer_ratio()
    unit = 10 ** min(-ndigits, 330)
    whole, rest = divmod(top, bottom * unit)
    return math.copysign((whole + (2 * rest + whole % 2 > bottom * unit)) * unit, number)


# These stand in for the built-in functions when there are keywords.


def _sum(numbers: Any, start: Any) -> Any:
    return sum(numbers, start)


def _int(text: str, base: int) -> int:
    return int(text, base)


def _zip(*iterables: Any, strict: bool) -> Any:
    iterators = [iter(each) for each in iterables]
    while iterators:
        row = tuple(item for each in iterators for item in _at_most_one(each))
        if len(row) < len(iterators):
            if row and strict:
                raise ValueError("zip() arguments have different lengths")
            return
        yield row


def _at_most_one(iterator: Any) -> Any:
    for item in iterator:
        return (item,)
    return ()


def _print(*values: Any, sep: Any = None, end: Any = None, file: Any = None, flush: bool = False) -> None:
    text = (" " if sep is None else sep).join([str(value) for value in values]) + ("\n" if end is None else end)
    (file or _Output).write(text)


class _Output:
    from _engine import write

    def flush() -> None:  # type: ignore[misc]
        pass


def _divide(top: int, bottom: int) -> float:
    """Rounded once, however large they are."""
    shift = 55 - top.bit_length() + bottom.bit_length()
    whole, rest = divmod(abs(top) << max(shift, 0), abs(bottom) << max(-shift, 0))
    quotient = math.ldexp(2 * whole + (rest > 0), -shift - 1)
    return -quotient if (top < 0) != (bottom < 0) else quotient


def _slice_with_step(sequence: Any, part: Any) -> Any:
    items = list(sequence)[part]
    return "".join(items) if isinstance(sequence, str) else tuple(items)


def _store_with_step(items: list[Any], part: Any, values: Any) -> None:
    places, values = range(*part.indices(len(items))), list(values)
    if len(values) != len(places):
        raise ValueError(f"attempt to assign sequence of size {len(values)} to extended slice of size {len(places)}")
    for place, value in zip(places, values):
        items[place] = value


def _delete_with_step(items: list[Any], part: Any) -> None:
    places = range(*part.indices(len(items)))
    items[:] = [item for place, item in enumerate(items) if place not in places]


def _update(table: dict[Any, Any], mapping: Any) -> None:
    for key in mapping.keys():  # noqa: SIM118 (it need be no dict)
        table[key] = mapping[key]


class _Attributes(dict):
    """An object's __dict__: a copy, which passes changes on."""

    def __init__(self, owner: Any) -> None:
        super().__init__(members(owner))
        self._owner = owner

    def __setitem__(self, name: str, value: Any) -> None:
        super().__setitem__(name, value)
        object.__setattr__(self._owner, name, value)

    def __delitem__(self, name: str) -> None:
        super().__delitem__(name)
        object.__delattr__(self._owner, name)

    def update(self, *mapping: Any, **more: Any) -> None:
        for name, value in dict(*mapping, **more).items():
            self[name] = value

    def _refuse(self, *arguments: Any) -> Any:
        raise NotImplementedError("change an object's __dict__ with [], del or update")

    pop = popitem = clear = setdefault = _refuse


class _Hint:
    """Such as list[int], or int | None."""

    def __init__(self, text: str, classes: tuple[Any, ...]) -> None:
        self._text, self._classes = text, classes

    def __repr__(self) -> str:
        return self._text

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._classes[0](*arguments, **keywords)

    def __or__(self, other: Any) -> Any:
        return _union(self, other)

    def __ror__(self, other: Any) -> Any:
        return _union(other, self)


def _name_of(hint: Any) -> str:
    return "..." if hint is ... else hint.__name__ if isinstance(hint, type) else repr(hint)


def _union(*hints: Any) -> Any:
    classes = tuple(type(None) if hint is None else hint for hint in hints)
    return _Hint(" | ".join([_name_of(hint) for hint in hints]), classes)


def _subscript_class(cls: Any, hints: Any) -> Any:
    if hasattr(cls, "__class_getitem__"):
        return cls.__class_getitem__(hints)
    if cls not in (list, dict, set, frozenset, tuple, type) and not issubclass(cls, (dict, list)):
        raise TypeError(f"type '{cls.__name__}' is not subscriptable")
    names = [_name_of(hint) for hint in (hints if isinstance(hints, tuple) else (hints,))]
    return _Hint(f"{cls.__name__}[{', '.join(names)}]", (cls,))


def _ancestors(cls: Any) -> list[Any]:
    """Python's order of looking for a method, called C3."""
    bases = [base for base in cls.__bases__ if base is not object]
    order, lines = [cls], [_ancestors(base) for base in bases] + [bases]
    while any(lines):
        heads = [line[0] for line in lines if line and not any(line[0] in other[1:] for other in lines)]
        if not heads:
            raise TypeError("Cannot create a consistent method resolution order")
        order.append(heads[0])
        lines = [[each for each in line if each is not heads[0]] for line in lines]
    return order


def _finish_class(cls: Any) -> Any:
    """A base may have `_remake`, which returns what the class statement is to give."""
    if len(cls.__bases__) > 1 or hasattr(cls, "__mro__"):
        cls.__mro__ = tuple(_ancestors(cls))
    for name, value in cls.__dict__.items():
        if hasattr(type(value), "__set_name__"):
            value.__set_name__(cls, name)
    if hasattr(cls, "__init_subclass__") and "__init_subclass__" not in cls.__dict__:
        cls.__init_subclass__(cls)
    return cls._remake() if hasattr(cls, "_remake") and "_remake" not in cls.__dict__ else cls
