#include "sudoku/geometry.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

constexpr std::size_t kShapeCount = 38;

/// By size, and within that the squarest first.
constexpr auto kShapes = [] {
  std::array<BoxShape, kShapeCount> shapes;
  std::size_t count = 0;
  for (const int size : kSizes) {
    for (int rows = 5; rows > 1; --rows) {
      if (size % rows != 0 || rows * rows > size) continue;
      shapes.at(count++) = {rows, size / rows};
      if (rows * rows != size) shapes.at(count++) = {size / rows, rows};
    }
  }
  return shapes;
}();
static_assert(kShapes.back().size() == kMaxSize);

constexpr std::array<BoxShape, 3> kRowShapes = {{{1, 3}, {1, 5}, {1, 7}}};

constexpr int kLongestSide = 9;

}  // namespace

std::span<const BoxShape> supported_shapes() { return kShapes; }

bool is_supported(BoxShape shape) {
  if (std::min(shape.rows, shape.columns) > 0 && is_large(shape.size()))
    return std::max(shape.rows, shape.columns) <= kLongestSide;
  return std::ranges::find(kShapes, shape) != kShapes.end();
}

std::optional<BoxShape> large_shape(int size) {
  for (int rows = kLongestSide; is_large(size) && rows > 1; --rows) {
    const BoxShape shape = {rows, size / rows};
    if (shape.size() == size && rows <= shape.columns && is_supported(shape)) return shape;
  }
  return std::nullopt;
}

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

std::optional<BoxShape> shape_for_cells(std::size_t cells) {
  for (const BoxShape shape : kRowShapes) {
    if (std::cmp_equal(shape.size() * shape.size(), cells)) return shape;
  }
  for (int size = kMaxSize + 1; cells > kMaxCells && size <= kMaxLargeSize; ++size) {
    if (std::cmp_equal(size * size, cells)) return large_shape(size);
  }
  return default_shape(size_for_cells(cells).value_or(0));
}

Result<BoxShape> parse_shape(std::string_view text) {
  for (const std::span<const BoxShape> shapes :
       {supported_shapes(), std::span<const BoxShape>(kRowShapes)}) {
    for (const BoxShape shape : shapes) {
      if (to_string(shape) == text) return shape;
    }
  }
  if (text.size() == 3 && text[1] == 'x' && is_supported({text[0] - '0', text[2] - '0'}) &&
      is_digit(text[0]) && is_digit(text[2]))
    return BoxShape{text[0] - '0', text[2] - '0'};
  return Error{
      "box must be rows by columns, such as 2x3, each at least 2, and up to 9x9 or 25 cells, not " +
      quote(text) + "."};
}

std::string to_string(BoxShape shape) {
  return std::to_string(shape.rows) + "x" + std::to_string(shape.columns);
}

std::vector<WideSet> digits_by_unit(const Geometry& geometry, GridView grid) {
  std::vector<WideSet> digits(geometry.unit_count());
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    for (const int unit : geometry.units_of(cell)) digits[unit] |= WideSet::of_digit(grid[cell]);
  }
  return digits;
}

Failure check_regions(const Rules& rules, int size) {
  if (!has_rule(rules, Rule::jigsaw)) return std::nullopt;
  if (has_rule(rules, Rule::disjoint_groups))
    return Error{"The rule disjoint-groups needs boxes, and a jigsaw has none."};
  for (const Clue& region : rules) {
    if (region.rule != Rule::jigsaw || std::ssize(region.cells) == size) continue;
    return Error{capitalised(clue_in_words(region, size)) + " has " +
                 count_of(region.cells.size(), "cell") + ", but each needs " +
                 std::to_string(size) + "."};
  }
  const std::vector<int> map = region_map(rules, size);
  if (const auto left = std::ranges::find(map, -1); left != map.end())
    return Error{"The cell " + cell_name(static_cast<int>(left - map.begin()), size) +
                 " is in no region."};
  if (std::ranges::count(rules, Rule::jigsaw, &Clue::rule) > size)
    return Error{"Two regions overlap."};
  return std::nullopt;
}

const Geometry& Geometry::of(BoxShape shape) {
  struct Slot {
    std::once_flag once;
    std::unique_ptr<const Geometry> geometry;
  };
  static std::array<std::array<Slot, kMaxSize / 2 + 1>, kMaxSize / 2 + 1> all;
  Slot& slot = all.at(shape.rows).at(shape.columns);
  std::call_once(slot.once, [&] { slot.geometry = std::make_unique<Geometry>(shape, Rules()); });
  return *slot.geometry;
}

SharedGeometry Geometry::make(BoxShape shape, Rules rules) {
  // A plain one lasts for good, so copies of its pointer need not be counted.
  if (rules.empty()) return {SharedGeometry(), &of(shape)};
  return std::make_shared<const Geometry>(shape, std::move(rules));
}

const Network& Geometry::network(bool leftovers) const {
  const int which = leftovers ? 1 : 0;
  std::call_once(network_once_[which], [&] { networks_[which].emplace(*this, leftovers); });
  return *networks_[which];
}

Geometry::Geometry(BoxShape shape, Rules rules)
    : shape_(shape),
      size_(shape.size()),
      rules_(std::move(rules)),
      jigsaw_(has_rule(rules_, Rule::jigsaw) && !check_regions(rules_, size_)),
      unit_cells_(static_cast<std::size_t>(unit_count()) * size_),
      cell_units_(cell_count()) {
  const std::vector<int> regions = region_map(rules_, size_);
  std::vector<int> filled(unit_count());
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int row = cell / size_;
    const int column = cell % size_;
    const int box =
        jigsaw_ ? regions[cell] : row / shape.rows * shape.rows + column / shape.columns;
    cell_units_[cell] = {static_cast<std::uint8_t>(unit_index(UnitKind::row, row)),
                         static_cast<std::uint8_t>(unit_index(UnitKind::column, column)),
                         static_cast<std::uint8_t>(unit_index(UnitKind::box, box))};
    for (const int index : cell_units_[cell]) {
      unit_cells_[index * size_ + filled[index]++] = static_cast<Cell>(cell);
    }
  }
  constraints_ = Builder::constraints_of(*this);
  if (!is_large(size_)) find_peers();
}

void Geometry::find_peers() {
  std::vector<std::vector<std::span<const Cell>>> groups_of(cell_count());
  for (const Constraints::Group& group : constraints_.groups) {
    for (const Cell cell : group.cells) groups_of[cell].emplace_back(group.cells);
  }
  sees_.resize(is_plain() ? 0 : static_cast<std::size_t>(cell_count()) * cell_count());
  std::vector<int> last_seen_from(cell_count(), -1);
  first_peer_.push_back(0);
  for (int cell = 0; cell < cell_count(); ++cell) {
    last_seen_from[cell] = cell;
    const auto add = [&](std::span<const Cell> others) {
      for (const Cell other : others) {
        if (std::exchange(last_seen_from[other], cell) == cell) continue;
        peers_.push_back(other);
        if (!is_plain()) sees_[cell * cell_count() + other] = true;
      }
    };
    for (const int index : units_of(cell)) add(unit(index));
    std::ranges::for_each(groups_of[cell], add);
    first_peer_.push_back(static_cast<int>(peers_.size()));
  }
}

std::string Geometry::unit_name(int unit) const {
  const std::array kinds = {"row ", "column ", jigsaw_ ? "region " : "box "};
  return kinds[unit / size_] + std::to_string(unit % size_ + 1);
}

}  // namespace evodoku
