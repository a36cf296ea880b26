"""What a script says of its own problem, as numbers for the engine. script/own_genome.cpp reads them."""

from typing import Any

_KINDS = ("bits", "integers", "permutation", "tour", "reals")
_FORMS = '("bits", 100), ("integers", 243, 0, 6), ("permutation", 24), ("tour", 24) or ("reals", 30, -5.12, 5.12)'
_COLOURS = ("black", "grey", "pale", "green", "orange", "red")
_MOST_SHAPES = 6000


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and -1e100 <= value <= 1e100


def describe(names: dict[str, Any]) -> list[float]:
    genome: Any = names.get("GENOME")
    kind = genome[0] if isinstance(genome, (tuple, list)) and genome else None
    if kind not in _KINDS or len(genome) != (4 if kind in ("integers", "reals") else 2):
        raise ValueError(f"GENOME must be like {_FORMS}, not {repr(genome)[:60]}")
    length, low, high = (*genome[1:], 0, 1)[:3]
    least = {"permutation": 2, "tour": 3}.get(kind, 1)
    if type(length) is not int or not least <= length <= 10000:
        raise ValueError(f"GENOME's length must be a whole number from {least} to 10,000, not {length!r}")
    if not (_is_number(low) and _is_number(high) and low < high):
        raise ValueError(f"GENOME must end in a lower and a higher bound, not {low!r} and {high!r}")
    if kind == "integers" and not all(type(bound) is int and abs(bound) <= 10**9 for bound in (low, high)):
        raise ValueError("GENOME's bounds must be whole numbers of at most 1,000,000,000 in size")
    minimise = names.get("MINIMISE", names.get("MINIMIZE", False))
    if minimise not in (True, False):
        raise ValueError(f"MINIMISE must be True or False, not {minimise!r}")
    target = names.get("TARGET")
    if target is not None and not _is_number(target):
        raise ValueError(f"TARGET must be the fitness at which to stop, not {repr(target)[:60]}. Rename yours")
    return [_KINDS.index(kind), length, low, high, minimise, target is not None, target or 0]


class Pen:
    """Each shape is its form, colour, four measures and the length of its text, and then that text."""

    def __init__(self) -> None:
        self._numbers: list[float] = []
        self._count = 0

    def _add(self, form: int, colour: Any, measures: Any, text: str = "") -> None:
        if type(colour) is int:
            colour = _COLOURS[colour % len(_COLOURS)]
        if colour not in _COLOURS and colour != "gray":
            raise ValueError(f"a colour is a whole number or one of {', '.join(_COLOURS)}, not {colour!r}")
        self._count += 1
        if self._count > _MOST_SHAPES:
            raise ValueError("a picture may have 6,000 shapes")
        self._numbers += (form, 1 if colour == "gray" else _COLOURS.index(colour), *measures, len(text))
        self._numbers += map(ord, text)

    def box(self, x: float, y: float, width: float = 1, height: float = 1, colour: Any = "green") -> None:
        self._add(0, colour, (x, y, width, height))

    def disc(self, x: float, y: float, radius: float = 0, colour: Any = "black") -> None:
        self._add(1, colour, (x, y, radius, radius))

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: Any = "green") -> None:
        self._add(3, colour, (x1, y1, x2, y2))

    def text(self, x: float, y: float, text: Any, width: float = 1, height: float = 1, colour: Any = "black") -> None:
        self._add(4, colour, (x, y, width, height), str(text)[:200])


def drawing(draw: Any, genome: list[float]) -> list[float]:
    pen = Pen()
    draw(genome, pen)
    return pen._numbers
