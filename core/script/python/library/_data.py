"""`open`, for a problem that has a data file. Whatever the name, it is that file."""

from typing import Any


class File:
    def __init__(self, text: str) -> None:
        self._lines = iter(text.splitlines(True))

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *error: Any) -> None:
        pass

    def __iter__(self) -> Any:
        return self._lines

    def __next__(self) -> str:
        return next(self._lines)

    def read(self) -> str:
        return "".join(self._lines)

    def readline(self) -> str:
        return next(self._lines, "")

    def readlines(self) -> list[str]:
        return list(self._lines)

    def close(self) -> None:
        pass


def opener(text: str) -> Any:
    def open(name: Any, mode: str = "r", encoding: Any = None, newline: Any = None) -> File:
        if mode not in ("r", "rt"):
            raise ValueError("a script can only read its data file, as text")
        return File(text)

    return open
