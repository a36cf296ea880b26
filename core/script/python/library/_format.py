"""format(), f-strings, str.format and %, all on exactly rounded digits."""

import math
from typing import Any

from _builtins import ascii
from _engine import digits


class _Spec:
    """[[fill]align][sign][z][#][0][width][grouping][.precision][type]"""

    def __init__(self, text: str, is_text: bool) -> None:
        self.rest, self.fill = text, ""
        if len(text) > 1 and text[1] in "<>=^":
            self.fill, self.rest = text[0], text[1:]
        self.align, self.sign, self.no_minus_zero, self.alternate = [
            self.take(each) for each in ("<>=^", "+- ", "z", "#")
        ]
        if self.take("0"):
            self.fill, self.align = self.fill or "0", self.align or ("<" if is_text else "=")
        self.width, self.grouping = self.number() or 0, self.take(",_")
        self.precision = self.number() if self.take(".") else None
        self.kind = self.rest
        if len(self.kind) > 1:
            raise ValueError(f"Invalid format specifier '{text}'")

    def take(self, marks: str) -> str:
        if not self.rest or self.rest[0] not in marks:
            return ""
        mark, self.rest = self.rest[0], self.rest[1:]
        return mark

    def number(self) -> int | None:
        text = ""
        while digit := self.take("0123456789"):
            text += digit
        return int(text) if text else None

    def pad(self, sign: str, body: str, usual: str) -> str:
        room, fill, align = self.width - len(sign) - len(body), self.fill or " ", self.align or usual
        if align == "=":
            return sign + fill * room + body
        before = 0 if align == "<" else room if align == ">" else room // 2
        return fill * before + sign + body + fill * (room - before)

    def number_text(self, negative: bool, prefix: str, whole: str, tail: str, group: int) -> str:
        sign = ("-" if negative else self.sign.strip("-")) + prefix
        if self.grouping and whole:
            least = self.width - len(sign) - len(tail) if self.fill == "0" and self.align == "=" else 0
            while len(whole) + (len(whole) - 1) // group < least:
                whole = "0" + whole
            ends = range(len(whole), 0, -group)
            whole = self.grouping.join([whole[max(0, end - group) : end] for end in reversed(ends)])
        return self.pad(sign, whole + tail, ">")


def _general(size: float, spec: _Spec) -> str:
    if not spec.kind and spec.precision is None:
        return repr(size)
    precision = 6 if spec.precision is None else max(spec.precision, 1)
    body, mark, power = digits(size, "e", precision - 1).partition("e")
    if -4 <= int(power) < precision - (not spec.kind):
        body, mark, power = digits(size, "f", precision - 1 - int(power)), "", ""
    if spec.alternate:
        body += "" if "." in body else "."
    elif "." in body:
        body = body.rstrip("0").rstrip(".")
    return body + (".0" if not spec.kind and not mark and "." not in body else "") + mark + power


def _float_text(number: float, spec: _Spec) -> str:
    kind, precision = spec.kind.lower(), 6 if spec.precision is None else spec.precision
    size = abs(number) * (100 if kind == "%" else 1)
    if not math.isfinite(size):
        text = repr(size)
    elif kind in ("e", "f", "%"):
        text = digits(size, "e" if kind == "e" else "f", precision)
    else:
        text = _general(size, spec)
    negative = math.copysign(1, number) < 0 and number == number and not (spec.no_minus_zero and float(text) == 0)
    tail = text.lstrip("0123456789")
    whole = text[: len(text) - len(tail)]
    if spec.alternate and whole and "." not in tail:
        tail = "." + tail
    return spec.number_text(negative, "", whole, (tail if kind == spec.kind else tail.upper()) + "%" * (kind == "%"), 3)


def _int_text(number: int, spec: _Spec, least: int = 0) -> str:
    if spec.kind == "c":
        return spec.pad("", chr(number), ">")
    write: Any = {"b": bin, "o": oct, "x": hex, "X": hex}.get(spec.kind)
    text = write(abs(number)) if write else "  " + str(abs(number))
    text = text.upper() if spec.kind == "X" else text
    whole = "0" * (least + 2 - len(text)) + text[2:]
    return spec.number_text(number < 0, text[:2] if write and spec.alternate else "", whole, "", 4 if write else 3)


def format(value: Any, text: str = "") -> str:
    if hasattr(type(value), "__format__"):
        return value.__format__(text)  # type: ignore[no-any-return]
    if not text:
        return str(value)
    if not isinstance(value, (str, int, float)):
        raise TypeError(f"unsupported format string passed to {type(value).__name__}.__format__")
    spec = _Spec(text, isinstance(value, str))
    if isinstance(value, str):
        if spec.kind in "s" and not (spec.sign or spec.grouping or spec.alternate or spec.align == "="):
            return spec.pad("", value[: spec.precision], "<")
    elif isinstance(value, int) and spec.kind in "bcdnoxX":
        if spec.precision is None and not (spec.grouping == "," and spec.kind not in "d"):
            return _int_text(+value, spec)
    elif spec.kind in "eEfFgGn%":
        return _float_text(float(value), spec)
    raise ValueError(f"Invalid format specifier '{text}' for object of type '{type(value).__name__}'")


def __field__(value: Any, conversion: str, spec: str) -> str:
    """One field of an f-string; see rewriting.c."""
    if conversion not in ("", "s", "r", "a"):
        raise ValueError(f"Unknown conversion specifier {conversion}")
    return format({"s": str, "r": repr, "a": ascii}[conversion](value) if conversion else value, spec)


def _look_up(path: str, values: Any, names: Any, turn: list[int]) -> Any:
    first, *steps = path.replace("[", ".[").split(".")
    if not first or first.isdigit():
        if turn[0] > 0 if first else turn[0] < 0:
            raise ValueError("cannot switch between automatic field numbering and manual field specification")
        value, turn[0] = values[int(first or turn[0])], -1 if first else turn[0] + 1
    else:
        value = names[first]
    for step in steps:
        key = step[1:-1]
        value = value[int(key) if key.isdigit() else key] if step.startswith("[") else getattr(value, step)
    return value


def _fill_in(text: str, values: Any, names: Any, turn: list[int]) -> str:
    parts = []
    while text:
        literal, brace, text = text.partition("{")
        if "}" in literal.replace("}}", ""):
            raise ValueError("Single '}' encountered in format string")
        parts.append(literal.replace("}}", "}"))
        if text.startswith("{"):
            parts.append("{")
            text = text[1:]
        elif brace:
            end = text.find("}")
            while end >= 0 and text.count("{", 0, end) > text.count("}", 0, end):
                end = text.find("}", end + 1)
            if end < 0:
                raise ValueError("expected '}' before end of string")
            field, _, spec = text[:end].partition(":")
            path, _, conversion = field.partition("!")
            parts.append(
                __field__(_look_up(path, values, names, turn), conversion, _fill_in(spec, values, names, turn))
            )
            text = text[end + 1 :]
    return "".join(parts)


def _percent(text: str, given: Any) -> str:
    values, parts = list(given) if isinstance(given, tuple) else [given], []

    def next_value() -> Any:
        if not values:
            raise TypeError("not enough arguments for format string")
        return values.pop(0)

    spec = _Spec("", False)
    while True:
        literal, mark, spec.rest = text.partition("%")
        parts.append(literal)
        if not mark:
            break
        if spec.take("("):
            key, _, spec.rest = spec.rest.partition(")")
            values = [given[key]]
        flags = ""
        while flag := spec.take("-+ #0"):
            flags += flag
        width = next_value() if spec.take("*") else spec.number() or 0
        spec.precision = (next_value() if spec.take("*") else spec.number() or 0) if spec.take(".") else None
        spec.take("l")
        spec.kind, text = spec.take("diuoxXeEfFgGcsra%"), spec.rest
        zeros = "0" in flags and "-" not in flags and spec.kind not in "csra"
        spec.width, spec.fill, spec.align = (
            abs(width),
            "0" * zeros,
            "<" if "-" in flags or width < 0 else "=" if zeros else ">",
        )
        spec.sign, spec.alternate = "+" if "+" in flags else " " * (" " in flags), "#" * ("#" in flags)
        if not spec.kind:
            raise ValueError(f"unsupported format character {text[:1]!r}" if text else "incomplete format")
        parts.append("%" if spec.kind == "%" else _percent_field(next_value(), spec))
    if values and not isinstance(given, (dict, list)):
        raise TypeError("not all arguments converted during string formatting")
    return "".join(parts)


def _percent_field(value: Any, spec: _Spec) -> str:
    if spec.kind in "sra" or (spec.kind == "c" and isinstance(value, str)):
        return spec.pad("", __field__(value, spec.kind.strip("c"), "")[: spec.precision], ">")
    if hasattr(type(value), "__float__") or hasattr(type(value), "__int__"):
        value = float(value) if spec.kind in "eEfFgG" else int(value)
    if not isinstance(value, int if spec.kind in "oxXc" else (int, float)):
        raise TypeError(f"%{spec.kind} format: a number is required, not {type(value).__name__}")
    return (
        _float_text(float(value), spec) if spec.kind in "eEfFgG" else _int_text(int(value), spec, spec.precision or 0)
    )
