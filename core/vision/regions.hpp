#pragma once

#include <optional>
#include <vector>

#include "sudoku/geometry.hpp"
#include "sudoku/misgiving.hpp"
#include "vision/borders.hpp"

namespace evodoku::vision {

struct Jigsaw {
  Rules rules;
  Misgivings misgivings;
  /// Whether its regions are all of the right size.
  bool even = false;
};

/// The regions that heavy lines or colours make, if those are not boxes.
std::optional<Jigsaw> find_jigsaw(const Borders& borders, int size);

/// Whether many of its heavy lines lie where these boxes have none.
bool has_stray_walls(const Borders& borders, BoxShape shape);

/// The shapes that its boxes may have, the likeliest first. There is one if the lines leave no
/// doubt.
std::vector<BoxShape> box_shapes(const Borders& borders, int size);

}  // namespace evodoku::vision
