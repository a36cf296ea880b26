from typing import Any


def copy(x: Any) -> Any:
    return x.copy() if hasattr(x, "copy") else x


def deepcopy(x: Any) -> Any:
    if isinstance(x, list):
        return [item if type(item) is int else deepcopy(item) for item in x]
    if isinstance(x, tuple):
        return tuple(deepcopy(item) for item in x)
    if isinstance(x, dict):
        return {key: deepcopy(value) for key, value in x.items()}
    if hasattr(x, "__dict__") and not callable(x):
        twin = object.__new__(type(x))
        for name, value in x.__dict__.items():
            setattr(twin, name, deepcopy(value))
        return twin
    return copy(x)
