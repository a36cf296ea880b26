"""What the made-up training pictures share."""

import io
import math
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

Point = tuple[float, float]


def dashed(
    draw: ImageDraw.ImageDraw, ends: tuple[Point, Point], pattern: Point, ink: int | tuple[int, ...], width: int
) -> None:
    """`pattern` is the length of a dash and of a gap."""
    (x, y), (far_x, far_y) = ends
    length = math.hypot(far_x - x, far_y - y)
    dash, gap = pattern if pattern[1] > 0 else (length, 1)
    for start in np.arange(0, length, dash + gap).tolist():
        shares = (start / length, min(max(start, start + dash - 1), length) / length)
        draw.line([(x + (far_x - x) * share, y + (far_y - y) * share) for share in shares], ink, width)


def captured(image: Image.Image, pixels: int, blur: float, most_noise: float, rng: Random) -> Image.Image:
    """A square grey picture as a camera or a screenshot gives it, with this many pixels to a side."""
    if blur > 0:
        image = image.filter(ImageFilter.GaussianBlur((blur * rng.uniform(0.7, 1.2), blur * rng.uniform(0.7, 1.2))))
    image = image.resize((pixels, pixels), Image.Resampling.BOX)
    if most_noise > 0:
        noise = np.random.default_rng(rng.getrandbits(32)).normal(0, rng.uniform(0, most_noise), image.size)
        image = Image.fromarray(np.clip(np.asarray(image) + noise, 0, 255).astype(np.uint8))
        if rng.random() < 0.3:
            image = image.filter(ImageFilter.UnsharpMask(rng.uniform(1, 3), rng.randint(40, 150), 0))
    if rng.random() < 0.5:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=rng.randint(35, 92))
        image = Image.open(file)
    return image
