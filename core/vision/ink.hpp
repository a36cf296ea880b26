#pragma once

#include <span>
#include <vector>

#include "vision/cells.hpp"
#include "vision/glyphs.hpp"
#include "vision/swatches.hpp"

namespace evodoku::vision {

/// For each cell, the chance that its digit is the player's and not a given. That goes by the hand,
/// by the colour of the ink and, in an app, by the shade of the cell and the weight of the font.
/// A killer needs few givens, or none.
std::vector<float> players_chances(std::vector<Swatch> swatches, std::span<const Opinion> opinions,
                                   std::span<const Glyph> glyphs, bool killer);

}  // namespace evodoku::vision
