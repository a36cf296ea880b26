"""Only what tells nothing of the machine."""

from _builtins import _Output

maxsize = 2**63 - 1
stdout = stderr = _Output


class float_info:
    max, min, epsilon = 1.7976931348623157e308, 2.2250738585072014e-308, 2.220446049250313e-16


def setrecursionlimit(limit: int) -> None:
    """The limit on nested calls stands."""
