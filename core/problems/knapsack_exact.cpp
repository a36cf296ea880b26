// The exact optimum, by dynamic programming over a core that grows outwards from the margin
// (Pisinger, 1997). No run can see it.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "problems/knapsack_instance.hpp"

namespace evodoku::knapsack {
namespace {

/// Items before the core are packed, and those after it are left. For the core it keeps the total
/// of every choice that no other beats in both weight and value, and that could still lead to a
/// record.
class ExactSolver final : public Checker {
 public:
  explicit ExactSolver(const Instance& instance)
      : shelf_(instance),
        capacity_(instance.capacity),
        value_scale_(instance.value_scale),
        first_(shelf_.margin),
        end_(shelf_.margin) {
    Item greedy;
    for (int i = 0; i < first_; ++i) greedy = sum(greedy, shelf_.items[i]);
    best_ = greedy.value;
    next_ = {greedy};
    widen();
  }

  void advance(std::uint64_t effort) override {
    for (std::uint64_t step = 0; step / kStepsAnEffort < effort && !finished(); ++step) {
      if (changed_ == totals_.size() && unchanged_ == totals_.size()) {
        widen();
      } else {
        merge_one();
      }
      gave_up_ = ++steps_ > kStepsAnEffort * kBudget || next_.size() == kMostTotals;
    }
    if (!finished()) return;
    totals_ = std::vector<Item>();
    next_ = std::vector<Item>();
  }

  bool finished() const override { return proved_ || gave_up_; }

  std::optional<double> optimum() const override {
    return proved_ ? std::optional(static_cast<double>(best_) / value_scale_) : std::nullopt;
  }

  std::string verdict() const override {
    if (proved_) return "optimum " + format_number(*optimum());
    return gave_up_ ? "too hard for the exact solver" : "checking…";
  }

 private:
  static constexpr std::uint64_t kStepsAnEffort = 3;
  static constexpr std::size_t kMostTotals = 1 << 19;

  static Item sum(Item a, Item b) { return {a.value + b.value, a.weight + b.weight}; }

  /// Takes one more item into the core, from each side in turn.
  void widen() {
    std::swap(totals_, next_);
    next_.clear();
    changed_ = unchanged_ = 0;
    richest_ = -1;
    const int count = static_cast<int>(shelf_.items.size());
    proved_ = totals_.empty() || (first_ == 0 && end_ == count);
    if (proved_) return;
    if (end_ < count && (first_ == 0 || end_ - shelf_.margin <= shelf_.margin - first_)) {
      change_ = shelf_.items[end_++];
    } else {
      --first_;
      change_ = {-shelf_.items[first_].value, -shelf_.items[first_].weight};
    }
    gain_ratio_ = end_ < count ? shelf_.items[end_].ratio() : 0;
    loss_ratio_ = first_ > 0 ? std::min(shelf_.items[first_ - 1].ratio(), 1e30) : 1e30;
  }

  /// The next lightest of the totals as they are, and as the new item changes them.
  void merge_one() {
    const bool changes = unchanged_ == totals_.size() ||
                         (changed_ < totals_.size() &&
                          totals_[changed_].weight + change_.weight < totals_[unchanged_].weight);
    const Item total = changes ? sum(totals_[changed_++], change_) : totals_[unchanged_++];
    if (total.value <= richest_) return;
    richest_ = total.value;
    const std::int64_t room = capacity_ - total.weight;
    if (room >= 0) best_ = std::max(best_, total.value);
    // The most that the items outside the core could add, with a little over for rounding errors.
    const double rate = room >= 0 ? gain_ratio_ * (1 + 1e-14) : loss_ratio_ * (1 - 1e-14);
    if (static_cast<double>(room) * rate < static_cast<double>(best_ + 1 - total.value)) return;
    if (!next_.empty() && next_.back().weight == total.weight) next_.pop_back();
    next_.push_back(total);
  }

  Shelf shelf_;
  std::int64_t capacity_;
  double value_scale_;
  /// The core.
  int first_;
  int end_;
  /// The ratios of the items just outside it.
  double gain_ratio_ = 0;
  double loss_ratio_ = 0;

  /// By weight: before the latest item, and with it.
  std::vector<Item> totals_;
  std::vector<Item> next_;
  Item change_;
  std::size_t changed_ = 0;
  std::size_t unchanged_ = 0;
  std::int64_t richest_ = 0;

  std::int64_t best_ = 0;
  std::uint64_t steps_ = 0;
  bool proved_ = false;
  bool gave_up_ = false;
};

}  // namespace

std::unique_ptr<Checker> exact_solver(const Instance& instance) {
  return std::make_unique<ExactSolver>(instance);
}

}  // namespace evodoku::knapsack
