#pragma once

#include <array>
#include <string>
#include <vector>

#include "genome/layout.hpp"

// What a grid's score and a population are made of.

namespace evodoku {

/// The score's parts from rows, from columns and from boxes.
std::array<int, 3> score_by_kind(const Geometry& geometry, GridView grid);

/// "Rows 81 + columns 70 + boxes 75 - killer 3 = 223", with a term for each rule of a variant.
std::string score_in_words(const Geometry& geometry, GridView grid);

/// "Column 4 has 7 different digits: 3 and 8 are repeated, and 1 and 5 are missing."
std::string unit_in_words(const Puzzle& puzzle, GridView grid, int unit);

/// By digit, how many individuals hold it in this cell.
std::vector<int> digits_in_cell(const Layout& layout, const Population& population, int cell);

/// The cells whose digit in `solution` no individual holds.
std::vector<int> extinct_cells(const Layout& layout, const Population& population,
                               GridView solution);

/// Individuals counted in at most `most_bins` equal ranges of fitness.
struct Histogram {
  ga::Fitness lowest = 0;
  ga::Fitness bin_width = 1;
  std::vector<int> counts;
};

Histogram histogram_of(const Population& population, int most_bins);

}  // namespace evodoku
