#include "ga/structure.hpp"

#include <algorithm>

namespace evodoku::ga {
namespace {

struct Offset {
  int across;
  int down;
};

/// Nearest first.
constexpr std::array<Offset, Torus::kMostNeighbours> kOffsets = {{
    {1, 0}, {-1, 0}, {0, 1},  {0, -1},  {1, 1}, {-1, 1}, {1, -1}, {-1, -1},
    {2, 0}, {-2, 0}, {0, 2},  {0, -2},  {2, 1}, {-2, 1}, {2, -1}, {-2, -1},
    {1, 2}, {-1, 2}, {1, -2}, {-1, -2}, {2, 2}, {-2, 2}, {2, -2}, {-2, -2},
}};

int wrapped(int position, int length) { return (position + 2 * length) % length; }

}  // namespace

Torus::Torus(int places) : places_(places) {
  while (width_ * width_ < places) ++width_;
}

std::span<int> Torus::neighbours(int place, int count, Neighbours& room) const {
  const int x = place % width_;
  const int y = place / width_;
  const int reach = count > 8 ? 2 : 1;
  const bool inland =
      std::min(x, y) >= reach && x + reach < width_ && place + reach * (width_ + 1) < places_;
  int found = 0;
  for (const auto [across, down] : std::span(kOffsets).first(count)) {
    if (inland) {
      room[found++] = place + down * width_ + across;
      continue;
    }
    // The last row may be short, so each row and column wraps at its own length.
    const int row = wrapped(y + down, (places_ - x + width_ - 1) / width_);
    const int other = row * width_ + wrapped(x + across, std::min(width_, places_ - row * width_));
    if (other != place && std::ranges::count(std::span(room).first(found), other) == 0)
      room[found++] = other;
  }
  return std::span(room).first(found);
}

Islands::Islands(int places, int count)
    : places_(places),
      count_(std::min(count, places)),
      ranks_(count_ > 1 ? places : 0),
      sizes_(count_) {}

Pool Islands::members(const Ranking& ranking, int island) {
  if (count_ == 1) return Pool(ranking);
  if (std::exchange(sorted_for_, ranking.version()) != ranking.version()) {
    std::ranges::fill(sizes_, 0);
    for (int rank = 0; rank < ranking.size(); ++rank) {
      const int home = island_of(ranking.place(rank));
      ranks_[first_place(home) + sizes_[home]++] = rank;
    }
  }
  return {ranking, std::span(ranks_).subspan(first_place(island), sizes_[island]), island};
}

Structure::Structure(Islands islands, Migration migration) : islands_(std::move(islands)) {
  if (islands_->count() > 1) migration_ = migration;
}

Pool Structure::near(const Ranking& ranking, int focal) {
  const int place = ranking.place(focal);
  if (islands_) return islands_->members(ranking, islands_->island_of(place));

  Torus::Neighbours room{};
  const std::span<int> ranks = torus_->neighbours(place, neighbour_count_, room);
  for (int& each : ranks) each = ranking.rank_at(each);
  // Sorted by counting, which has no branch to mispredict. Empty places come first.
  int empty = 0;
  for (const int rank : ranks) {
    int better = 0;
    for (const int other : ranks) better += other < rank ? 1 : 0;
    neighbours_[better] = rank;
    empty += rank == kNobody ? 1 : 0;
  }
  if (empty == std::ssize(ranks)) return Pool(ranking);
  return {ranking, std::span(neighbours_).subspan(empty, ranks.size() - empty), place};
}

int Structure::arrival(const Ranking& ranking, int focal, std::uint64_t generation) {
  if (generation % migration_.every != 0) return kNobody;
  const int island = islands_->island_of(ranking.place(focal));
  const std::pair now(generation, island);
  if (std::exchange(latest_arrival_, now) != now) arrived_ = 0;
  const Pool from = islands_->members(ranking, wrapped(island - 1, islands_->count()));
  return arrived_ < std::min(migration_.migrants, from.size()) ? from.rank(arrived_++) : kNobody;
}

}  // namespace evodoku::ga
