#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sudoku/sheet.hpp"

namespace evodoku {

struct BookletEntry {
  Sheet sheet;
  std::string title;
  /// Empty to leave it out.
  Grid solution{};
  /// A square of '0' and '1', row by row, or empty.
  std::string qr_code{};
};

enum class PaperSize : std::uint8_t { a4, letter };

constexpr int kMostOnAPage = 6;

/// An SVG for each sheet of paper: the puzzles, and then their solutions.
std::vector<std::string> write_booklet(std::span<const BookletEntry> entries, int on_a_page,
                                       PaperSize paper);

}  // namespace evodoku
