"""A cell as the network sees it. core/vision/cells.cpp does the same."""

import numpy as np

SIDE = 32
# The patch's side, in cells.
REACH = 1.1


def measure(grey: np.ndarray) -> tuple[float, float, float]:
    """The paper's grey, 1 for dark ink or -1 for light, and how far the ink is from the paper."""
    paper = float(np.median(grey[4:-4, 4:-4]))
    middle = np.sort(grey[6:-6, 6:-6], None)
    dark, light = paper - float(middle[11]), float(middle[-12]) - paper
    return (paper, -1, light) if light > 2.5 * dark else (paper, 1, dark)


def normalised(grey: np.ndarray, usual_contrast: float) -> np.ndarray:
    """In 64ths. Ink much fainter than the grid's digits stays faint."""
    paper, sign, contrast = measure(grey)
    ink = sign * (paper - grey) / max(contrast, 0.6 * usual_contrast, 8)
    return np.round(np.clip(ink, -1, 1.5) * 64).astype(np.int8)


def turned(patch: np.ndarray, way: int) -> np.ndarray:
    """One of the eight turns and reflections; 0 is none."""
    return np.rot90(patch.T if way >= 4 else patch, way)
