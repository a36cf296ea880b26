from typing import Any


class auto:
    pass


class _Members:
    """What the class statement gives, since a class cannot be iterated here."""

    def __init__(self, cls: Any) -> None:
        self._classes, self.__name__ = (cls,), cls.__name__
        self.__members__: dict[str, Any] = {}
        last = 0
        for name, value in cls.__dict__.items():
            if name.startswith("_") or callable(value) or isinstance(value, (property, classmethod, staticmethod)):
                continue
            last = last + 1 if isinstance(value, auto) else value
            member = next((each for each in self if each.value == last), None) or object.__new__(cls)
            if not hasattr(member, "name"):
                member.name, member.value = name, last
                if hasattr(cls, "__init__"):
                    member.__init__(*(last if isinstance(last, tuple) else (last,)))
            self.__members__[name] = member
            setattr(cls, name, member)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._classes[0], name)

    def __iter__(self) -> Any:
        return iter([member for name, member in self.__members__.items() if member.name == name])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, name: str) -> Any:
        return self.__members__[name]

    def __call__(self, value: Any) -> Any:
        for member in self:
            if value in (member, member.value):
                return member
        raise ValueError(f"{value!r} is not a valid {self.__name__}")


class Enum:
    name: str
    value: Any

    @classmethod
    def _remake(cls) -> Any:
        return _Members(cls)

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self.name}: {self.value!r}>"

    def __deepcopy__(self, memo: Any = None) -> Any:
        return self

    __copy__ = __deepcopy__
