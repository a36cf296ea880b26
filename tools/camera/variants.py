"""Draws a variant's rules on a made-up picture, in one of the ways that they are usually shown."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import ImageDraw, ImageFont

from capture import Point, dashed

Place = tuple[int, int]
Ink = int | tuple[int, ...]


def code_of(record: dict[str, str]) -> str:
    """The rules of a record of `evodoku solve --json`, as docs/formats.md has them."""
    cells = record["link"].split("&p=")[1].split("&")[0]
    return cells[: cells.rfind("_") + 1]


def clues_of(code: str, name: str) -> list[tuple[list[str], list[Place]]]:
    """Each one's numbers, and its cells by column and row."""
    clues = []
    for rule in code.split("_"):
        for clue in rule.split(".")[1:] if rule.startswith(name) else []:
            *numbers, cells = clue.split("-")
            clues.append(
                (numbers, [(int(cells[i + 1], 36) - 1, int(cells[i], 36) - 1) for i in range(0, len(cells), 2)])
            )
    return clues


def outline(cells: set[Place], inset: float) -> list[tuple[Point, Point]]:
    """The sides of a shape, in cells."""
    sides = []
    for x, y in sorted(cells):
        for out_x, out_y in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            if (x + out_x, y + out_y) in cells:
                continue
            ends = []
            for way in (-1, 1):
                along_x, along_y = way * abs(out_y), way * abs(out_x)
                goes_on = (x + along_x, y + along_y) in cells
                turns_out = (x + along_x + out_x, y + along_y + out_y) in cells
                reach, out = 0.5 + inset * (turns_out if goes_on else -1), 0.5 - inset
                ends.append((x + 0.5 + out * out_x + reach * along_x, y + 0.5 + out * out_y + reach * along_y))
            sides.append((ends[0], ends[1]))
    return sides


@dataclass
class Variant:
    code: str
    size: int
    # Whether cages and diagonals are shaded rather than drawn.
    shaded: bool
    inset: float
    sum_height: float
    dash: float

    @staticmethod
    def pick(code: str, size: int, seed: str) -> "Variant":
        rng = Random(seed)
        return Variant(
            code, size, rng.random() < 0.3, rng.uniform(0.06, 0.11), rng.uniform(0.2, 0.3), rng.uniform(0.04, 0.1)
        )

    @property
    def has_boxes(self) -> bool:
        return "jigsaw" not in self.code

    def shades(self) -> dict[Place, int]:
        """From 1, and different for cages that touch."""
        shades = {cell: 1 for _, cells in clues_of(self.code, "extra-region") for cell in cells}
        if self.shaded and "diagonal" in self.code:
            shades |= {(x, y): 1 for y in range(self.size) for x in (y, self.size - 1 - y)}
        for _, cells in clues_of(self.code, "killer") if self.shaded else []:
            near = {shades.get((x + i, y + j)) for x, y in cells for i, j in [(1, 0), (0, 1), (-1, 0), (0, -1)]}
            shades |= dict.fromkeys(cells, min(set(range(1, 20)) - near))
        return shades

    def draw(
        self, draw: ImageDraw.ImageDraw, pixel: Callable[[Point], Point], ink: Ink, widths: tuple[int, int], font: Path
    ) -> None:
        """`widths` are of a thin line and a heavy one."""
        step = pixel((1, 0))[0] - pixel((0, 0))[0]
        for _, cells in clues_of(self.code, "jigsaw"):
            for ends in outline(set(cells), 0):
                draw.line([pixel(end) for end in ends], ink, widths[1])
        for top in (0, self.size) if "diagonal" in self.code and not self.shaded else ():
            draw.line([pixel((top, 0)), pixel((self.size - top, self.size))], ink, widths[0])
        for numbers, cells in clues_of(self.code, "killer"):
            for start, end in [] if self.shaded else outline(set(cells), self.inset):
                dashed(draw, (pixel(start), pixel(end)), (self.dash * step, 0.7 * self.dash * step), ink, widths[0])
            corner = pixel((cells[0][0] + self.inset + 0.04, cells[0][1] + self.inset + 0.04))
            draw.text(corner, numbers[0], ink, ImageFont.truetype(font, self.sum_height * step), anchor="lt")
