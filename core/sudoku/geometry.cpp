#include "sudoku/geometry.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

// For each size, the default shape comes first.
constexpr std::array<BoxShape, 12> kShapes = {{
    {2, 2},
    {2, 3},
    {3, 2},
    {3, 3},
    {3, 4},
    {4, 3},
    {2, 6},
    {6, 2},
    {4, 4},
    {2, 8},
    {8, 2},
    {5, 5},
}};

}  // namespace

std::span<const BoxShape> supported_shapes() { return kShapes; }

bool is_supported(BoxShape shape) { return std::ranges::find(kShapes, shape) != kShapes.end(); }

std::optional<BoxShape> default_shape(int size) {
  for (const BoxShape shape : kShapes) {
    if (shape.size() == size) return shape;
  }
  return std::nullopt;
}

std::optional<int> size_for_cells(std::size_t cells) {
  for (const std::size_t size : kSizes) {
    if (size * size == cells) return static_cast<int>(size);
  }
  return std::nullopt;
}

Result<BoxShape> parse_shape(std::string_view text) {
  std::vector<std::string> names;
  for (const BoxShape shape : kShapes) {
    names.push_back(to_string(shape));
    if (names.back() == text) return shape;
  }
  return Error{"box must be " + list_in_words(names, "or") + " (rows by columns), not " +
               quote(text) + "."};
}

std::string to_string(BoxShape shape) {
  return std::to_string(shape.rows) + "x" + std::to_string(shape.columns);
}

const Geometry& Geometry::of(BoxShape shape) {
  static const std::vector<Geometry> all = [] {
    std::vector<Geometry> geometries;
    geometries.reserve(kShapes.size());
    for (const BoxShape each : kShapes) geometries.push_back(Geometry(each));
    return geometries;
  }();
  return all.at(std::ranges::find(kShapes, shape) - kShapes.begin());
}

Geometry::Geometry(BoxShape shape)
    : shape_(shape),
      size_(shape.size()),
      peer_count_(3 * size_ - shape.rows - shape.columns - 1),
      unit_cells_(static_cast<std::size_t>(unit_count()) * size_),
      cell_units_(cell_count()) {
  std::vector<int> filled(unit_count());
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int row = cell / size_;
    const int column = cell % size_;
    const int box = row / shape.rows * shape.rows + column / shape.columns;
    cell_units_[cell] = {static_cast<std::uint8_t>(unit_index(UnitKind::row, row)),
                         static_cast<std::uint8_t>(unit_index(UnitKind::column, column)),
                         static_cast<std::uint8_t>(unit_index(UnitKind::box, box))};
    for (const int index : cell_units_[cell]) {
      unit_cells_[index * size_ + filled[index]++] = static_cast<Cell>(cell);
    }
  }

  std::vector<int> last_seen_from(cell_count(), -1);
  for (int cell = 0; cell < cell_count(); ++cell) {
    last_seen_from[cell] = cell;
    for (const int index : units_of(cell)) {
      for (const Cell other : unit(index)) {
        if (std::exchange(last_seen_from[other], cell) != cell) peers_.push_back(other);
      }
    }
  }
}

std::string Geometry::cell_name(int cell) const {
  return "r" + std::to_string(cell / size_ + 1) + "c" + std::to_string(cell % size_ + 1);
}

std::string Geometry::unit_name(int unit) const {
  constexpr std::array<const char*, 3> kKinds = {"row ", "column ", "box "};
  return kKinds[unit / size_] + std::to_string(unit % size_ + 1);
}

}  // namespace evodoku
