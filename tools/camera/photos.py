"""Draws made-up photographs of puzzle books, in fonts that the network has not seen.

evodoku generate --count 200 | evodoku solve - --json | python tools/camera/photos.py FOLDER [--seed N]

Beside each picture goes a .dat file, as screenshots.py writes it.
"""

import argparse
import json
import math
import sys
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import glyphs
from variants import Variant, code_of

# The page's side and the grid's, in pixels. The grid is in the middle.
PAGE, GRID = 2000, 900
PROSE = "fill the grid so that every row column and box holds each digit once 12 solution on page 48"


class Page:
    """One side of a sheet, from 0 for paper to 255 for ink."""

    def __init__(self, record: dict[str, str], font: Path, rng: Random) -> None:
        self.font, self.rng = font, rng
        self.box = [int(side) for side in record["box"].split("x")]
        self.size = self.box[0] * self.box[1]
        self.step = GRID / self.size
        self.ink = Image.new("L", (PAGE, PAGE))
        self.draw = ImageDraw.Draw(self.ink)
        self.thin, self.heavy, self.height = rng.randint(1, 3), rng.randint(4, 9), rng.uniform(0.55, 0.85)
        self.shade = rng.choice([0, 0, 0, 35])
        self.variant = Variant.pick(code_of(record), self.size, record["grid"])
        if self.variant.code:
            self.shade, self.heavy, self.height = 0, max(self.heavy, 2 * self.thin + 1), min(self.height, 0.65)
            self.variant.shaded &= "killer" not in self.variant.code

    def grid(self, left: float, top: float, digits: str) -> None:
        font = ImageFont.truetype(self.font, self.height * self.step)
        shades = self.variant.shades()
        for cell, digit in enumerate(digits):
            row, column = divmod(cell, self.size)
            x, y = left + column * self.step, top + row * self.step
            odd_box = (row // self.box[0] + column // self.box[1]) % 2
            self.draw.rectangle(
                (x, y, x + self.step, y + self.step), self.shade * odd_box + 45 * shades.get((column, row), 0)
            )
            self.draw.text((x + self.step / 2, y + self.step / 2), digit.strip("0"), 255, font, anchor="mm")
        for line in range(self.size + 1):
            at = line * self.step
            across, down = (
                self.thin if line % (every if self.variant.has_boxes else self.size) else self.heavy
                for every in self.box
            )
            self.draw.line((left, top + at, left + GRID, top + at), 255, across)
            self.draw.line((left + at, top, left + at, top + GRID), 255, down)
        self.variant.draw(
            self.draw,
            lambda at: (left + at[0] * self.step, top + at[1] * self.step),
            255,
            (self.thin, self.heavy),
            self.font,
        )

    def typeset(self, digits: str) -> Image.Image:
        """The puzzle, with text beside it and the next puzzle above or below."""
        rng, edge = self.rng, (PAGE - GRID) / 2
        font = ImageFont.truetype(self.font, 34)
        for y in range(0, PAGE, 44):
            words = " ".join(rng.choices(PROSE.split(), k=9))
            self.draw.text((edge - 50, y), words, 230, font, anchor="ra")
            self.draw.text((edge + GRID + 50, y), words, 230, font)
        self.grid(edge, edge, digits)
        self.grid(edge, edge + rng.choice([-1, 1]) * (GRID + rng.uniform(30, 150)), digits[::-1])
        return self.ink

    def pen(self, entries: str) -> Image.Image:
        ink, rng = Image.new("L", (PAGE, PAGE)), self.rng
        for cell, digit in enumerate(entries):
            if digit == "0":
                continue
            glyph = glyphs.penned(int(digit), rng).rotate(rng.gauss(0, 5), Image.Resampling.BILINEAR, expand=True)
            scale = rng.uniform(0.5, 0.75) * self.step / glyph.height
            glyph = glyph.resize((round(glyph.width * scale), round(glyph.height * scale)))
            y, x = ((PAGE - GRID) / 2 + (i + rng.gauss(0.5, 0.04)) * self.step for i in divmod(cell, self.size))
            ink.paste(255, (round(x - glyph.width / 2), round(y - glyph.height / 2)), glyph)
        return ink


def printed_sheet(record: dict[str, str], entries: str, font: Path, rng: Random) -> np.ndarray:
    """The share of red, green and blue light that each point gives back."""
    digits = record["puzzle"].replace(".", "0")
    page = Page(record, font, rng)
    back = Page(record, font, rng).typeset(digits[::-1]).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    back = back.rotate(0, translate=(rng.choice([0, round(rng.uniform(-50, 50))]), 0)).filter(
        ImageFilter.GaussianBlur(2)
    )
    pen = rng.choice([(0.85, 0.75, 0.35), (0.8, 0.8, 0.8), (0.5, 0.5, 0.5)])
    light: np.ndarray = np.array([1, rng.uniform(0.94, 1), rng.uniform(0.8, 1)], np.float32)
    for ink, taken in (page.typeset(digits), [0.85] * 3), (back, [rng.uniform(0, 0.16)] * 3), (page.pen(entries), pen):
        light = light * (1 - np.asarray(ink, np.float32)[..., None] / 255 * np.array(taken, np.float32))
    return light


def photographed(sheet: np.ndarray, width: int, rng: Random) -> Image.Image:
    """Turned and tilted by up to 30 degrees, curving into a spine, and partly in shadow."""
    height = width * 4 // 3
    y, x = np.mgrid[:height, :width].astype(np.float32)
    turn, tilt, towards = math.radians(rng.uniform(-30, 30)), math.radians(rng.uniform(0, 30)), rng.uniform(0, 7)
    # In grids' widths, from the middle. The camera is 1.6 of them away.
    span = (math.cos(turn) + abs(math.sin(turn))) * rng.uniform(1.3, 1.6)
    ray = (x - width / 2 + 1j * (y - height / 2)) * (span / width) * np.exp(-1j * towards)
    flat = (ray.real / math.cos(tilt) + 1j * ray.imag) / (1 - ray.real * math.tan(tilt) / 1.6)
    flat = flat * np.exp(1j * (towards + turn))
    spine, curve = rng.choice([-1, 1]), rng.choice([0, rng.uniform(0.3, 1)])
    sunk = curve * np.clip(spine * flat.real, 0, 0.8) ** 2
    across = PAGE / 2 + GRID * (flat.real + spine * sunk**1.5 * 0.8)
    down = PAGE / 2 + GRID * (flat.imag * (1 + 0.35 * sunk) + 0.2 * sunk)

    across, down = np.clip(across, 0, PAGE - 2), np.clip(down, 0, PAGE - 2)
    left, top = across.astype(int), down.astype(int)
    right, low = (across - left)[..., None], (down - top)[..., None]
    rows = [sheet[row, left] * (1 - right) + sheet[row, left + 1] * right for row in (top, top + 1)]
    edge = np.tanh(((flat * np.exp(1j * rng.uniform(0, 7))).real - rng.uniform(-0.4, 0.4)) * rng.uniform(3, 40))
    lamp = rng.uniform(90, 245) * (1 - rng.uniform(0, 0.28) * (1 + edge)) * (1 - sunk / 1.5)
    light = (rows[0] * (1 - low) + rows[1] * low) * lamp[..., None]
    image = Image.fromarray(light.astype(np.uint8)).filter(
        ImageFilter.GaussianBlur(rng.uniform(0.3, 1.5) * width / 1200)
    )
    noise = np.random.default_rng(rng.getrandbits(32)).normal(0, rng.uniform(1, 5), (height, width, 1))
    return Image.fromarray(np.clip(np.asarray(image) + noise, 0, 255).astype(np.uint8))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--width", type=int, default=1200, help="in pixels")
    parser.add_argument("--filled", type=float, default=0, help="the share of blanks that are filled in by hand")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    fonts = [path for pattern in glyphs.HELD_OUT for path in glyphs.font_files(pattern)]
    rng = Random(arguments.seed)
    for number, line in enumerate(sys.stdin, 1):
        record, font = json.loads(line), rng.choice(fonts)
        givens = record["puzzle"].replace(".", "0")
        entries = "".join(
            right if given == "0" and rng.random() < arguments.filled else "0"
            for given, right in zip(givens, record["grid"], strict=True)
        )
        photo = photographed(printed_sheet(record, entries, font, rng), arguments.width, rng)
        quarters = rng.choice([0, 0, 0, 1, 2, 3])
        path = arguments.folder / f"photo{number}.jpg"
        photo.rotate(90 * quarters, expand=True).save(path, quality=70)
        path.with_suffix(".dat").write_text(f"{font.name}\n{code_of(record)}\n{givens}\n{entries}\n")


if __name__ == "__main__":
    main()
