from copy import deepcopy
from typing import Any

MISSING: Any = object()


class FrozenInstanceError(AttributeError):
    pass


class field:
    name = ""

    def __init__(
        self,
        *,
        default: Any = MISSING,
        default_factory: Any = MISSING,
        init: bool = True,
        repr: bool = True,
        compare: bool = True,
        kw_only: bool = False,
    ) -> None:
        self.default, self.default_factory, self.init, self.repr, self.compare = (
            default,
            default_factory,
            init,
            repr,
            compare,
        )
        self.kw_only = kw_only


def _fields_of(cls: Any, kw_only: bool) -> dict[str, field]:
    found = dict(getattr(cls, "__dataclass_fields__", {}))
    for name in cls.__dict__.get("__annotations__", ()):
        given = getattr(cls, name, MISSING)
        each = found[name] = given if isinstance(given, field) else field(default=given)
        each.name, each.kw_only = name, each.kw_only or kw_only
        if isinstance(each.default, (list, dict, set)):
            raise ValueError(
                f"mutable default {type(each.default)} for field {name} is not allowed: use default_factory"
            )
        if each.default is not MISSING:
            setattr(cls, name, each.default)
        elif given is each:
            delattr(cls, name)
    return found


def _initialiser(all_fields: list[field], assign: Any) -> Any:
    positional = [each for each in all_fields if each.init and not each.kw_only]
    optional = [each.default is not MISSING or each.default_factory is not MISSING for each in positional]
    if optional != sorted(optional):
        raise TypeError("non-default argument follows default argument")

    def __init__(self: Any, *values: Any, **named: Any) -> None:
        if len(values) > len(positional) or any(each.name in named for each in positional[: len(values)]):
            raise TypeError(f"{type(self).__name__}() got too many arguments")
        for each, value in zip(positional, values):
            named[each.name] = value
        for each in all_fields:
            value = named.pop(each.name, each.default) if each.init else each.default
            if value is MISSING and each.default_factory is not MISSING:
                value = each.default_factory()
            if value is not MISSING:
                assign(self, each.name, value)
            elif each.init:
                raise TypeError(f"{type(self).__name__}() is missing the argument '{each.name}'")
        for name in named:
            raise TypeError(f"{type(self).__name__}() got an unexpected keyword argument '{name}'")
        if hasattr(self, "__post_init__"):
            self.__post_init__()

    return __init__


def _refuse(self: Any, name: str, value: Any = None) -> None:
    raise FrozenInstanceError(f"cannot assign to field '{name}'")


def dataclass(
    cls: Any = None,
    *,
    init: bool = True,
    repr: bool = True,
    eq: bool = True,
    order: bool = False,
    frozen: bool = False,
    unsafe_hash: bool = False,
    kw_only: bool = False,
    slots: bool = False,
) -> Any:
    def decorate(cls: Any) -> Any:
        cls.__dataclass_fields__ = _fields_of(cls, kw_only)
        compared = [each.name for each in fields(cls) if each.compare]

        def key(thing: Any) -> Any:
            return tuple([getattr(thing, name) for name in compared])

        def comparison(holds: Any) -> Any:
            return lambda a, b: holds(key(a), key(b)) if type(a) is type(b) else NotImplemented

        def describe(self: Any) -> str:
            parts = [f"{each.name}={getattr(self, each.name)!r}" for each in fields(cls) if each.repr]
            return f"{type(self).__name__}({', '.join(parts)})"

        for name, wanted, method in (
            ("__init__", init, _initialiser(list(fields(cls)), object.__setattr__ if frozen else setattr)),
            ("__repr__", repr, describe),
            ("__eq__", eq, comparison(lambda a, b: a == b)),
            ("__lt__", order, comparison(lambda a, b: a < b)),
            ("__le__", order, comparison(lambda a, b: a <= b)),
            ("__hash__", unsafe_hash or (eq and frozen), lambda self: hash(key(self))),
            ("__setattr__", frozen, _refuse),
            ("__delattr__", frozen, _refuse),
        ):
            if wanted and name not in cls.__dict__:
                setattr(cls, name, method)
        return cls

    return decorate if cls is None else decorate(cls)


def is_dataclass(thing: Any) -> bool:
    return hasattr(thing, "__dataclass_fields__")


def fields(thing: Any) -> tuple[field, ...]:
    return tuple(thing.__dataclass_fields__.values())


def replace(thing: Any, **changes: Any) -> Any:
    return type(thing)(**{each.name: getattr(thing, each.name) for each in fields(thing) if each.init} | changes)


def _plain(thing: Any, build: Any) -> Any:
    if is_dataclass(thing):
        return build({each.name: _plain(getattr(thing, each.name), build) for each in fields(thing)})
    if type(thing) in (list, tuple):
        return type(thing)(_plain(item, build) for item in thing)
    return {key: _plain(value, build) for key, value in thing.items()} if type(thing) is dict else deepcopy(thing)


def asdict(thing: Any) -> Any:
    return _plain(thing, dict)


def astuple(thing: Any) -> Any:
    return _plain(thing, lambda values: tuple(values.values()))
