"""Made-up cells of newspapers and apps, with all that goes wrong in them."""

import math
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

import glyphs
from capture import captured, dashed
from cells import REACH, SIDE, normalised

CANVAS = 64
CELL = CANVAS / REACH


@dataclass
class Sources:
    printed: list[list[glyphs.Face]]
    slanted: list[list[glyphs.Face]]
    handwritten: list[list[glyphs.Face]]
    mnist: list[np.ndarray]

    @staticmethod
    def load(mnist_folder: Path) -> "Sources":
        return Sources(
            glyphs.families(glyphs.PRINTED),
            glyphs.families(["truetype/liberation2/*", "truetype/lato/*"], slanted=True),
            glyphs.families(glyphs.HANDWRITTEN, slanted=True),
            glyphs.mnist(mnist_folder),
        )


class Cell:
    """Ink is drawn on a canvas, from 0 for paper to 255 for the grid's digits."""

    def __init__(self, sources: Sources, rng: Random) -> None:
        self.sources, self.rng = sources, rng
        self.photo = rng.random() < 0.62
        self.face = rng.choice(rng.choice(sources.printed if rng.random() < 0.97 else sources.slanted))
        slip = 2.6 if self.photo else 1.5
        self.left, self.top = ((CANVAS - CELL) / 2 + rng.gauss(0, slip) for _ in range(2))
        self.ink = Image.new("L", (CANVAS, CANVAS))

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def stamp(self, glyph: Image.Image, at: tuple[float, float], height: float, strength: float, slant: float) -> None:
        """`at` and `height` are in cells."""
        rng = self.rng
        scale = min(height * CELL / glyph.height, 0.85 * CELL / glyph.width)
        size = (max(1, round(glyph.width * scale * rng.uniform(0.82, 1.18))), max(2, round(glyph.height * scale)))
        small = glyph.resize(size, Image.Resampling.BILINEAR)
        turn, shear = rng.gauss(0, slant / 2), rng.gauss(slant / 3, slant)
        x, y = self.left + at[0] * CELL, self.top + at[1] * CELL
        place = (1, shear, size[0] / 2 - x - shear * y, turn, 1, size[1] / 2 - y - turn * x)
        mask = small.transform(self.ink.size, Image.Transform.AFFINE, place, Image.Resampling.BILINEAR)
        self.ink.paste(round(255 * strength), mask=mask)

    def by_hand(self, digit: int) -> Image.Image:
        rng, kind = self.rng, self.rng.random()
        if kind < 0.45:
            return glyphs.penned(digit, rng)
        if kind < 0.55:
            return rng.choice(rng.choice(self.sources.handwritten))[str(digit)]
        images = self.sources.mnist[digit - 1]
        image = Image.fromarray(images[rng.randrange(len(images))]).resize((84, 84), Image.Resampling.BICUBIC)
        floor = rng.choice([30, 30, 120, 170])  # A higher one gives a finer pen.
        return glyphs.cropped(image.point([min(255, max(0, 3 * (v - floor))) for v in range(256)]))

    def write(self, digit: int, hand: bool) -> None:
        rng = self.rng
        if hand:
            at = (rng.gauss(0.5, 0.065), rng.gauss(0.5, 0.055))
            self.stamp(self.by_hand(digit), at, rng.uniform(0.38, 0.92), rng.uniform(0.42, 1), 0.13)
            return
        text = glyphs.SYMBOLS[digit]
        height = rng.triangular(0.31, 0.84, 0.55)
        if "A" <= text <= "G" and self.chance(0.35):
            text = text.lower()
            height *= min(1, self.face[text].height / self.face["8"].height)
        spread = 2 if self.chance(0.1) else 1
        at = (rng.gauss(0.5, 0.025 * spread), rng.gauss(0.5, 0.04 * math.sqrt(spread)))
        strength = 1 if self.chance(0.7) else rng.uniform(0.55 if self.photo else 0.4, 1)
        self.stamp(self.face[text], at, height, strength, 0.03 if self.photo else 0)

    def cage(self) -> None:
        rng = self.rng
        inset, strength = rng.uniform(0.04, 0.15), rng.uniform(0.3, 1.0)
        near, far = inset * CELL, (1 - inset) * CELL
        ends = [(self.left + x, self.top + y) for x, y in [(near, near), (far, near), (far, far), (near, far)]]
        dash, gap, width = rng.uniform(1, 8), rng.uniform(0, 5), rng.choice([1, 1, 2])
        for side in range(4):
            if self.chance(0.65):
                dashed(
                    ImageDraw.Draw(self.ink), (ends[side - 1], ends[side]), (dash, gap), round(255 * strength), width
                )
        if self.chance(0.55):
            glyph, height = self.face[str(rng.randint(3, glyphs.LARGEST_SUM))], rng.uniform(0.12, 0.29)
            at = (
                rng.uniform(0.03, 0.17) + height * glyph.width / glyph.height / 2,
                rng.uniform(0.03, 0.16) + height / 2,
            )
            self.stamp(glyph, at, height, rng.uniform(0.6, 1), 0)

    def variant_line(self) -> None:
        """A diagonal, or part of a thermometer or an arrow."""
        rng, draw = self.rng, ImageDraw.Draw(self.ink)
        x, y = self.left + CELL / 2, self.top + CELL / 2
        width, grey = (
            (rng.randint(1, 3), rng.randint(50, 230)) if self.chance(0.6) else (rng.randint(5, 20), rng.randint(30, 90))
        )
        ways = [(-1, -1), (1, 1), (1, -1), (-1, 1), (0, 1), (0, -1), (1, 0), (-1, 0)]
        for across, down in rng.choice([ways[:2], ways[2:4], ways[:4], rng.sample(ways, 2)]):
            dashed(draw, ((x, y), (x + 50 * across, y + 50 * down)), (5, rng.choice([0, 0, 3])), grey, width)
        if self.chance(0.15):
            draw.ellipse((x - 23, y - 23, x + 23, y + 23), grey if width > 3 else 0, grey)

    def pencil_marks(self, hand: bool, beside_digit: bool) -> None:
        rng = self.rng
        digits = sorted(rng.sample(range(1, 10), rng.choice([1, 1, 2, 2, 3, 3, 4, 5, 7, 9])))
        layout = "top" if beside_digit else rng.choice(["keypad", "keypad", "keypad", "middle", "top"])
        height, strength, pitch = rng.uniform(0.14, 0.26), rng.uniform(0.4, 1), rng.uniform(0.26, 0.33)
        digits = digits if layout == "keypad" else digits[:4]
        for i, digit in enumerate(digits):
            if layout == "keypad":
                at = (0.5 + pitch * ((digit - 1) % 3 - 1), 0.5 + pitch * ((digit - 1) // 3 - 1))
            elif layout == "middle":
                at = (0.5 + 0.8 * height * (i - (len(digits) - 1) / 2), 0.5)
            else:
                at = (0.16 + 0.22 * i, 0.19)
            glyph = self.by_hand(digit) if hand else self.face[str(digit)]
            self.stamp(glyph, at, height, strength, 0.1 if hand else 0)

    def backdrop(self) -> np.ndarray:
        """Lines, the neighbours' shades and an app's highlight, in the ink's units."""
        rng = self.rng
        image = Image.new("F", (CANVAS, CANVAS))
        draw = ImageDraw.Draw(image)
        left, top = self.left, self.top
        right, bottom = (edge + CELL + rng.gauss(0, 1.5) for edge in (left, top))
        thin, pale = rng.uniform(0.7, 2.6), rng.uniform(-0.2 if self.chance(0.15) else 0.1, 1)
        for side, edge in enumerate((left, top, right, bottom)):
            width, strength = (rng.uniform(2, 7), rng.uniform(0.6, 1.4)) if self.chance(0.3) else (thin, pale)
            beyond = (-99.0, edge) if side < 2 else (edge, 199.0)
            bands = [(beyond, rng.uniform(-0.5, 0.4))] if self.chance(0.15) else []
            for (start, end), shade in [*bands, ((edge - width / 2, edge + width / 2), strength)]:
                draw.rectangle((start, -9, end, 99) if side % 2 == 0 else (-9, start, 99, end), shade)
        if not self.photo and self.chance(0.18):
            inset = rng.uniform(0, 5)
            box = tuple(round(edge) for edge in (left + inset, top + inset, right - inset, bottom - inset))
            radius, shade = rng.choice([0, 4, 9, 40]), rng.uniform(0.2, 1)
            if self.chance(0.5):
                draw.rounded_rectangle(box, radius, outline=shade, width=rng.randint(1, 5))
            else:  # The paper is then the highlight's, and what is round it looks like ink or glare.
                mask = Image.new("L", image.size, 255)
                ImageDraw.Draw(mask).rounded_rectangle(box, radius, 0)
                image.paste(rng.choice([shade, -0.4 * shade]), mask=mask)
        return np.asarray(image)

    def blemishes(self) -> np.ndarray:
        """Print from the other side, creases and specks."""
        rng = self.rng
        other = Cell(self.sources, rng)
        for _ in range(rng.choice([1, 1, 1, 2, 4])):
            at = (rng.random(), rng.random()) if self.chance(0.45) else (rng.gauss(0.5, 0.1), 0.5)
            other.stamp(other.face[str(rng.randint(1, 9))], at, rng.uniform(0.25, 0.8), 1, 0.02)
        if self.chance(0.5):
            ImageDraw.Draw(other.ink).line([rng.uniform(-20, 84) for _ in range(4)], 255, rng.randint(1, 6))
        back = other.ink.transpose(Image.Transpose.FLIP_LEFT_RIGHT).filter(
            ImageFilter.GaussianBlur(rng.uniform(0.4, 2))
        )
        if self.chance(0.25):
            x, y, size = rng.uniform(0, 64), rng.uniform(0, 64), rng.uniform(1, 6)
            ImageDraw.Draw(self.ink).ellipse((x, y, x + size, y + size), rng.randint(60, 255))
        return np.asarray(back, np.float32) / 255 * rng.uniform(0.03, 0.33)

    def patch(self) -> np.ndarray:
        rng = self.rng
        faint = self.blemishes() if self.photo and self.chance(0.45) else 0
        ink = np.asarray(self.ink, np.float32) / 255
        ink = self.backdrop() * (1 - ink) + ink + faint
        contrast = rng.uniform(25, 130) if self.photo else rng.uniform(80, 130)
        grey = 190 - contrast * ink
        if self.photo:
            x, y = np.meshgrid(*[np.linspace(-1, 1, CANVAS)] * 2)
            angle = rng.uniform(0, 7)
            along = x * math.cos(angle) + y * math.sin(angle) + rng.uniform(-1, 1)
            depth = rng.uniform(0, 0.5 if self.chance(0.15) else 0.12)
            grey = grey + depth * contrast / 2 * np.tanh(along * rng.uniform(0.5, 7))
        blur = rng.choice([rng.uniform(0, 1.3), rng.uniform(0, 3.4)]) if self.photo else 0
        pixels = rng.choice([rng.randint(18, 40), rng.randint(30, 64)])
        image = captured(
            Image.fromarray(np.clip(grey, 0, 255).astype(np.uint8)), pixels, blur, 0.07 * contrast * self.photo, rng
        )
        patch = np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BILINEAR), np.float32)
        # What the blur leaves of a stroke of the usual width.
        usual = contrast * math.erf(1.8 / math.hypot(blur, 0.9)) * rng.uniform(0.75, 1.15)
        return normalised(patch, usual)


def make_cell(sources: Sources, rng: Random) -> tuple[np.ndarray, int, bool]:
    """A patch, its place in glyphs.SYMBOLS, and whether that is handwritten."""
    cell = Cell(sources, rng)
    digit = (
        0 if cell.chance(0.24) else rng.randint(1, 9) if cell.chance(0.76) else rng.randrange(10, len(glyphs.SYMBOLS))
    )
    hand = digit < 10 and cell.chance(0.55 if cell.photo else 0.08)
    if cell.chance(0.06):
        cell.variant_line()
    if cell.chance(0.2 if digit == 0 else 0.09):
        cell.cage()
    if cell.chance(0.55 if digit == 0 else 0.08 * hand):
        cell.pencil_marks(hand, beside_digit=digit > 0)
    if digit > 0:
        cell.write(digit, hand)
    return cell.patch(), digit, hand
