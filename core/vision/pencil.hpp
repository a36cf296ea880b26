#pragma once

#include <span>

#include "vision/cells.hpp"
#include "vision/glyphs.hpp"

namespace evodoku::vision {

/// An app's digits are of one size, so a smaller one is a pencil mark. Where they are all small, so
/// is one among others.
void drop_pencil_marks(std::span<Opinion> opinions, std::span<const Glyph> glyphs, bool all_small);

}  // namespace evodoku::vision
