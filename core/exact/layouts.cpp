#include "exact/layouts.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace evodoku {
namespace {

std::vector<std::array<int, 2>> edges_of(int size) {
  std::vector<std::array<int, 2>> edges;
  for (int cell = 0; cell < size * size; ++cell) {
    if (cell % size > 0) edges.push_back({cell - 1, cell});
    if (cell >= size) edges.push_back({cell - size, cell});
  }
  return edges;
}

/// The cells of its region that can be reached from this one. It wipes them from the map.
int flood(std::vector<int>& map, int size, int cell, int region) {
  if (cell < 0 || cell >= size * size || map[cell] != region) return 0;
  map[cell] = -1;
  int count = 1 + flood(map, size, cell - size, region);
  count += flood(map, size, cell + size, region);
  if (cell % size > 0) count += flood(map, size, cell - 1, region);
  if (cell % size < size - 1) count += flood(map, size, cell + 1, region);
  return count;
}

}  // namespace

Rules random_regions(BoxShape shape, Rng& rng) {
  const int size = shape.size();
  const Geometry& boxes = Geometry::of(shape);
  std::vector<int> map(boxes.cell_count());
  for (int cell = 0; cell < boxes.cell_count(); ++cell) map[cell] = boxes.units_of(cell)[2];
  const std::vector<std::array<int, 2>> edges = edges_of(size);
  for (int swaps = 0, tries = 0; swaps < 4 * size && tries < 2000 * size; ++tries) {
    // Two cells of neighbouring regions trade them.
    const auto [one, beside] = rng.pick(edges);
    const int other = rng.below(boxes.cell_count());
    if (map[other] != map[beside] || map[one] == map[other]) continue;
    std::swap(map[one], map[other]);
    std::vector<int> rest = map;
    if (flood(rest, size, one, map[one]) == size && flood(rest, size, other, map[other]) == size) {
      ++swaps;
    } else {
      std::swap(map[one], map[other]);
    }
  }
  return jigsaw_of(map);
}

CageJoiner::CageJoiner(Grid solution, int size, int largest, Rng& rng)
    : solution_(std::move(solution)),
      largest_(largest),
      cage_of_(solution_.size()),
      edges_(edges_of(size)) {
  std::iota(cage_of_.begin(), cage_of_.end(), 0);
  rng.shuffle(edges_);
}

std::optional<Rules> CageJoiner::propose() {
  while (next_ < 2 * edges_.size()) {
    const bool only_lone = next_ < edges_.size();
    const auto [a, b] = edges_[next_++ % edges_.size()];
    const auto first = std::ranges::count(cage_of_, cage_of_[a]);
    const auto second = std::ranges::count(cage_of_, cage_of_[b]);
    if (cage_of_[a] == cage_of_[b] || first + second > largest_ ||
        (only_lone ? first + second > 2 : std::min(first, second) > 1 && largest_ < 5))
      continue;
    proposed_ = cage_of_;
    std::ranges::replace(proposed_, cage_of_[b], cage_of_[a]);
    DigitSet digits = 0;
    for (std::size_t cell = 0; cell < proposed_.size(); ++cell)
      digits |= proposed_[cell] == cage_of_[a] ? only(solution_[cell]) : 0;
    if (std::popcount(digits) == first + second) return cages_of(proposed_);
  }
  return std::nullopt;
}

Rules CageJoiner::cages_of(const std::vector<int>& map) const {
  Rules cages = jigsaw_of(map);
  for (Clue& cage : cages) {
    cage.rule = Rule::killer;
    cage.values = {0};
    for (const Cell cell : cage.cells) cage.values[0] += solution_[cell];
  }
  return cages;
}

}  // namespace evodoku
