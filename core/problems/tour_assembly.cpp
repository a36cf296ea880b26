#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "problems/tour_operators.hpp"

namespace evodoku::tsp {
namespace {

constexpr int kNoCity = -1;

/// For each city, the two to which it has roads.
using Links = std::vector<std::array<int, 2>>;

void link_up(std::span<const int> tour, Links& links) {
  links.resize(tour.size());
  for (int before = tour.back(); const int city : tour) {
    links[before][1] = city;
    links[city][0] = std::exchange(before, city);
  }
}

bool has_road(const Links& links, int from, int to) {
  return links[from][0] == to || links[from][1] == to;
}

void redirect(Links& links, int city, int from, int to) {
  links[city][links[city][0] == from ? 0 : 1] = to;
}

/// Its members are only working space: nothing carries over from one child to the next.
class EdgeAssembly {
 public:
  explicit EdgeAssembly(std::shared_ptr<const Roads> roads) : roads_(std::move(roads)) {}

  void operator()(std::span<const int> a, std::span<const int> b, std::span<int> child,
                  ga::Context& context) {
    link_up(a, child_);
    link_up(b, unwalked_[1]);
    unwalked_[0] = child_;
    if (!find_cycle(context.rng)) {
      std::ranges::copy(a, child.begin());
      if (context.notes != nullptr) context.notes->crossover = "The parents have the same roads.";
      return;
    }
    exchange_roads();
    const int loops = find_loops();
    for (int left = loops; left > 1; --left) join_smallest_loop();
    walk_loop(a[0], [&, i = 0](int city) mutable { child[i++] = city; });
    if (context.notes == nullptr) return;
    context.notes->crossover = "Along a closed walk, " + count_of(walk_.size() / 2, "road") +
                               " of A gave way to as many of B. " +
                               (loops == 1 ? "That left one tour."
                                           : "That left " + count_of(loops, "loop") +
                                                 ", which were joined by short roads.");
  }

 private:
  /// Leaves in `walk_` a closed walk over roads that the parents do not share, the first of them
  /// A's.
  bool find_cycle(Rng& rng) {
    const int count = static_cast<int>(child_.size());
    walk_.clear();
    for (int city = 0; city < count; ++city) {
      if (!has_road(unwalked_[1], city, child_[city][0]) ||
          !has_road(unwalked_[1], city, child_[city][1]))
        walk_.push_back(city);
    }
    if (walk_.empty()) return false;
    walk_ = {rng.pick(walk_)};
    // A city has as many unshared roads of one parent as of the other, so there is always a way on.
    left_at_.assign(count, {kNoCity, kNoCity});
    for (int parent = 0;; parent = 1 - parent) {
      const int city = walk_.back();
      if (const int step = left_at_[city][parent]; step != kNoCity) {
        walk_.pop_back();
        walk_.erase(walk_.begin(), walk_.begin() + step);
        std::ranges::rotate(walk_, walk_.begin() + parent);
        return true;
      }
      left_at_[city][parent] = static_cast<int>(walk_.size()) - 1;
      const int side = rng.below(2);
      int next = unwalked_[parent][city][side];
      if (next == kNoCity || has_road(unwalked_[1 - parent], city, next))
        next = unwalked_[parent][city][1 - side];
      redirect(unwalked_[parent], city, next, kNoCity);
      redirect(unwalked_[parent], next, city, kNoCity);
      walk_.push_back(next);
    }
  }

  void exchange_roads() {
    const std::size_t length = walk_.size();
    for (std::size_t i = 0; i < length; i += 2) {
      redirect(child_, walk_[i], walk_[i + 1], walk_[(i + length - 1) % length]);
      redirect(child_, walk_[i + 1], walk_[i], walk_[(i + 2) % length]);
    }
  }

  void walk_loop(int start, auto visit) const {
    int before = child_[start][0];
    int city = start;
    do {
      visit(city);
      city = child_[city][0] + child_[city][1] - std::exchange(before, city);
    } while (city != start);
  }

  int find_loops() {
    loop_of_.assign(child_.size(), kNoCity);
    loops_.clear();
    // Every loop has one of the new roads.
    for (const int start : walk_) {
      if (loop_of_[start] != kNoCity) continue;
      int size = 0;
      walk_loop(start, [&](int city) {
        loop_of_[city] = start;
        ++size;
      });
      loops_.push_back({start, size});
    }
    return static_cast<int>(loops_.size());
  }

  /// Roads a-b and c-d give way to a-c and b-d.
  struct Join {
    std::int64_t cost = std::numeric_limits<std::int64_t>::max();
    std::array<int, 4> cities = {kNoCity};
  };

  void consider(int a, int c, Join& best) const {
    if (loop_of_[a] == loop_of_[c]) return;
    for (const int b : child_[a]) {
      for (const int d : child_[c]) {
        const std::int64_t cost = std::int64_t{roads_->between(a, c)} + roads_->between(b, d) -
                                  roads_->between(a, b) - roads_->between(c, d);
        if (cost < best.cost) best = {cost, {a, b, c, d}};
      }
    }
  }

  void join_smallest_loop() {
    constexpr std::size_t kNearEnough = 10;
    const auto smallest = std::ranges::min_element(loops_, {}, &Loop::size);
    const Loop loop = *smallest;
    loops_.erase(smallest);
    Join best;
    walk_loop(loop.start, [&](int city) {
      const auto near = roads_->near(city);
      for (const Roads::Neighbour& other : near.first(std::min(kNearEnough, near.size())))
        consider(city, other.city, best);
    });
    if (best.cities[0] == kNoCity) {
      // The loop is a cluster far from the rest, so it is best joined where a road was cut.
      for (const int a : walk_) {
        for (int c = 0; loop_of_[a] == loop.start && c < std::ssize(child_); ++c)
          consider(a, c, best);
      }
    }
    const auto [a, b, c, d] = best.cities;
    const int joined = loop_of_[c];
    walk_loop(loop.start, [&](int city) { loop_of_[city] = joined; });
    std::ranges::find(loops_, joined, &Loop::start)->size += loop.size;
    redirect(child_, a, b, c);
    redirect(child_, b, a, d);
    redirect(child_, c, d, a);
    redirect(child_, d, c, b);
  }

  struct Loop {
    int start = 0;
    int size = 0;
  };

  std::shared_ptr<const Roads> roads_;
  Links child_;
  std::array<Links, 2> unwalked_;
  std::vector<int> walk_;
  /// For each city and parent, the step of the walk that left it by a road of that parent.
  std::vector<std::array<int, 2>> left_at_;
  std::vector<Loop> loops_;
  /// The start of each city's loop.
  std::vector<int> loop_of_;
};

}  // namespace

ga::Crossover<int> edge_assembly(std::shared_ptr<const Roads> roads) {
  return EdgeAssembly(std::move(roads));
}

}  // namespace evodoku::tsp
