"""Wicht and Hennebert's photographs of newspapers, from a copy of wichtounet/sudoku_dataset."""

import csv
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from cells import BORDER, CORNER, REACH, SIDE, in_64ths, measure, normalised


def listed(dataset: Path, name: str) -> list[Path]:
    return [dataset / line for line in (dataset / "datasets" / f"{name}.desc").read_text().split()]


def digits_of(photo: Path) -> str:
    return "".join("".join(photo.with_suffix(".dat").read_text().splitlines()[2:]).split())


def for_training(dataset: Path) -> list[Path]:
    """Many training photographs show a puzzle of the test set. Those are left out."""
    tested = {digits_of(photo) for photo in listed(dataset, "v2_test")}
    return [photo for photo in listed(dataset, "v2_train") if digits_of(photo) not in tested]


def straightened(photo: Path, corners: np.ndarray) -> Image.Image:
    """With cells of 64 pixels, and a margin of one cell."""
    rows = []
    for (u, v), (x, y) in zip([(64, 64), (640, 64), (640, 640), (64, 640)], corners, strict=True):
        rows += [[u, v, 1, 0, 0, 0, -x * u, -x * v], [0, 0, 0, u, v, 1, -y * u, -y * v]]
    mapping = np.linalg.solve(np.array(rows), corners.flatten()).tolist()
    image = ImageOps.exif_transpose(Image.open(photo)).convert("L")
    paper = int(np.median(np.asarray(image)))
    return image.transform((704, 704), Image.Transform.PERSPECTIVE, mapping, Image.Resampling.BICUBIC, fillcolor=paper)


def patches_of(grid: Image.Image, rng: Random) -> list[np.ndarray]:
    grid = grid.filter(ImageFilter.GaussianBlur(rng.choice([0, 0, rng.uniform(0, 1.5)])))
    greys = []
    for cell in range(81):
        x, y = (64 * (index + 1.5) + min(6, max(-6, rng.gauss(0, 2))) for index in (cell % 9, cell // 9))
        across, down = (32 * REACH * rng.uniform(0.9, 1.12) for _ in range(2))
        box = (x - across, y - down, x + across, y + down)
        greys.append(np.asarray(grid.resize((SIDE, SIDE), Image.Resampling.BILINEAR, box), np.float32))
    usual = sorted(measure(grey)[2] for grey in greys)[-10]
    return [normalised(grey, usual) for grey in greys]


def fits(patches: list[np.ndarray], digits: str) -> bool:
    """Whether the ink is where the digits are. A few outlines are off, or of a page that curves."""
    inked = [bool((patch[10:-10, 10:-10] > 32).sum() > 8) for patch in patches]
    return sum(ink != (digit != "0") for ink, digit in zip(inked, digits, strict=True)) <= 2


def training_grids(dataset: Path, rng: Random) -> Iterator[tuple[Image.Image, str]]:
    with (dataset / "outlines_sorted.csv").open() as file:
        outlines = {Path(row[0]).name: row[1:] for row in csv.reader(file)}
    for photo in for_training(dataset):
        if photo.name not in outlines:
            continue
        corners = np.array(outlines[photo.name], float).reshape(4, 2)
        grid = straightened(photo, corners)
        if fits(patches_of(grid, rng), digits_of(photo)):
            yield grid, digits_of(photo)


def training_cells(dataset: Path, rng: Random) -> Iterator[tuple[np.ndarray, int, bool]]:
    for grid, digits in training_grids(dataset, rng):
        for _ in range(12):
            for patch, digit in zip(patches_of(grid, rng), digits, strict=True):
                yield patch, int(digit), False


def training_borders(dataset: Path, rng: Random) -> Iterator[np.ndarray]:
    """They are all plain."""

    def ink(grid: Image.Image, x: int, y: int, window: tuple[float, ...]) -> np.ndarray:
        left, top, right, bottom = (64 * ((x, y)[i % 2] + 1 + edge) + rng.gauss(0, 1) for i, edge in enumerate(window))
        grey = np.asarray(grid.resize((SIDE, SIDE), Image.Resampling.BILINEAR, (left, top, right, bottom)), np.float32)
        return np.asarray(np.median(grey) - grey)

    for grid, _ in training_grids(dataset, rng):
        darkest = [np.sort(ink(grid, cell % 9, cell // 9, CORNER), None)[-31] for cell in range(81)]
        usual = max(8, float(np.quantile(darkest, 0.75)))
        for way in Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_180, Image.Transpose.TRANSPOSE:
            turned = grid.transpose(way)
            yield from (in_64ths(ink(turned, x, y, BORDER) / usual) for y in range(9) for x in range(1, 9))
