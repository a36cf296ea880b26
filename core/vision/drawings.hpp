#pragma once

#include <string>
#include <vector>

#include "sudoku/rules.hpp"
#include "vision/borders.hpp"

namespace evodoku::vision {

/// Diagonals and Windoku's windows, drawn or shaded.
struct Extras {
  Rules clear;
  /// Those and any that are faint or partly hidden.
  Rules possible;
};

Extras find_extras(const Pyramid& picture, const Mesh& mesh, const Borders& borders);

/// What else lies on and across the lines, such as "dots or letters between cells".
std::vector<std::string> other_drawings(const Borders& borders);
bool has_outlines(const Borders& borders);

}  // namespace evodoku::vision
