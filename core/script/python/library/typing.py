"""Annotations are not evaluated, so any name will do."""


class _Anything:
    def __getitem__(self, item: object) -> object:
        return self


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    return _Anything()
