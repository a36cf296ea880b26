#pragma once

#include <cstdint>
#include <vector>

#include "vision/image.hpp"

namespace evodoku::vision {

/// How a grid's lines differ from its cells. `either` also takes a change of shade for a line.
enum class Lines : std::uint8_t { dark, light, either };

/// Which marks count: all, only those well above the noise, or all with their gaps closed.
enum class Marks : std::uint8_t { faint, bold, bridged };

/// A four-sided patch that thin marks enclose, and so perhaps a cell.
struct Tile {
  Point centre;
  /// Its sides. The second is clockwise of the first.
  Point across;
  Point down;
};

/// How far each pixel of a grey picture stands out from the paper, where it is part of a thin mark.
class ThinMarks {
 public:
  explicit ThinMarks(const Image& grey);

  /// The largest first.
  std::vector<Tile> tiles(Lines lines, Marks marks) const;

 private:
  Image dark_;
  Image light_;
  Image either_;
};

}  // namespace evodoku::vision
