#include "problems/knapsack_operators.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/text.hpp"

namespace evodoku::knapsack {
namespace {

constexpr int kMostRandomFlips = 5;
constexpr std::size_t kClosingChoices = 16;

class ExchangeSearch {
 public:
  ExchangeSearch(std::shared_ptr<const Sack> sack, std::optional<double> penalty)
      : sack_(std::move(sack)),
        // In the instance's scaled units. With none, any excess outweighs all the value that there
        // is.
        penalty_(penalty ? *penalty * sack_->instance.value_scale / sack_->instance.weight_scale
                         : 1e18) {}

  int operator()(std::span<ga::Bit> packing, int most, bool fresh, ga::Context& context) {
    if (sack_->borderline.empty()) return 0;
    if (fresh) {
      total_ = sack_->total(packing);
      unusual_.clear();
      for (int gene = 0; gene < std::ssize(packing); ++gene) {
        if (packing[gene] != sack_->greedy[gene]) unusual_.push_back(gene);
      }
    }
    for (int move = 0; move < most; ++move) try_move(packing, context.rng);
    return most;
  }

 private:
  double merit(Item total) const {
    const std::int64_t over = std::max<std::int64_t>(0, total.weight - sack_->instance.capacity);
    return static_cast<double>(total.value) - penalty_ * static_cast<double>(over);
  }

  Item after_flip(Item total, std::span<const ga::Bit> packing, int gene) const {
    const int sign = 1 - 2 * packing[gene];
    const Item& item = sack_->instance.items[gene];
    return {total.value + sign * item.value, total.weight + sign * item.weight};
  }

  /// No one number of borderline items suits every instance, so each power of two is as likely.
  int draw_reach(Rng& rng) const {
    const auto count = static_cast<unsigned>(sack_->borderline.size());
    return std::min(static_cast<int>(count), 8 << rng.below(std::bit_width(count / 4 | 1)));
  }

  /// Of the most borderline items, the one whose flip would help most, if any would.
  std::optional<int> closing_flip(Item trial, std::span<const ga::Bit> packing) const {
    const std::span<const int> genes = sack_->borderline;
    std::optional<int> closing;
    double best = merit(trial);
    for (const int gene : genes.first(std::min(kClosingChoices, genes.size()))) {
      const double found = merit(after_flip(trial, packing, gene));
      if (found <= best || std::ranges::count(flipped_, gene) > 0) continue;
      closing = gene;
      best = found;
    }
    return closing;
  }

  void try_move(std::span<ga::Bit> packing, Rng& rng) {
    Item trial = total_;
    int strayed = 0;
    flipped_.clear();
    const auto flip = [&](int gene) {
      trial = after_flip(trial, packing, gene);
      packing[gene] ^= 1;
      strayed += packing[gene] == sack_->greedy[gene] ? -1 : 1;
      flipped_.push_back(gene);
    };
    const int reach = draw_reach(rng);
    for (int left = 1 + rng.below(kMostRandomFlips); left > 0; --left) {
      const bool undoes = !unusual_.empty() && rng.below(2) == 0;
      flip(undoes ? rng.pick(unusual_) : sack_->borderline[rng.below(reach)]);
    }
    if (const std::optional<int> gene = closing_flip(trial, packing)) flip(*gene);

    // Ties may not drift away from the greedy packing, since the best are near it.
    const double gain = merit(trial) - merit(total_);
    if (gain < 0 || (gain == 0 && strayed > 0)) {
      for (const int gene : flipped_) packing[gene] ^= 1;
      return;
    }
    total_ = trial;
    for (const int gene : flipped_) {
      if (std::erase(unusual_, gene) == 0) unusual_.push_back(gene);
    }
  }

  std::shared_ptr<const Sack> sack_;
  double penalty_;
  Item total_;
  /// The items in which the packing differs from the greedy one.
  std::vector<int> unusual_;
  std::vector<int> flipped_;
};

}  // namespace

Sack::Sack(const Instance& given)
    : instance(given), shelf(given), greedy(given.items.size()), borderline(shelf.genes) {
  for (int rank = 0; rank < shelf.margin; ++rank) greedy[shelf.genes[rank]] = 1;
  const double rate =
      shelf.margin < std::ssize(shelf.items) ? shelf.items[shelf.margin].ratio() : 0;
  std::ranges::stable_sort(borderline, {}, [&](int gene) {
    const Item& item = given.items[gene];
    return std::abs(static_cast<double>(item.value) - rate * static_cast<double>(item.weight));
  });
}

Item Sack::total(std::span<const ga::Bit> packing) const {
  Item sum;
  for (std::size_t i = 0; i < packing.size(); ++i) {
    const std::int64_t mask = -std::int64_t{packing[i]};
    sum.value += instance.items[i].value & mask;
    sum.weight += instance.items[i].weight & mask;
  }
  return sum;
}

ga::Repair<ga::Bit> greedy_repair(std::shared_ptr<const Sack> sack) {
  return [sack = std::move(sack)](std::span<ga::Bit> packing, ga::Context& context) {
    const std::span<const Item> items = sack->shelf.items;
    const std::span<const int> genes = sack->shelf.genes;
    int removed = 0;
    int added = 0;
    for (const int gene : sack->shelf.too_heavy) removed += std::exchange(packing[gene], 0);
    std::int64_t room = sack->instance.capacity - sack->total(packing).weight;
    for (std::size_t rank = items.size(); room < 0;) {
      const int packed = std::exchange(packing[genes[--rank]], 0);
      room += packed * items[rank].weight;
      removed += packed;
    }
    for (std::size_t rank = 0; rank < items.size(); ++rank) {
      if (items[rank].weight > room || packing[genes[rank]] == 1) continue;
      packing[genes[rank]] = 1;
      room -= items[rank].weight;
      ++added;
    }
    if (context.notes != nullptr && removed + added > 0)
      context.notes->improvement += "Repair took out " + count_of(removed, "item") +
                                    " of the least value for their weight, and put in " +
                                    with_commas(added) + " of the most that still fitted. ";
    return removed + added;
  };
}

ga::LocalSearch<ga::Bit> exchange_search(std::shared_ptr<const Sack> sack,
                                         std::optional<double> penalty) {
  return ExchangeSearch(std::move(sack), penalty);
}

}  // namespace evodoku::knapsack
