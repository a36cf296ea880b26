"""Made-up scraps of killers and other grids, from which the sums and the borders of cages are learnt."""

from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import glyphs
from capture import Point, captured, dashed
from cells import BORDER, CORNER, SIDE, in_64ths
from synthetic import Sources
from variants import outline

# A scrap is three cells square, with a margin. These are its pixels to a cell, as it is drawn.
CELLS, MARGIN, PITCH = 3, 0.25, 104
PAPER = 205
Place = tuple[int, int]
PLACES = [(x, y) for y in range(CELLS) for x in range(CELLS)]
# A patch, and its sum or 0.
Corner = tuple[np.ndarray, int]
# A patch, and whether a cage ends there, a dot or a letter lies on it, and a line crosses it.
Border = tuple[np.ndarray, tuple[bool, bool, bool]]


def pixel(x: float, y: float) -> Point:
    return (x + MARGIN) * PITCH, (y + MARGIN) * PITCH


class Scrap:
    def __init__(self, sources: Sources, rng: Random, plain_share: float) -> None:
        self.sources, self.rng = sources, rng
        self.photo = self.chance(0.4)
        self.contrast = rng.uniform(70, 190)
        self.outline = (
            "none" if self.chance(plain_share) else rng.choices(["dashed", "solid", "on lines"], [8, 1.2, 0.8])[0]
        )
        self.inset = 0 if self.outline == "on lines" else rng.triangular(0.035, 0.16, 0.07)
        self.sum_height = rng.triangular(0.1, 0.33, 0.17)
        self.image = Image.new("L", (round((CELLS + 2 * MARGIN) * PITCH),) * 2, PAPER)
        self.draw = ImageDraw.Draw(self.image)
        self.cage = self.random_cages()
        self.sums: dict[Place, int] = {}
        self.dots: set[tuple[Place, Place]] = set()
        self.crossings: set[tuple[Place, Place]] = set()

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def grey(self, strength: float) -> int:
        return round(min(255, max(0, PAPER - self.contrast * strength)))

    def random_cages(self) -> dict[Place, int]:
        """For the cells around the scrap too. 0 is no cage."""
        cage: dict[Place, int] = {}
        free = 0.3 * self.chance(0.1)
        for y in range(-1, CELLS + 1):
            for x in range(-1, CELLS + 1):
                earlier = [cage[each] for each in [(x - 1, y), (x, y - 1)] if each in cage]
                cage[x, y] = self.rng.choice(earlier) if earlier and self.chance(0.5) else len(cage) + 1
                if len(earlier) == 2 and self.chance(0.2):
                    cage[x, y] = cage[x - 1, y] = cage[x, y - 1]
        gone = {each for each in cage.values() if self.chance(free)}
        return {place: 0 if each in gone else each for place, each in cage.items()}

    def shade(self) -> None:
        rng = self.rng
        depth = rng.uniform(0.1, 0.5) * self.chance(0.3)
        shades = {each: rng.uniform(-0.1, 1) * depth for each in self.cage.values()}
        highlight = rng.uniform(0.04, 0.35) * self.chance(0.3)
        gap = rng.uniform(0.02, 0.06) * (self.outline == "none" and self.chance(0.15))
        if gap:
            self.image.paste(self.grey(rng.uniform(-0.3, 0.6)), (0, 0, *self.image.size))
        for (x, y), each in self.cage.items():
            box = [round(edge) for edge in (*pixel(x + gap, y + gap), *pixel(x + 1 - gap, y + 1 - gap))]
            self.draw.rounded_rectangle(
                box, round(2 * gap * PITCH), self.grey(shades[each] + highlight * self.chance(0.3))
            )

    def rule(self) -> None:
        rng = self.rng
        thin = (self.grey(rng.choice([rng.uniform(0.03, 0.4), rng.uniform(0.2, 1.1)])), rng.randint(1, 4))
        heavy = (self.grey(rng.uniform(0.4, 1.2)), rng.randint(2, 10))
        boxes, jigsaw = (rng.randrange(CELLS), rng.randrange(CELLS)), self.chance(0.1)
        for is_heavy in (False, True):
            for x, y in self.cage:
                for level, end in enumerate([(x, y + 1), (x + 1, y)]):
                    parted = self.cage[x, y] != self.cage.get((x - 1 + level, y - level))
                    wall = self.chance(0.4) if jigsaw else (x, y)[level] % CELLS == boxes[level]
                    if wall if is_heavy else not (parted and self.outline == "on lines" and thin[0] < PAPER - 50):
                        self.draw.line([pixel(x, y), pixel(*end)], *(heavy if is_heavy else thin))
        if self.chance(0.15):  # The grid ends here.
            self.draw.rectangle((0, 0, self.image.width, pixel(0, 0)[1] - 2), self.grey(rng.uniform(-0.3, 1.2)))
        if self.chance(0.15):
            self.draw.rectangle((0, 0, pixel(0, 0)[0] - 2, self.image.height), self.grey(rng.uniform(-0.3, 1.2)))

    def outline_cages(self) -> None:
        rng = self.rng
        on_lines = self.outline == "on lines"
        width = rng.randint(3, 6) if on_lines else rng.choice([1, 2, 2, 2, 3, 3, 4])
        dash = rng.uniform(5, 18) if on_lines else rng.choice([rng.uniform(2, 5), rng.uniform(3, 16)])
        gap = 0 if self.outline == "solid" else dash * rng.uniform(0.4, 1.3)
        ink = self.grey(rng.uniform(0.8 if on_lines else 0.55 if width == 1 else 0.3, 1.1))
        cages = [{place for place, each in self.cage.items() if each == own} for own in set(self.cage.values()) - {0}]
        for start, end in (
            sorted({side for cage in cages for side in outline(cage, self.inset)}) if self.outline != "none" else []
        ):
            dashed(self.draw, (pixel(*start), pixel(*end)), (dash, gap), ink, width)

    def stamp(self, glyph: Image.Image, at: Point, height: float, strength: float, stretch: float = 1) -> None:
        """`at` is its middle, in cells."""
        size = (max(1, round(glyph.width * stretch * height * PITCH / glyph.height)), round(height * PITCH))
        x, y = pixel(*at)
        mask = glyph.resize(size, Image.Resampling.BILINEAR)
        self.image.paste(self.grey(strength), (round(x - size[0] / 2), round(y - size[1] / 2)), mask)

    def write_sums(self, share: float) -> None:
        rng, height = self.rng, self.sum_height
        face = rng.choice(rng.choice(self.sources.printed if self.chance(0.95) else self.sources.slanted))
        clears = self.chance(0.55)
        left, top = (
            max(0.01, self.inset + (rng.uniform(-0.09, 0.05) if clears else rng.uniform(-0.01, 0.08))) for _ in range(2)
        )
        strength, stretch, rim = rng.uniform(0.55, 1.15), rng.uniform(0.8, 1.15), rng.uniform(0.005, 0.05)
        for x, y in PLACES:
            own = self.cage[x, y]
            may_head = own not in (self.cage[x - 1, y], self.cage[x, y - 1])
            if not self.chance(0.85 if may_head and share > 0 else share):
                continue
            total = self.sums[x, y] = rng.randint(1, 24 if self.chance(0.4) else glyphs.LARGEST_SUM)
            glyph = face[str(total)]
            aspect = height * glyph.width / glyph.height
            width = min(stretch * aspect, 0.57 - left)
            if clears:
                paper = self.image.getpixel([int(at) for at in pixel(x + 0.8, y + 0.25)])
                near = pixel(x + max(0.02, left - rim), y + max(0.02, top - rim))
                self.draw.rectangle((*near, *pixel(x + left + width + rim, y + top + height + rim)), paper)
            self.stamp(glyph, (x + left + width / 2, y + top + height / 2), height, strength, width / aspect)

    def fill_in(self) -> None:
        rng = self.rng
        scrawled = self.photo and self.chance(0.5)
        face = rng.choice(rng.choice(self.sources.handwritten if scrawled else self.sources.printed))
        digits, notes = rng.choice([0, 0.3, 0.9]), rng.choice([0, 0, 0.8])
        height, small, strength = rng.uniform(0.4, 0.78), rng.uniform(0.13, 0.22), rng.uniform(0.4, 1.1)
        # A killer's pencil marks keep clear of its sums.
        first = (
            (rng.uniform(0.25, 0.34), min(0.5, self.inset + self.sum_height + small / 2 + 0.04))
            if self.sums
            else (rng.uniform(0.15, 0.25),) * 2
        )
        for x, y in PLACES:
            if self.chance(digits):
                at = (x + rng.gauss(0.5, 0.025), y + rng.gauss(0.53, 0.025))
                if scrawled:
                    at = (x + rng.gauss(0.5, 0.1), y + rng.gauss(0.5, 0.08))
                self.stamp(face[str(rng.randint(1, 9))], at, height + 0.2 * scrawled, strength)
            elif self.chance(notes):
                for note in rng.sample(range(9), rng.randint(1, 9)):
                    at = (x + first[0] + note % 3 * (0.5 - first[0]), y + first[1] + note // 3 * (0.83 - first[1]) / 2)
                    self.stamp(face[str(note + 1)], at, small, strength)
        if not self.photo and self.chance(0.12):  # An app's cursor.
            x, y = rng.choice(PLACES)
            self.draw.rectangle(
                (*pixel(x, y), *pixel(x + 1, y + 1)), None, self.grey(rng.uniform(0.3, 0.9)), rng.randint(3, 9)
            )

    def neighbours(self, share: float) -> list[tuple[Place, Place]]:
        pairs = [((x, y), other) for x, y in PLACES for other in [(x - 1, y), (x, y - 1)] if other in PLACES]
        return [pair for pair in pairs if self.chance(share)]

    def draw_lines(self) -> None:
        rng = self.rng
        width, strength = rng.choice(
            [(rng.randint(2, 6), rng.uniform(0.35, 1)), (rng.randint(8, 38), rng.uniform(0.15, 0.6))]
        )
        self.crossings = set(self.neighbours(0.35 * self.chance(0.18)))
        lines = [*self.crossings, *([((-1, -1), (CELLS, CELLS))] if self.chance(0.05) else [])]
        for ends in lines:
            self.draw.line([pixel(x + 0.5, y + 0.5) for x, y in ends], self.grey(strength), width)

    def draw_dots(self) -> None:
        rng = self.rng
        self.dots = set(self.neighbours(0.4 * self.chance(0.15)))
        radius, letters = rng.uniform(0.07, 0.17), rng.choice(["", "", "XV", "<>"])
        face = rng.choice(rng.choice(self.sources.printed))
        for (x, y), (other_x, other_y) in self.dots:
            at = ((x + other_x + 1) / 2, (y + other_y + 1) / 2)
            box = (*pixel(at[0] - radius, at[1] - radius), *pixel(at[0] + radius, at[1] + radius))
            ink = self.grey(rng.uniform(0.7, 1.1))
            self.draw.ellipse(box, PAPER if letters else rng.choice([PAPER, ink]), PAPER if letters else ink, 2)
            if letters:
                self.stamp(face[rng.choice(letters)], at, 2 * radius + 0.04, 1)

    def wear(self) -> None:
        """Lines from the other side of the page, and uneven light."""
        rng = self.rng
        back = Image.new("L", self.image.size, 255)
        draw = ImageDraw.Draw(back)
        depth = round(self.contrast * rng.uniform(0.03, 0.2) * self.chance(0.4))
        x, y, width = rng.random(), rng.random(), rng.randint(3, 12)
        for line in range(-1, CELLS + 1):
            draw.line([pixel(x + line, -1), pixel(x + line, CELLS + 1)], 255 - depth, width)
            draw.line([pixel(-1, y + line), pixel(CELLS + 1, y + line)], 255 - depth, width)
        ends = [pixel(rng.uniform(-3, 6), rng.uniform(-3, 6)) for _ in range(3)]
        draw.polygon(ends, 255 - round(self.contrast * rng.uniform(0, 0.5) * self.chance(0.3)))
        self.image = ImageChops.multiply(self.image, back.filter(ImageFilter.BoxBlur(rng.uniform(1, 5))))

    def cut(self) -> tuple[list[Corner], list[Border]]:
        rng = self.rng
        least = max(26, 5.2 / self.sum_height)
        pitch = rng.choice([rng.uniform(least, 62), rng.uniform(least, PITCH)])
        blur = (
            self.sum_height * PITCH * (rng.uniform(0, 0.085) if self.photo else rng.uniform(0, 0.04) * self.chance(0.3))
        )
        # A puzzle without sums can be read from a much worse photo.
        blur = rng.uniform(0, 6) if self.photo and not self.sums else blur
        pixels = round(pitch * (CELLS + 2 * MARGIN))
        image = captured(self.image, pixels, blur, 0.045 * self.contrast * self.photo, rng)
        slip = 0.028 if self.photo or self.chance(0.2) else 0.014

        def patch(source: Image.Image, x: int, y: int, window: tuple[float, ...]) -> np.ndarray:
            zoom, moved = rng.uniform(0.9, 1.1), (x + MARGIN + rng.gauss(0, slip), y + MARGIN + rng.gauss(0, slip))
            box = [
                min(max(0, (moved[i % 2] + edge * zoom) / (CELLS + 2 * MARGIN)), 1) * pixels
                for i, edge in enumerate(window)
            ]
            grey = np.asarray(
                source.resize((SIDE, SIDE), Image.Resampling.BILINEAR, (box[0], box[1], box[2], box[3])), np.float32
            )
            ink: np.ndarray = np.sort(grey, None)[SIDE * SIDE // 2] - grey
            return ink

        corners = [patch(image, x, y, CORNER) for x, y in PLACES]
        usual = max(8, sorted(float(np.sort(each, None)[-31]) for each in corners)[6]) * rng.uniform(0.8, 1.25)
        flipped = image.transpose(Image.Transpose.TRANSPOSE)
        borders = []
        for pair in self.neighbours(1):
            (x, y), other = pair
            ink = patch(image, x, y, BORDER) if other[1] == y else patch(flipped, y, x, BORDER)
            wall = self.outline != "none" and self.cage[x, y] != self.cage[other]
            borders.append((in_64ths(ink / usual), (wall, pair in self.dots, pair in self.crossings)))
        return [
            (in_64ths(ink / usual), self.sums.get(place, 0)) for ink, place in zip(corners, PLACES, strict=True)
        ], borders


def make_scrap(sources: Sources, rng: Random) -> tuple[list[Corner], list[Border]]:
    scrap = Scrap(sources, rng, plain_share=0.27)
    scrap.shade()
    scrap.draw_lines()
    scrap.rule()
    scrap.outline_cages()
    # There are more sums than in a real killer, since they are what takes learning.
    scrap.write_sums(0 if scrap.outline == "none" and scrap.chance(0.5) else 0.6)
    scrap.fill_in()
    scrap.draw_dots()
    if scrap.photo:
        scrap.wear()
    return scrap.cut()
