from typing import Any


def abstractmethod(function: Any) -> Any:
    function.__isabstractmethod__ = True
    return function


class ABC:
    def __new__(cls, *arguments: Any, **keywords: Any) -> Any:
        for name in cls._abstract:
            raise TypeError(f"Can't instantiate abstract class {cls.__name__} without an implementation for '{name}'")
        return object.__new__(cls)

    _abstract: list[str] = []

    @classmethod
    def _remake(cls) -> Any:
        cls._abstract = [
            name for name in [*cls._abstract, *cls.__dict__] if hasattr(getattr(cls, name), "__isabstractmethod__")
        ]
        return cls
