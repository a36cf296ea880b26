"""Pictures of digits, numbers and letters: white ink on black, cropped to the ink."""

from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

FONTS = Path("/usr/share/fonts")

# Patterns under FONTS, from Debian's fonts- packages adf-gillius, adf-universalis, b612, comfortaa,
# dejavu-core, firacode, freefont-ttf, inconsolata, inter, jura, lato, league-spartan, liberation2,
# linuxlibertine, ocr-b, oldstandard, open-sans, paratype, play, quicksand, roboto-slab,
# roboto-unhinted, urw-base35 and vollkorn.
PRINTED = [
    "truetype/adf/*", "truetype/comfortaa/*", "truetype/dejavu/*S[ae]*", "truetype/firacode/*",
    "truetype/fonts-oldstandard/*", "truetype/freefont/*", "truetype/inconsolata/*",
    "truetype/lato/*", "truetype/liberation2/*", "truetype/open-sans/*", "truetype/paratype/*",
    "truetype/quicksand/*", "truetype/roboto/**/*", "truetype/vollkorn/*", "opentype/b612/*",
    "opentype/inter/*", "opentype/jura/*", "opentype/league-spartan/*", "opentype/ocr-b/OCRB.*",
    "opentype/linux-libertine/*_R*", "opentype/roboto/**/*", "opentype/urw-base35/Nimbus*",
    "opentype/urw-base35/URW*", "opentype/urw-base35/[CP]05*", "truetype/play/*",
]  # fmt: skip
# From breip, bwht, dkg-handwriting, humor-sans, kristi, rufscript, sjfonts and tomsontalks.
HANDWRITTEN = [
    "truetype/breip/*", "truetype/fifthhorseman/*", "truetype/humor-sans/*", "truetype/kristi/*",
    "truetype/rufscript/*", "truetype/sjfonts/*", "truetype/tomsontalks/*", "opentype/bwht/*",
]  # fmt: skip
# Kept out of training, for the made-up test pictures. From cabin, cantarell, clear-sans,
# crosextra-caladea, crosextra-carlito, karla, manrope, oxygen and sil-charis.
HELD_OUT = [
    "truetype/charis/*", "truetype/clear-sans/*", "truetype/crosextra/*", "truetype/karla/*",
    "truetype/manrope/*", "truetype/oxygen/*", "opentype/cabin/*", "opentype/cantarell/*",
]  # fmt: skip

# What a cell may hold, in the order of the digit network's outputs.
SYMBOLS = ["", *map(str, range(1, 17)), "0", *"ABCDEFGHIJKLMNOP"]
LARGEST_SUM = 45

# A font's numbers and letters.
Face = dict[str, Image.Image]


def font_files(pattern: str, slanted: bool = False) -> list[Path]:
    unwanted = ["hairline", *([] if slanted else ["ital", "obli", "bdit", "_ri", "bi."])]
    files = sorted(path for path in FONTS.glob(pattern) if path.suffix in (".ttf", ".otf"))
    if not files:
        raise SystemExit(f"No font matches {FONTS / pattern}.")
    return [path for path in files if not any(word in path.name.lower() for word in unwanted)]


def cropped(image: Image.Image) -> Image.Image:
    return image.crop(image.getbbox())


def face_of(path: Path) -> Face:
    font = ImageFont.truetype(path, 72)
    face = {}
    for text in {*SYMBOLS[1:], *"abcdefgXV<>", *map(str, range(LARGEST_SUM + 1))}:
        image = Image.new("L", (160, 160))
        ImageDraw.Draw(image).text((80, 80), text, 255, font, anchor="mm")
        face[text] = cropped(image)
    return face


def families(patterns: list[str], slanted: bool = False) -> list[list[Face]]:
    return [[face_of(path) for path in font_files(pattern, slanted)] for pattern in patterns]


def mnist(folder: Path) -> list[np.ndarray]:
    """Its training images, by digit from 1."""
    images = np.fromfile(folder / "train-images-idx3-ubyte", np.uint8, offset=16)
    labels = np.fromfile(folder / "train-labels-idx1-ubyte", np.uint8, offset=8)
    return [images.reshape(-1, 28, 28)[labels == digit] for digit in range(1, 10)]


# MNIST is American. These add the ways of other countries, such as the long flag of a 1 and the bar
# of a 7. Each stroke is a curve through points "xy", from 00 at the top left to 99.
STROKES = [
    ["50 59", "14 60|60 69", "05 33 60|60 65 79", "32 50|50 59", "23 50|50 59|29 89", "60 49"],
    ["12 40 72 55 19|19 99", "12 40 71 65 29 08 26 58 98", "11 50 72 19|19 58 99"],
    ["11 50 72 44|44 86 59 18", "10 80|80 34|34 75 68 39 08", "21 50 71 34|34 75 78 39 18"],
    ["40 06|06 96|63 69", "20 15|15 85|70 79", "60 06|06 96|60 69", "40 15 36 75|73 69"],
    ["80 20|20 14|14 54 86 59 18", "30 24|24 65 68 39 18|30 90", "90 31 23 65 68 39 08"],
    ["70 32 16 39 78 75 45 17", "60 23 17 49 87 65 37", "81 50 23 17 49 77 55 26"],
    ["10 80|80 39|25 85", "10 80|80 49", "12 10|10 80|80 49|35 85", "01 30 51 80|80 55 49|25 95"],
    ["71 40 12 44 77 49 17 44 71", "50 22 44 72 50|44 17 49 87 44", "80 40 22 66 49 17 44 81"],
    ["71 40 12 34 72|70 76 59 18", "71 40 12 34 71|71 69", "81 50 22 44 82|81 75 49", "71 30 13 44 71|71 77 49 28"],
]  # fmt: skip


def curve_through(points: np.ndarray) -> np.ndarray:
    """Catmull-Rom."""
    padded = np.vstack([points[0], points, points[-1]])
    t = np.linspace(0, 1, 7)[:, None, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    curve = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return curve.transpose(1, 0, 2).reshape(-1, 2)


def penned(digit: int, rng: Random) -> Image.Image:
    image = Image.new("L", (150, 150))
    width, stretch = rng.randint(5, 13), rng.uniform(5, 9)
    moved: dict[str, tuple[float, float]] = {}
    for stroke in rng.choice(STROKES[digit - 1]).split("|"):
        points = [
            moved.setdefault(xy, (int(xy[0]) + rng.gauss(0, 0.5), int(xy[1]) + rng.gauss(0, 0.4)))
            for xy in stroke.split()
        ]
        curve = curve_through(np.array(points)) * (stretch, 10) + 30
        ImageDraw.Draw(image).line(curve.flatten().tolist(), rng.randint(200, 255), width, "curve")
    return cropped(image)
