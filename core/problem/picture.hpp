#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace evodoku {

/// An individual as shapes in a square with sides of 1, apart from how they are drawn.
struct Picture {
  /// Colours by their part in the theme.
  enum class Ink : std::uint8_t { ink, muted, well, accent, second, alert };

  struct Area {
    double x = 0;
    double y = 0;
    double w = 1;
    double h = 1;

    Area inset(double share) const {
      return {x + w * share, y + h * share, w * (1 - 2 * share), h * (1 - 2 * share)};
    }
  };

  struct Shape {
    /// A disc or a ring is centred on x and y, and has radius w. A line goes from there to w and h.
    enum class Form : std::uint8_t { box, disc, ring, line, text };

    Form form = Form::box;
    Area area;
    Ink ink = Ink::ink;
    /// The gene that it stands for, if any. An inspector colours it to show where that came from.
    int gene = -1;
    /// As large as fits the area.
    std::string text{};
  };

  /// Heights from 0 to 1 in a square, row by row from the top.
  struct Relief {
    int side = 0;
    std::vector<float> heights;
  };

  /// Behind the shapes, if there is one. It is drawn afresh only when it is another object.
  std::shared_ptr<const Relief> relief{};
  std::vector<Shape> shapes{};
  /// How to read it, in a few words.
  std::string_view legend{};
};

/// The place of one of `count` tiles, in rows that are whole groups long and about fill the square.
/// Tiles are `aspect` times as tall as wide.
inline Picture::Area tile_of(int index, int count, int group = 1, double aspect = 1) {
  const int across =
      group * static_cast<int>(std::max(1.0, std::ceil(std::sqrt(count * aspect) / group - 0.25)));
  const int down = (count + across - 1) / across;
  const int row = index / across;
  const double width = std::min(1.0 / across, 1 / (down * aspect));
  return {0.5 + (index % across - std::min(across, count) / 2.0) * width,
          0.5 + (row - down / 2.0) * width * aspect, width, width * aspect};
}

}  // namespace evodoku
