#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "sudoku/digits.hpp"

namespace evodoku {

constexpr std::array<int, 6> kSizes = {4, 6, 9, 12, 16, 25};

/// A cell's index, row by row.
using Cell = std::uint16_t;

struct BoxShape {
  int rows = 3;
  int columns = 3;

  constexpr int size() const { return rows * columns; }
  bool operator==(const BoxShape&) const = default;
};

std::span<const BoxShape> supported_shapes();
bool is_supported(BoxShape shape);
/// The squarest shape with no more rows than columns, if the size is supported.
std::optional<BoxShape> default_shape(int size);
/// The size of a grid with this many cells, if it is supported.
std::optional<int> size_for_cells(std::size_t cells);
/// Reads "2x3": rows by columns.
Result<BoxShape> parse_shape(std::string_view text);
std::string to_string(BoxShape shape);

enum class UnitKind : std::uint8_t { row, column, box };

/// Which cells must differ. Units are numbered rows first, then columns, then boxes.
class Geometry {
 public:
  /// The shared, immutable geometry of a supported shape.
  static const Geometry& of(BoxShape shape);

  BoxShape shape() const { return shape_; }
  int size() const { return size_; }
  int cell_count() const { return size_ * size_; }
  int unit_count() const { return 3 * size_; }

  int unit_index(UnitKind kind, int n) const { return static_cast<int>(kind) * size_ + n; }
  UnitKind kind_of(int unit) const { return static_cast<UnitKind>(unit / size_); }

  std::span<const Cell> unit(int index) const { return slice(unit_cells_, index, size_); }
  /// The cells of all units of one kind, unit after unit.
  std::span<const Cell> units(UnitKind kind) const {
    return slice(unit_cells_, static_cast<std::size_t>(kind), cell_count());
  }
  /// The cell's row, column and box.
  const std::array<std::uint8_t, 3>& units_of(int cell) const { return cell_units_[cell]; }
  /// The other cells of those three units.
  std::span<const Cell> peers(int cell) const { return slice(peers_, cell, peer_count_); }

  /// Whether they are peers.
  bool sees(int cell, int other) const {
    const auto& [row, column, box] = units_of(cell);
    const auto& units = units_of(other);
    return cell != other && (units[0] == row || units[1] == column || units[2] == box);
  }

  /// "r1c3".
  std::string cell_name(int cell) const;
  /// "row 1", "box 9".
  std::string unit_name(int unit) const;

 private:
  explicit Geometry(BoxShape shape);

  static std::span<const Cell> slice(std::span<const Cell> table, std::size_t row,
                                     std::size_t width) {
    return table.subspan(row * width, width);
  }

  BoxShape shape_;
  int size_;
  int peer_count_;
  std::vector<Cell> unit_cells_;
  std::vector<std::array<std::uint8_t, 3>> cell_units_;
  std::vector<Cell> peers_;
};

}  // namespace evodoku
