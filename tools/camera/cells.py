"""The patches that the networks see. core/vision/patches.cpp cuts the same."""

import numpy as np

SIDE = 32
# The side of a digit's patch, in cells.
REACH = 1.1
# Left, top, right and bottom, in cells from a cell's top left corner. The second is about its left side.
CORNER = (-0.06, -0.06, 0.6, 0.48)
BORDER = (-0.32, 0.0, 0.32, 1.0)


def measure(grey: np.ndarray) -> tuple[float, float, float]:
    """The paper's grey, 1 for dark ink or -1 for light, and how far the ink is from the paper."""
    paper = float(np.median(grey[4:-4, 4:-4]))
    middle = np.sort(grey[6:-6, 6:-6], None)
    dark, light = paper - float(middle[11]), float(middle[-12]) - paper
    return (paper, -1, light) if light > 2.5 * dark else (paper, 1, dark)


def in_64ths(ink: np.ndarray) -> np.ndarray:
    return np.round(np.clip(ink, -1, 1.5) * 64).astype(np.int8)


def normalised(grey: np.ndarray, usual_contrast: float) -> np.ndarray:
    """A digit's patch. Ink much fainter than the grid's digits stays faint."""
    paper, sign, contrast = measure(grey)
    return in_64ths(sign * (paper - grey) / max(contrast, 0.6 * usual_contrast, 8))


def turned(patch: np.ndarray, way: int) -> np.ndarray:
    """One of the eight turns and reflections; 0 is none."""
    return np.rot90(patch.T if way >= 4 else patch, way)
