#include "vision/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

namespace evodoku::vision {
namespace {

/// From one tile to a neighbour, lines and all: -1, 0 or 1.
std::optional<int> step_of(float sides) {
  if (std::abs(sides) < 0.25F) return 0;
  if (std::abs(sides) < 0.9F || std::abs(sides) > 1.5F) return std::nullopt;
  return sides > 0 ? 1 : -1;
}

/// With its sides named as the model's are, if they are like those.
std::optional<Tile> aligned(Tile tile, const Tile& model) {
  for (int turn = 0; turn < 4; ++turn) {
    if ((tile.across - model.across).length() < 0.3F * model.across.length() &&
        (tile.down - model.down).length() < 0.3F * model.down.length())
      return tile;
    tile.across = std::exchange(tile.down, tile.across * -1);
  }
  return std::nullopt;
}

Lattice grow(std::span<const Tile> tiles, std::size_t seed, std::vector<bool>& used) {
  struct Member {
    Tile tile;
    std::pair<int, int> cell;
  };
  std::vector<Member> members = {{tiles[seed]}};
  std::set<std::pair<int, int>> taken = {{0, 0}};
  used[seed] = true;
  Lattice lattice;
  while (lattice.size() < members.size()) {
    const auto [from, cell] = members[lattice.size()];
    lattice.push_back({place_of(cell.first, cell.second), from.centre});
    const float area = from.across.cross(from.down);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      if (used[i]) continue;
      const Point away = tiles[i].centre - from.centre;
      const std::optional<int> across = step_of(away.cross(from.down) / area);
      const std::optional<int> down = step_of(from.across.cross(away) / area);
      const std::optional<Tile> next = across && down ? aligned(tiles[i], from) : std::nullopt;
      if (!next || !taken.insert({cell.first + *across, cell.second + *down}).second) continue;
      members.push_back({*next, {cell.first + *across, cell.second + *down}});
      used[i] = true;
    }
  }
  return lattice;
}

bool is_flat(const Lattice& lattice) {
  const auto all_at = [&](float Point::* axis) {
    return std::ranges::all_of(
        lattice, [&](const Anchor& each) { return each.place.*axis == lattice[0].place.*axis; });
  };
  return all_at(&Point::x) || all_at(&Point::y);
}

}  // namespace

std::vector<Lattice> find_lattices(std::span<const Tile> tiles) {
  std::vector<Lattice> lattices;
  std::vector<bool> used(tiles.size());
  for (std::size_t seed = 0; seed < tiles.size(); ++seed) {
    if (used[seed]) continue;
    Lattice lattice = grow(tiles, seed, used);
    if (lattice.size() >= 4 && !is_flat(lattice)) lattices.push_back(std::move(lattice));
  }
  std::ranges::stable_sort(lattices, std::ranges::greater{}, &Lattice::size);
  return lattices;
}

}  // namespace evodoku::vision
