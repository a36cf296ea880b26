#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "vision/reading.hpp"

// A picture to puzzles. The steps, by file:
//
// - tiles, lattice: four-sided patches between thin marks, grouped where they lie side by side.
// - survey, locate: their lines followed outward, and the squares of cells that fit them best.
// - mesh: a perspective, bent to the cells so that it follows a curved page.
// - borders: each line between two cells, with its weight, its colours and any outline or dot.
// - cages, sums: cells joined so that walls and sums agree best.
// - regions, drawings: boxes or a jigsaw, joined across the faintest lines first; diagonals.
// - glyphs, cells, pencil: the way up, the alphabet, and each cell's chances of each symbol.
// - ink, styles: the player's digits parted from the givens.
// - reading, proofread: the first set of rules that has one solution, and what is in doubt.
//
// The morphology and the connected components are our own. Leptonica's took three times as long in
// WebAssembly, and its warps do not follow a mesh.

namespace evodoku::vision {

/// A picture is shrunk to this before it is read.
constexpr int kLongestSide = 2048;

/// Why a picture of this size is refused, if it is. Ask before decoding it.
Failure check_picture_size(std::int64_t width, std::int64_t height);

struct Scan {
  /// Row by row. There is at least one.
  std::vector<Reading> puzzles;
  /// The largest and most central.
  std::size_t likeliest = 0;
};

/// Finds the puzzles in an opaque RGBA picture, or takes one to be within these corners, and reads
/// them.
Result<Scan> scan_picture(const Image& picture, const Networks& networks,
                          const std::optional<Corners>& corners = std::nullopt);

/// The grid alone, square, and brightened if it is dim.
Image straightened(const Image& picture, const Mesh& mesh);

}  // namespace evodoku::vision
