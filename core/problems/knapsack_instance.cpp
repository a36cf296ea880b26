#include "problems/knapsack_instance.hpp"

#include <algorithm>

#include "base/rng.hpp"
#include "base/text.hpp"

namespace evodoku::knapsack {

Shelf::Shelf(const Instance& instance) {
  for (int gene = 0; gene < instance.count(); ++gene)
    (instance.items[gene].weight > instance.capacity ? too_heavy : genes).push_back(gene);
  std::ranges::stable_sort(genes, {}, [&](int gene) { return -instance.items[gene].ratio(); });
  items.reserve(genes.size());
  std::int64_t weight = 0;
  for (const int gene : genes) {
    items.push_back(instance.items[gene]);
    weight += items.back().weight;
    margin += weight <= instance.capacity ? 1 : 0;
  }
}

Instance generate(int count, std::uint64_t seed) {
  constexpr int kHeaviest = 99;
  Instance made;
  made.items.resize(count);
  Rng rng(seed);
  std::int64_t total = 0;
  for (Item& item : made.items) {
    // A unit of weight is worth 5 to 15, so that a whole number can be a weak penalty.
    const int weight = 10 + rng.below(kHeaviest - 9);
    item = {5 * weight + rng.below(10 * weight + 1), weight};
    total += weight;
    made.capacity = std::max(made.capacity, item.weight);
  }
  // Most random packings, which take half, are overweight.
  made.capacity = std::max(made.capacity, total * 2 / 5);
  return made;
}

std::string write_file(const Instance& instance) {
  std::string text = std::to_string(instance.count());
  text.append(" ").append(format_exact(instance.weight(instance.capacity))).append("\n");
  for (const Item& item : instance.items) {
    text.append(format_exact(instance.value(item.value))).append(" ");
    text.append(format_exact(instance.weight(item.weight))).append("\n");
  }
  return text;
}

}  // namespace evodoku::knapsack
