"""Draws made-up screenshots of Sudoku apps, in fonts that the network has not seen.

evodoku generate --count 300 | evodoku solve - --json | python tools/camera/screenshots.py FOLDER [--seed N]

Beside each picture goes a .dat file as in Wicht and Hennebert's set, and then the player's digits.
Its second line has a variant's rules.
"""

import argparse
import colorsys
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

import glyphs
from variants import Variant, code_of

Colour = tuple[int, ...]
# It is drawn larger and then shrunk, for smooth edges.
OVER = 2


def mix(a: Colour, b: Colour, share: float) -> Colour:
    return tuple(round(x + (y - x) * share) for x, y in zip(a, b, strict=True))


def hued(hue: float, lightness: float, saturation: float) -> Colour:
    return tuple(round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, saturation))


@dataclass
class Style:
    page: Colour
    paper: Colour
    ink: Colour
    accent: Colour
    wrong: Colour
    font: Path
    lines: str
    border: bool
    shading: str
    height: float

    @staticmethod
    def pick(rng: Random, fonts: list[Path]) -> "Style":
        dark = rng.random() < 0.4
        paper = hued(rng.random(), rng.uniform(0.03, 0.22) if dark else rng.uniform(0.9, 1), rng.uniform(0, 0.4))
        ink = hued(rng.random(), rng.uniform(0.78, 1) if dark else rng.uniform(0, 0.24), rng.uniform(0, 0.15))
        lightness = 0.64 if dark else 0.42
        return Style(
            page=rng.choice([paper, mix(paper, ink, 0.08), hued(rng.random(), 0.1 if dark else 0.85, 0.4)]),
            paper=paper,
            ink=ink,
            accent=hued(rng.choice([0.58, 0.6, 0.62, 0.45, 0.75, 0.08]), lightness, rng.uniform(0.6, 0.95)),
            wrong=hued(0, lightness + 0.05, 0.85),
            font=rng.choice(fonts),
            lines=rng.choice(["ruled", "ruled", "ruled", "coloured", "tiles", "dashes"]),
            border=rng.random() < 0.6,
            shading=rng.choice(["none", "none", "none", "boxes", "givens"]),
            height=rng.uniform(0.55, 0.85),
        )


class Screen:
    def __init__(self, record: dict[str, str], style: Style, rng: Random) -> None:
        self.style, self.rng = style, rng
        self.box = [int(side) for side in record["box"].split("x")]
        self.size = self.box[0] * self.box[1]
        self.givens = record["puzzle"].replace(".", "0")
        self.variant = Variant.pick(code_of(record), self.size, record["grid"])
        self.shades = self.variant.shades()
        if self.variant.code:
            style.lines, style.shading = "ruled", "none"
        filled = rng.choice([0, 0, 0.2, 0.6])
        self.entries = "".join(
            right if given == "0" and rng.random() < filled else "0"
            for given, right in zip(self.givens, record["grid"], strict=True)
        )
        width, height = rng.choice([(1170, 2532), (1080, 2400), (750, 1334), (1920, 1080), (1366, 768), (500, 500)])
        self.image = Image.new("RGB", (width * OVER, height * OVER), style.page)
        self.draw = ImageDraw.Draw(self.image)
        self.side = OVER * min(width, height) * (rng.uniform(0.9, 0.995) if width <= height else rng.uniform(0.45, 0.8))
        self.left = (OVER * width - self.side) * (0.5 if width <= height else rng.uniform(0.2, 0.6))
        self.top = (OVER * height - self.side) * rng.uniform(0.25, 0.5)
        self.step = self.side / self.size
        self.point = max(OVER, self.side / 400)

    def text(self, at: tuple[float, float], words: str, cells: float, colour: Colour) -> None:
        self.draw.text(at, words, colour, ImageFont.truetype(self.style.font, cells * self.step), anchor="mm")

    def cell(self, index: int, chosen: int, notes: float, reverse: bool) -> None:
        style, rng = self.style, self.rng
        (row, column), (chosen_row, chosen_column) = divmod(index, self.size), divmod(chosen, self.size)
        digit = max(self.givens[index], self.entries[index])
        paper = style.paper
        odd_box = (row // self.box[0] + column // self.box[1]) % 2 == 1
        if {"boxes": odd_box, "givens": self.givens[index] != "0"}.get(style.shading):
            paper = mix(paper, style.ink, 0.1)
        if shade := self.shades.get((column, row)):
            paper = mix(paper, hued(0.23 * shade, 0.55, 0.8), 0.3)
        ink = style.ink if self.givens[index] != "0" else style.wrong if rng.random() < 0.05 else style.accent
        if chosen >= 0 and (row == chosen_row or column == chosen_column):
            paper = mix(paper, style.accent, 0.12)
        if chosen >= 0 and (index == chosen or "0" != digit == max(self.givens[chosen], self.entries[chosen])):
            paper = mix(paper, style.accent, 0.28)
        if index == chosen and reverse and self.entries[index] == "0":
            paper, ink = style.accent, style.paper

        x, y = self.left + column * self.step, self.top + row * self.step
        gap = 0.045 * self.step if style.lines == "tiles" else 0
        self.draw.rounded_rectangle((x + gap, y + gap, x + self.step - gap, y + self.step - gap), 2 * gap, paper)
        if digit != "0":
            self.text(
                (x + self.step / 2, y + self.step / 2), digit, min(style.height, 0.65 if self.variant.code else 1), ink
            )
        elif rng.random() < notes and "killer" not in self.variant.code:
            for note in rng.sample(range(self.size), rng.randint(1, self.size - 2)):
                at = (x + (0.2 + 0.3 * (note % 3)) * self.step, y + (0.2 + 0.3 * (note // 3)) * self.step)
                self.text(at, str(note + 1), 0.27, mix(paper, style.ink, 0.65))

    def lines(self) -> None:
        style = self.style
        heavy = style.accent if style.lines == "coloured" else mix(style.paper, style.ink, self.rng.uniform(0.55, 1))
        light = mix(style.paper, heavy, self.rng.uniform(0.3, 0.6))
        weight = self.rng.uniform(1.5, 3.5)
        for boxes in (False, True) if style.lines != "tiles" else (True,):
            parts = (
                [(i + 0.12, i + 0.88) for i in range(self.size)]
                if style.lines == "dashes" and not boxes
                else [(0, self.size)]
            )
            for upright in (False, True):
                for line in range(self.size + 1) if style.border else range(1, self.size):
                    for part in (
                        parts
                        if (line % (self.box[upright] if self.variant.has_boxes else self.size) == 0) == boxes
                        else []
                    ):
                        places = [(line, along) if upright else (along, line) for along in part]
                        ends = [(self.left + x * self.step, self.top + y * self.step) for x, y in places]
                        self.draw.line(ends, heavy if boxes else light, round(self.point * (weight if boxes else 1)))
        widths = (round(self.point), round(self.point * max(weight, 2.5)))
        self.variant.draw(
            self.draw,
            lambda at: (self.left + at[0] * self.step, self.top + at[1] * self.step),
            heavy,
            widths,
            style.font,
        )

    def surroundings(self) -> None:
        """A heading, and a keypad of digits in boxes."""
        style = self.style
        self.text(
            (self.left + self.side / 2, self.top - 0.5 * self.step), "Hard    Mistakes 0/3    12:48", 0.36, style.ink
        )
        wide = self.image.width > self.image.height
        for key in range(self.size):
            x = self.left + (self.size + 0.6 + 1.1 * (key % 3) if wide else key) * self.step
            y = self.top + (1 + 1.1 * (key // 3) if wide else self.size + 0.8) * self.step
            self.draw.rounded_rectangle(
                (x + 4, y, x + self.step - 4, y + self.step), 8, style.paper, style.accent, OVER
            )
            self.text((x + self.step / 2, y + self.step / 2), str(key + 1), 0.7, style.accent)

    def render(self) -> Image.Image:
        rng = self.rng
        if self.style.lines == "tiles":
            grout = mix(self.style.paper, self.style.ink, 0.24)
            self.draw.rectangle((self.left, self.top, self.left + self.side, self.top + self.side), grout)
        chosen = rng.randrange(self.size**2) if rng.random() < 0.7 else -1
        notes, reverse = rng.choice([0, 0, 0.3, 1]), rng.random() < 0.3
        for index in range(self.size**2):
            self.cell(index, chosen, notes, reverse)
        self.lines()
        self.surroundings()
        return self.image.reduce(OVER)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    fonts = [path for pattern in glyphs.HELD_OUT for path in glyphs.font_files(pattern)]
    rng = Random(arguments.seed)
    for number, line in enumerate(sys.stdin, 1):
        screen = Screen(json.loads(line), Style.pick(rng, fonts), rng)
        path = arguments.folder / f"screen{number}.{rng.choice(['png', 'png', 'jpg'])}"
        screen.render().save(path, compress_level=1, quality=80)
        path.with_suffix(".dat").write_text(
            f"{screen.style.font.name}\n{screen.variant.code}\n{screen.givens}\n{screen.entries}\n"
        )


if __name__ == "__main__":
    main()
