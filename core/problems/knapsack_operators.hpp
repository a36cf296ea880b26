#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ga/bits.hpp"
#include "ga/local_search.hpp"
#include "problems/knapsack_instance.hpp"

namespace evodoku::knapsack {

/// What the GA knows of an instance.
struct Sack {
  explicit Sack(const Instance& given);

  /// The value and the weight of what is packed.
  Item total(std::span<const ga::Bit> packing) const;

  Instance instance;
  Shelf shelf;
  /// The items up to the shelf's margin, as a packing.
  std::vector<ga::Bit> greedy;
  /// The items, from those whose value is nearest to what their weight is worth at the margin.
  std::vector<int> borderline;
};

/// Takes out the items with the least value for their weight until the rest fit, and then puts in
/// those with the most that still do.
ga::Repair<ga::Bit> greedy_repair(std::shared_ptr<const Sack> sack);

/// A move packs or unpacks a few items at random, which are borderline or else not as in the greedy
/// packing, and then the borderline one that helps most. It is undone if it does harm. With no
/// `penalty` for each unit of weight over, it must also fit.
ga::LocalSearch<ga::Bit> exchange_search(std::shared_ptr<const Sack> sack,
                                         std::optional<double> penalty);

}  // namespace evodoku::knapsack
