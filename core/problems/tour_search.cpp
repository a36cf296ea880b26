#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "problems/tour_operators.hpp"

namespace evodoku::tsp {
namespace {

constexpr int kNeighbours = 24;

class TwoOpt {
 public:
  explicit TwoOpt(std::shared_ptr<const Roads> roads) : roads_(std::move(roads)) {}

  int operator()(std::span<int> tour, int most, bool fresh, ga::Context& /*context*/) {
    if (fresh) {
      waiting_.assign(tour.begin(), tour.end());
      is_waiting_.assign(tour.size(), 1);
      position_.resize(tour.size());
      for (int i = 0; i < std::ssize(tour); ++i) position_[tour[i]] = i;
    }
    int moves = 0;
    for (; moves < most && !waiting_.empty(); ++moves) {
      const int city = waiting_.back();
      waiting_.pop_back();
      is_waiting_[city] = 0;
      if (!shorten<1>(tour, city)) shorten<-1>(tour, city);
    }
    return moves;
  }

 private:
  template <int kStep>
  static int stepped(std::span<int> tour, int position) {
    const int last = static_cast<int>(tour.size()) - 1;
    return position == (kStep > 0 ? last : 0) ? last - position : position + kStep;
  }

  /// Tries to replace the road from `a` to the next city in one direction by a shorter one from
  /// `a`. Any exchange that helps does so for one of its four cities.
  template <int kStep>
  bool shorten(std::span<int> tour, int a) {
    const int b = tour[stepped<kStep>(tour, position_[a])];
    const int present = roads_->between(a, b);
    for (const auto [c, distance] : roads_->near(a)) {
      if (distance >= present) break;
      const int d = tour[stepped<kStep>(tour, position_[c])];
      if (present - distance <= roads_->between(b, d) - roads_->between(c, d)) continue;
      reverse(tour, position_[kStep > 0 ? b : c], position_[kStep > 0 ? c : b]);
      for (const int city : {d, c, b, a}) {
        if (std::exchange(is_waiting_[city], 1) == 0) waiting_.push_back(city);
      }
      return true;
    }
    return false;
  }

  /// Or the rest of the ring if that is shorter, which gives the same roads.
  void reverse(std::span<int> tour, int first, int last) {
    const int count = static_cast<int>(tour.size());
    int length = (last - first + count) % count + 1;
    if (2 * length > count) {
      length = count - length;
      first = stepped<1>(tour, std::exchange(last, stepped<-1>(tour, first)));
    }
    for (; length > 1; length -= 2) {
      std::swap(tour[first], tour[last]);
      position_[tour[first]] = first;
      position_[tour[last]] = last;
      first = stepped<1>(tour, first);
      last = stepped<-1>(tour, last);
    }
  }

  std::shared_ptr<const Roads> roads_;
  std::vector<int> position_;
  /// The cities that have not been looked at since their roads last changed.
  std::vector<int> waiting_;
  std::vector<int> is_waiting_;
};

}  // namespace

Roads::Roads(const Instance& instance)
    : count_(instance.count),
      near_count_(std::min(kNeighbours, count_ - 1)),
      matrix_(count_ * count_) {
  for (int from = 0; from < count_; ++from) {
    for (int to = 0; to < from; ++to)
      matrix_[from * count_ + to] = matrix_[to * count_ + from] = instance.distance(from, to);
  }
  neighbours_.reserve(count_ * near_count_);
  std::vector<std::int64_t> keys(count_ - 1);
  for (int from = 0; from < count_; ++from) {
    // Ties go by number, counting on from this city, so that no few are everyone's neighbours.
    for (int step = 1; step < count_; ++step)
      keys[step - 1] = std::int64_t{between(from, (from + step) % count_)} * count_ + step;
    std::ranges::partial_sort(keys, keys.begin() + near_count_);
    for (const std::int64_t key : std::span(keys).first(near_count_))
      neighbours_.push_back(
          {static_cast<int>((from + key) % count_), static_cast<int>(key / count_)});
  }
}

double Roads::length_of(std::span<const int> tour) const {
  std::int64_t length = 0;
  for (int from = tour.back(); const int to : tour) length += between(std::exchange(from, to), to);
  return static_cast<double>(length);
}

ga::LocalSearch<int> two_opt(std::shared_ptr<const Roads> roads) {
  return TwoOpt(std::move(roads));
}

}  // namespace evodoku::tsp
