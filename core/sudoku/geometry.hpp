#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "sudoku/constraints.hpp"
#include "sudoku/digits.hpp"
#include "sudoku/network.hpp"
#include "sudoku/rules.hpp"
#include "sudoku/wide_set.hpp"

namespace evodoku {

/// The sizes that have boxes, and those of them that are met most.
constexpr std::array<int, 15> kSizes = {4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25};
constexpr std::array<int, 6> kUsualSizes = {4, 6, 9, 12, 16, 25};

struct BoxShape {
  int rows = 3;
  int columns = 3;

  constexpr int size() const { return rows * columns; }
  bool operator==(const BoxShape&) const = default;
};

/// Up to 25x25.
std::span<const BoxShape> supported_shapes();
/// One of those, or a large one of up to 9x9.
bool is_supported(BoxShape shape);
/// The squarest shape with no more rows than columns, if the size is supported.
std::optional<BoxShape> default_shape(int size);
/// The same for a large size.
std::optional<BoxShape> large_shape(int size);
/// The size of a grid with this many cells, if it is supported and not large.
std::optional<int> size_for_cells(std::size_t cells);
/// Its usual shape, also for a large grid and for a jigsaw of 3, 5 or 7, whose shape is one row.
std::optional<BoxShape> shape_for_cells(std::size_t cells);
/// Reads "2x3": rows by columns.
Result<BoxShape> parse_shape(std::string_view text);
std::string to_string(BoxShape shape);

enum class UnitKind : std::uint8_t { row, column, box };

class Geometry;
using SharedGeometry = std::shared_ptr<const Geometry>;

/// A grid's units and rules. It never changes. Units are numbered rows first, then columns, then
/// boxes, which in a jigsaw are its regions.
class Geometry {
 public:
  /// Of plain Sudoku. The shape must come from one of the functions above.
  static const Geometry& of(BoxShape shape);
  /// The rules must be normalised and pass check_clues(). Uneven regions give way to the boxes.
  static SharedGeometry make(BoxShape shape, Rules rules);

  Geometry(BoxShape shape, Rules rules);

  const Rules& rules() const { return rules_; }
  bool is_plain() const { return rules_.empty(); }
  bool is_jigsaw() const { return jigsaw_; }
  bool has_only_units() const {
    return is_plain() || (jigsaw_ && rules_.back().rule == Rule::jigsaw);
  }
  /// What the rules add to the units.
  const Constraints& constraints() const { return constraints_; }
  /// Made when first asked for.
  const Network& network(bool leftovers = true) const;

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
  /// The other cells that cannot hold its digit. Not for a large grid.
  std::span<const Cell> peers(int cell) const {
    return {peers_.data() + first_peer_[cell], peers_.data() + first_peer_[cell + 1]};
  }

  bool share_a_unit(int cell, int other) const {
    const auto& [row, column, box] = units_of(cell);
    const auto& units = units_of(other);
    return units[0] == row || units[1] == column || units[2] == box;
  }
  /// Whether they are peers.
  bool sees(int cell, int other) const {
    return is_plain() ? cell != other && share_a_unit(cell, other)
                      : sees_[cell * cell_count() + other];
  }

  std::string cell_name(int cell) const { return evodoku::cell_name(cell, size_); }
  /// "row 1", "box 9".
  std::string unit_name(int unit) const;

 private:
  void find_peers();

  static std::span<const Cell> slice(std::span<const Cell> table, std::size_t row,
                                     std::size_t width) {
    return table.subspan(row * width, width);
  }

  BoxShape shape_;
  int size_;
  Rules rules_;
  bool jigsaw_;
  std::vector<Cell> unit_cells_;
  std::vector<std::array<std::uint8_t, 3>> cell_units_;
  Constraints constraints_;
  std::vector<Cell> peers_;
  std::vector<int> first_peer_;
  std::vector<bool> sees_;
  mutable std::array<std::once_flag, 2> network_once_;
  mutable std::array<std::optional<Network>, 2> networks_;
};

/// The digits that each unit holds.
std::vector<WideSet> digits_by_unit(const Geometry& geometry, GridView grid);

/// Why a jigsaw's regions cannot be the units of a grid of this size, if they cannot.
Failure check_regions(const Rules& rules, int size);

}  // namespace evodoku
