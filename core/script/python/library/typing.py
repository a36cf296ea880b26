"""Annotations are not evaluated, so nearly any name will do."""

TYPE_CHECKING = False


class _Anything:
    def __getitem__(self, item: object) -> object:
        return self

    __or__ = __ror__ = __getitem__

    def __call__(self, *arguments: object, **keywords: object) -> object:
        return self


class Generic:
    @classmethod
    def __class_getitem__(cls, hints: object) -> object:
        return cls


class Protocol(Generic):
    pass


class NamedTuple:
    @classmethod
    def _remake(cls) -> object:
        from collections import namedtuple

        own = dict(cls.__dict__)
        names = list(own.get("__annotations__", ()))
        made = namedtuple(cls.__name__, names, defaults=[own.pop(name) for name in names if name in own])  # type: ignore[misc]
        for name, value in own.items():
            setattr(made, name, value)
        return made


class TypedDict:
    @classmethod
    def _remake(cls) -> object:
        return dict


def NewType(name: str, base: object) -> object:
    return lambda value: value


def cast(hint: object, value: object) -> object:
    return value


def final(function: object) -> object:
    return function


overload = override = final
Any = Callable = Dict = Iterable = Iterator = List = Optional = Sequence = Set = Tuple = TypeVar = Union = _Anything()


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    return Any
