#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "ga/local_search.hpp"
#include "problems/tsp_instance.hpp"

// The operators that know how long roads are.

namespace evodoku::tsp {

/// Every distance, worked out once for all the runs of a problem.
class Roads {
 public:
  struct Neighbour {
    int city = 0;
    int distance = 0;
  };

  explicit Roads(const Instance& instance);

  int between(int from, int to) const { return matrix_[from * count_ + to]; }
  /// Some of the nearest cities, the very nearest first.
  std::span<const Neighbour> near(int city) const {
    return std::span(neighbours_).subspan(city * near_count_, near_count_);
  }
  double length_of(std::span<const int> tour) const;

 private:
  int count_;
  int near_count_;
  std::vector<int> matrix_;
  std::vector<Neighbour> neighbours_;
};

/// 2-opt (Croes, 1958), with neighbour lists and don't-look bits (Bentley, 1992). A move looks at
/// one city, for two roads that would be shorter if they traded ends.
ga::LocalSearch<int> two_opt(std::shared_ptr<const Roads> roads);

/// Edge assembly (Nagata and Kobayashi, 1997), with a single cycle. Along a closed walk that takes
/// the parents' roads in turn, the first parent's give way to the second's. If that splits the tour
/// into loops, they are joined where it costs least.
ga::Crossover<int> edge_assembly(std::shared_ptr<const Roads> roads);

}  // namespace evodoku::tsp
