#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "problem/checker.hpp"

namespace evodoku::knapsack {

constexpr int kFewestItems = 2;
constexpr int kMostItems = 10'000;

struct Item {
  /// Of value to weight.
  double ratio() const {
    return weight == 0 ? 1e300 : static_cast<double>(value) / static_cast<double>(weight);
  }

  std::int64_t value = 0;
  std::int64_t weight = 0;
};

/// A file's decimals are scaled to whole numbers, so that every sum is exact.
struct Instance {
  int count() const { return static_cast<int>(items.size()); }
  /// In the file's own units.
  double value(std::int64_t scaled) const { return static_cast<double>(scaled) / value_scale; }
  double weight(std::int64_t scaled) const { return static_cast<double>(scaled) / weight_scale; }

  std::vector<Item> items{};
  std::int64_t capacity = 0;
  double value_scale = 1;
  double weight_scale = 1;
};

/// The items from the best ratio to the worst, less those that could never fit.
struct Shelf {
  explicit Shelf(const Instance& instance);

  std::vector<Item> items;
  /// The number of each in the instance, and those of the ones left out.
  std::vector<int> genes;
  std::vector<int> too_heavy;
  /// How many of the first fit together. Good packings differ mostly in the items about here.
  int margin = 0;
};

Instance generate(int count, std::uint64_t seed);

/// Pisinger's formats and their like. A best value or choice in the file is dropped. An error names
/// its line.
Result<Instance> read_file(std::string_view text, std::vector<std::string>& warnings);
std::string write_file(const Instance& instance);

/// Finds the greatest value that fits, or gives up after about a second or 16 MB.
std::unique_ptr<Checker> exact_solver(const Instance& instance);

}  // namespace evodoku::knapsack
