"""What MicroPython's own module lacks."""

from typing import Any


class defaultdict(dict):
    def __init__(self, default_factory: Any) -> None:
        super().__init__()
        self.default_factory = default_factory

    def __getitem__(self, key: Any) -> Any:
        if key not in self:
            self[key] = self.default_factory()
        return self.get(key)


class Counter(dict):
    def __init__(self, items: Any = ()) -> None:
        super().__init__()
        self.update(items)

    def __getitem__(self, key: Any) -> int:
        return self.get(key, 0)

    def update(self, items: Any) -> None:  # type: ignore[override]
        for key, count in items.items() if isinstance(items, dict) else ((item, 1) for item in items):
            self[key] = self.get(key, 0) + count

    def most_common(self, n: int | None = None) -> list[Any]:
        ranked = sorted((-count, place, key) for place, (key, count) in enumerate(self.items()))
        return [(key, -count) for count, _, key in ranked[:n]]
