#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sudoku/rules.hpp"

// A variant's clues as players know them, for the canvas and for SVG. A cell is one unit wide.

namespace evodoku {

enum class Ink : std::uint8_t { text, paper, black, white, soft, grey, shade, blue, purple, green };

/// As 0xRRGGBB. Digits can be read on all from `grey` on.
std::uint32_t colour_of(Ink ink, bool dark);

struct Spot {
  float x = 0;
  float y = 0;
};

struct Shape {
  enum class Kind : std::uint8_t { line, dashes, disc, box, text };
  Kind kind = Kind::line;
  Ink ink = Ink::text;
  /// A line's corners, a box's two, or a centre.
  std::vector<Spot> spots;
  /// A line's width, a disc's diameter, or a text's em.
  float size = 0;
  std::string text{};
};

struct Drawing {
  /// Below the grid's lines, and above them. The digits come last.
  std::vector<Shape> under;
  std::vector<Shape> over;
};

Drawing drawing_of(const Rules& rules, int size);
/// The room that it needs around the grid.
float margin_for(const Rules& rules);

}  // namespace evodoku
