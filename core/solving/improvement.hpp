#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "ga/context.hpp"
#include "solving/eviction.hpp"
#include "solving/layout.hpp"
#include "solving/local_search.hpp"
#include "solving/repair.hpp"
#include "solving/settings.hpp"
#include "solving/variant_repair.hpp"

namespace evodoku {

/// What makes a run memetic: repair and then local search, as far as the settings ask for them.
/// What those two have learnt of the puzzle lasts through a change of settings.
class Improvement {
 public:
  Improvement(SharedLayout layout, const Settings& settings) : layout_(std::move(layout)) {
    follow(settings);
  }

  void follow(const Settings& settings);

  void start(Genome child, ga::Context& context) {
    if (repairs_) repair(child, context);
    if (moves_each_ > 0) start_search(child);
  }
  bool finished() const { return moves_left_ == 0; }
  /// A step is a move of the local search.
  void advance(Genome child, int most_steps, ga::Context& context);

  /// Cells assigned while repairing, and cells changed by local search, over the whole run.
  std::uint64_t assignments() const { return assignments_; }
  std::uint64_t moves() const { return moves_; }

 private:
  void repair(Genome child, ga::Context& context);
  void start_search(Genome child);

  SharedLayout layout_;
  bool repairs_ = false;
  int moves_each_ = 0;
  // Made when first needed.
  std::optional<Repair> repair_;
  std::optional<VariantRepair> variant_repair_;
  std::optional<LocalSearch> search_;
  std::optional<EvictionSearch> large_search_;
  int moves_left_ = 0;
  std::uint64_t assignments_ = 0;
  std::uint64_t moves_ = 0;
};

}  // namespace evodoku
