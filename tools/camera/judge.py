"""Reads pictures with the command line, and counts how many it gets right.

python tools/camera/judge.py PICTURE_OR_DESC...

Each picture has a .dat file: two lines of notes, then the digits. A second grid there is the player's.
A second line that ends in "_" is a variant's rules, as in a link.
A picture in a folder called "mixed" has its givens in the file of the same name in "images".
"""

import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

EVODOKU = Path(__file__).parents[2] / "build/native/evodoku"


def lines_beside(picture: Path) -> list[str]:
    return picture.with_suffix(".dat").read_text().splitlines()


def digits_beside(picture: Path) -> str:
    return "".join("".join(lines_beside(picture)[2:]).split())


def truth_of(picture: Path) -> tuple[str | None, str]:
    """The givens if they are known, and all the digits."""
    digits = digits_beside(picture)
    if len(digits) not in (16, 36, 81, 144, 256):
        givens, entries = digits[: len(digits) // 2], digits[len(digits) // 2 :]
        return givens, "".join(map(max, givens, entries))
    unmarked = picture.parents[1] / "images" / picture.name
    if picture.parent.name == "mixed" and unmarked.exists():
        return digits_beside(unmarked), digits
    return (None if picture.parent.name.startswith("mixed") else digits), digits


def judge(picture: Path) -> tuple[Counter[str], float]:
    start = time.perf_counter()
    record = json.loads(subprocess.run([EVODOKU, "check", picture, "--json"], capture_output=True, check=False).stdout)
    seconds = time.perf_counter() - start
    givens, digits = truth_of(picture)
    if len(record["puzzle"]) != len(digits):
        print(picture, record.get("error", "was read at the wrong size"))
        return Counter(["refused" if not record["puzzle"] else "wrong, at another size"]), seconds

    size = round(len(digits) ** 0.5)
    read, mine = (record[field].replace(".", "0") for field in ("puzzle", "entries"))
    wrong = {
        f"r{cell // size + 1}c{cell % size + 1}": f"{digit} as {read[cell]}/{mine[cell]}"
        for cell, digit in enumerate(digits)
        if max(read[cell], mine[cell]) != digit or (givens is not None and read[cell] != givens[cell])
    }
    note, code = lines_beside(picture)[1], record.get("code", "")
    rules, read_rules = note if note.endswith("_") else "", code[: code.rfind("_") + 1]
    if rules != read_rules:
        wrong["rules"] = read_rules
    if wrong:
        print(picture, wrong, "doubts:", *record["doubtful"])
    is_doubted = record["doubtful"] or record.get("solutions") != "one"
    outcome = f"{'wrong' if wrong else 'right'}, with {'a doubt' if is_doubted else 'no doubt shown'}"
    return Counter({outcome: 1, "plain, taken for a variant": bool(read_rules and not rules)}), seconds


def main() -> None:
    pictures: list[Path] = []
    for path in map(Path, sys.argv[1:]):
        pictures += [path.parents[1] / line for line in path.read_text().split()] if path.suffix == ".desc" else [path]
    with ThreadPoolExecutor(2) as pool:
        counts, times = zip(*pool.map(judge, pictures), strict=True)
    print(f"{len(pictures)} pictures, median {statistics.median(times):.2f} s, longest {max(times):.2f} s")
    for name, count in sorted(sum(counts, Counter()).items()):
        print(f"{count:6} {name}")


if __name__ == "__main__":
    main()
