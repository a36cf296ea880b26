"""Methods of CPython's built-in types. Each class adds to the type of its name, and `_str` also overrides."""

import math
from typing import Any

from _format import _fill_in

_split, _rsplit, _upper, _lower, _isalpha = str.split, str.rsplit, str.upper, str.lower, str.isalpha
_strip, _lstrip, _rstrip, _startswith, _replace = str.strip, str.lstrip, str.rstrip, str.startswith, str.replace


def _cases(letter: str) -> tuple[str, str]:
    """Its upper and lower case, or two empty strings if it is no letter."""
    code = ord(letter)
    if code < 128:
        return (_upper(letter), _lower(letter)) if _isalpha(letter) else ("", "")
    if (
        code in (0xD7, 0xF7)
        or 0x2010 <= code < 0x2070
        or 0x2190 <= code < 0x2460
        or 0x2500 <= code < 0x2C00
        or code >= 0x1F300
    ):
        return "", ""
    if 0xC0 <= code < 0xFF and code != 0xDF:
        return chr(code & ~32), chr(code | 32)
    raise NotImplementedError(f"the case of {letter!r} is not known here")


def _stripped(text: str, marks: str, left: bool, right: bool) -> str:
    while left and text and text[0] in marks:
        text = text[1:]
    while right and text and text[-1] in marks:
        text = text[:-1]
    return text


class _object:
    def __eq__(self: Any, other: Any) -> Any:
        return self == other

    def __lt__(self: Any, other: Any) -> Any:
        return self < other

    def __add__(self: Any, other: Any) -> Any:
        return self + other

    def __repr__(self: Any) -> str:
        return repr(self)

    def __str__(self: Any) -> str:
        return str(self)


class _set(_object):
    def __len__(self: Any) -> int:
        return len(self)

    def __iter__(self: Any) -> Any:
        return iter(self)

    def __contains__(self: Any, item: Any) -> bool:
        return item in self


class _tuple(_set):
    def __getitem__(self: Any, index: Any) -> Any:
        return self[index]


class _list(_tuple):
    def __setitem__(self: Any, index: Any, value: Any) -> None:
        self[index] = value


class _range(_tuple):
    def index(self: Any, number: int) -> int:
        if number not in self:
            raise ValueError(f"{number} is not in range")
        return int((number - self.start) // self.step)

    def count(self: Any, number: int) -> int:
        return int(number in self)


class _dict(_set):
    def __reversed__(self: Any) -> Any:
        return reversed(list(self))


class _dict_view(_dict):
    def isdisjoint(self: Any, other: Any) -> bool:
        return set(self).isdisjoint(other)


class _float(_object):
    real = property(lambda self: +self)
    imag = property(lambda self: self - self)

    def is_integer(self: Any) -> bool:
        return bool(self % 1 == 0)

    def as_integer_ratio(self: Any) -> tuple[int, int]:
        fraction, power = math.frexp(self)
        top, power = int(fraction * 2**53) if isinstance(self, float) else +self, power - 53
        if not isinstance(self, float) or top == 0:
            return top, 1
        twos = min((top & -top).bit_length() - 1, -power)
        return (top << power, 1) if power >= 0 else (top >> twos, 1 << -power - twos)


class _int(_float):
    numerator = property(lambda self: +self)
    denominator = property(lambda self: 1)

    def bit_length(self: Any) -> int:
        return len(bin(abs(self))) - 2 if self else 0

    def bit_count(self: Any) -> int:
        return bin(self).count("1")


class _str(_tuple):
    def format(self: Any, *values: Any, **names: Any) -> str:
        return _fill_in(self, values, names, [0])

    def format_map(self: Any, names: Any) -> str:
        return _fill_in(self, (), names, [0])

    def split(self: Any, sep: Any = None, maxsplit: int = -1) -> list[str]:
        return _split(self, sep, maxsplit)

    def rsplit(self: Any, sep: Any = None, maxsplit: int = -1) -> list[str]:
        if sep is not None:
            return _rsplit(self, sep, maxsplit)
        return [word[::-1] for word in reversed(_split(self[::-1], None, maxsplit))]

    def strip(self: Any, marks: Any = None) -> str:
        return _strip(self) if marks is None else _stripped(self, marks, True, True)

    def lstrip(self: Any, marks: Any = None) -> str:
        return _lstrip(self) if marks is None else _stripped(self, marks, True, False)

    def rstrip(self: Any, marks: Any = None) -> str:
        return _rstrip(self) if marks is None else _stripped(self, marks, False, True)

    def startswith(self: Any, starts: Any, begin: Any = None, end: Any = None) -> bool:
        return any(_startswith(self[begin:end], each) for each in (starts if isinstance(starts, tuple) else (starts,)))

    def endswith(self: Any, ends: Any, begin: Any = None, end: Any = None) -> bool:
        text = self[begin:end]
        return any(
            _startswith(text[max(0, len(text) - len(each)) :], each)
            for each in (ends if isinstance(ends, tuple) else (ends,))
        )

    def replace(self: Any, old: str, new: str, count: int = -1) -> Any:
        if old != "":
            return _replace(self, old, new, count) if count != 0 else self
        return (
            self
            if count == 0
            else new.join(
                ["", *self, ""] if not 0 < count <= len(self) else ["", *self[: count - 1], self[count - 1 :]]
            )
        )

    def removeprefix(self: Any, start: str) -> Any:
        return self[len(start) :] if self.startswith(start) else self

    def removesuffix(self: Any, end: str) -> Any:
        return self[: len(self) - len(end)] if self.endswith(end) else self

    def ljust(self: Any, width: int, fill: str = " ") -> Any:
        return self + fill * (width - len(self))

    def rjust(self: Any, width: int, fill: str = " ") -> Any:
        return fill * (width - len(self)) + self

    def center(self: Any, width: int, fill: str = " ") -> Any:
        room = width - len(self)
        return (fill * (room // 2 + (room & width & 1)) + self).ljust(width, fill) if room > 0 else self

    def zfill(self: Any, width: int) -> Any:
        sign = self[:1] if self[:1] in "+-" else ""
        return sign + "0" * (width - len(self)) + self[len(sign) :]

    def expandtabs(self: Any, tabsize: int = 8) -> str:
        text = ""
        for letter in self:
            text += " " * (tabsize - (len(text) - text.rfind("\n") - 1) % tabsize) if letter == "\t" else letter
        return text

    def isascii(self: Any) -> bool:
        return len(self) == len(self.encode())

    def upper(self: Any) -> str:
        return _upper(self) if self.isascii() else "".join([_cases(each)[0] or each for each in self])

    def lower(self: Any) -> str:
        return _lower(self) if self.isascii() else "".join([_cases(each)[1] or each for each in self])

    casefold = lower

    def capitalize(self: Any) -> Any:
        return self[:1].upper() + self[1:].lower()

    def swapcase(self: Any) -> str:
        return "".join([each.upper() if each.islower() else each.lower() for each in self])

    def title(self: Any) -> str:
        return "".join([each.lower() if before.isalpha() else each.upper() for before, each in zip(" " + self, self)])

    def isalpha(self: Any) -> bool:
        return _isalpha(self) if self.isascii() else all(_cases(each)[0] for each in self)

    def isalnum(self: Any) -> bool:
        return self != "" and all(each.isdigit() or each.isalpha() for each in self)

    def isdecimal(self: Any) -> Any:
        return self.isalnum() and self.isdigit()

    isnumeric = isdecimal

    def isupper(self: Any) -> Any:
        return self == self.upper() != self.lower()

    def islower(self: Any) -> Any:
        return self == self.lower() != self.upper()

    def istitle(self: Any) -> Any:
        return self == self.title() != self.lower()

    def isidentifier(self: Any) -> Any:
        return self.replace("_", "a").isalnum() and not self[0].isdigit()

    def translate(self: Any, table: Any) -> str:
        marks = [table.get(ord(each), each) for each in self]
        return "".join([chr(each) if isinstance(each, int) else each for each in marks if each is not None])

    @staticmethod
    def maketrans(old: Any, new: Any = None, dropped: str = "") -> dict[int, Any]:
        pairs = old.items() if new is None else zip(old, map(ord, new), strict=True)
        return {
            ord(key) if isinstance(key, str) else key: value
            for key, value in [*pairs, *[(each, None) for each in dropped]]
        }
