#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "ga/ranking.hpp"

// Who can meet whom. The fewer that can, the more slowly one family takes over.

namespace evodoku::ga {

/// Those among whom a parent is chosen, best first: everyone, or some neighbours.
class Pool {
 public:
  explicit Pool(const Ranking& ranking) : ranking_(&ranking), size_(ranking.size()) {}
  /// Within a generation, pools with the same `name` have the same members.
  Pool(const Ranking& ranking, std::span<const int> ranks, int name)
      : ranking_(&ranking),
        ranks_(ranks.data()),
        size_(static_cast<int>(ranks.size())),
        name_(name) {}

  const Ranking& ranking() const { return *ranking_; }
  int name() const { return name_; }
  int size() const { return size_; }
  int rank(int member) const { return ranks_ != nullptr ? ranks_[member] : member; }
  Fitness fitness(int member) const { return ranking_->fitness(rank(member)); }

 private:
  const Ranking* ranking_;
  const int* ranks_ = nullptr;
  int size_;
  int name_ = kNobody;
};

/// Places in rows, as nearly a square as they make. Each edge joins the one opposite.
class Torus {
 public:
  static constexpr int kMostNeighbours = 24;
  using Neighbours = std::array<int, kMostNeighbours>;

  explicit Torus(int places);

  int width() const { return width_; }
  /// The places of the nearest 4, 8, 12 or 24, each once. A tiny torus has fewer.
  std::span<int> neighbours(int place, int count, Neighbours& room) const;

 private:
  int places_;
  int width_ = 1;
};

/// Consecutive places in groups of nearly one size.
class Islands {
 public:
  /// No island is empty, so there may be fewer than `count`.
  Islands(int places, int count);

  int count() const { return count_; }
  int first_place(int island) const { return (island * places_ + count_ - 1) / count_; }
  int capacity(int island) const { return first_place(island + 1) - first_place(island); }
  int island_of(int place) const { return place * count_ / places_; }
  Pool members(const Ranking& ranking, int island);

 private:
  int places_;
  int count_;
  // Each island's ranks, from its first place on.
  std::vector<int> ranks_;
  std::vector<int> sizes_;
  std::optional<std::uint64_t> sorted_for_;
};

/// Every so many generations, each island gets copies of the best on the one before it.
struct Migration {
  /// 0 is never.
  std::uint64_t every = 0;
  int migrants = 1;
};

/// By default, one pool in which anyone can meet anyone.
class Structure {
 public:
  Structure() = default;
  Structure(Torus torus, int neighbours) : torus_(torus), neighbour_count_(neighbours) {}
  Structure(Islands islands, Migration migration);

  /// For a child that is bred at the place of `focal`. Valid until the next call.
  Pool around(const Ranking& ranking, int focal) {
    return (torus_ || islands_) && focal != kNobody ? near(ranking, focal) : Pool(ranking);
  }
  /// The rank of one who arrives at the place of `focal`, if it is time for that. Ask once a birth,
  /// island by island.
  int migrant(const Ranking& ranking, int focal, std::uint64_t generation) {
    return migration_.every > 0 && focal != kNobody ? arrival(ranking, focal, generation) : kNobody;
  }

 private:
  Pool near(const Ranking& ranking, int focal);
  int arrival(const Ranking& ranking, int focal, std::uint64_t generation);

  std::optional<Torus> torus_;
  int neighbour_count_ = 0;
  Torus::Neighbours neighbours_{};
  std::optional<Islands> islands_;
  Migration migration_;
  std::pair<std::uint64_t, int>
      latest_arrival_;  // The generation and island of the latest arrivals.
  int arrived_ = 0;
};

}  // namespace evodoku::ga
