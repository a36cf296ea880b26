#include "vision/sums.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace evodoku::vision {
namespace {

/// A sum likelier than this is never changed.
constexpr float kClearSum = 0.995F;

struct SumGuess {
  std::size_t cage = 0;
  int sum = 0;
  float chance = 0;
};

/// Leaves only the sums that its cells can make, unless another is written clearly.
void keep_possible(SeenCage& cage, int size) {
  const int cells = static_cast<int>(cage.cells.size());

  cage.chances[0] = 0;
  if (std::ranges::max(cage.chances) > kClearSum) return;
  for (int sum = 1; sum < std::ssize(cage.chances); ++sum) {
    if (!is_possible_sum(sum, cells, size)) cage.chances[sum] *= 1e-4F;
  }
}

int likeliest_sum(const SeenCage& cage) {
  return static_cast<int>(std::ranges::max_element(cage.chances) - cage.chances.begin());
}

/// One or two second guesses that together add this much, the likeliest first.
std::vector<std::vector<SumGuess>> ways_to_add(std::span<const SeenCage> cages, int missing) {
  constexpr std::size_t kMostWays = 6;
  std::vector<SumGuess> seconds;
  for (std::size_t i = 0; i < cages.size(); ++i) {
    const int first = likeliest_sum(cages[i]);
    const float chance = cages[i].chances[first];
    for (int sum = 1; sum < std::ssize(cages[i].chances); ++sum) {
      if (sum != first && chance < kClearSum && cages[i].chances[sum] > 3e-4F * chance)
        seconds.push_back({i, sum, cages[i].chances[sum] / chance});
    }
  }
  const auto adds = [&](const SumGuess& guess) {
    return guess.sum - likeliest_sum(cages[guess.cage]);
  };
  std::vector<std::vector<SumGuess>> ways;
  for (const SumGuess& one : seconds) {
    if (adds(one) == missing) ways.push_back({one});
    for (const SumGuess& other : seconds) {
      if (one.cage < other.cage && adds(one) + adds(other) == missing &&
          one.chance * other.chance > 1e-3F)
        ways.push_back({one, other});
    }
  }
  std::ranges::sort(ways, std::ranges::greater{}, [](const std::vector<SumGuess>& way) {
    return way[0].chance * (way.size() > 1 ? way[1].chance : 1);
  });
  ways.resize(std::min(ways.size(), kMostWays));
  return ways;
}

std::vector<Killer> readings_of_sums(Cages cages, int size) {
  const auto has_none = [](const SeenCage& cage) { return cage.chances[0] > 0.5F; };
  std::size_t uncaged = 0;
  for (const SeenCage& cage : cages) uncaged += has_none(cage) ? cage.cells.size() : 0;
  // A few cells with no sum are likelier a sum that was missed.
  const bool full = !cages.empty() && uncaged <= static_cast<std::size_t>(size) / 2;
  if (!full) std::erase_if(cages, has_none);

  Killer first;
  int missing = size * size * (size + 1) / 2;
  for (SeenCage& cage : cages) {
    keep_possible(cage, size);
    const int sum = likeliest_sum(cage);
    const Misgiving misgiving = {Misgiving::About::cage, cage.head};
    first.rules.push_back({Rule::killer, cage.cells, {sum}});
    missing -= sum;
    // Without the total, one solution says little for a sum.
    if (cage.unsure || cage.chances[sum] < (full ? 0.4F : 0.9F)) first.misgivings.insert(misgiving);
    if (cage.chances[sum] < 0.97F) first.unconfirmed.insert(misgiving);
  }
  if (!cages.empty()) {
    const auto sureness = [](const SeenCage& cage) { return std::ranges::max(cage.chances); };
    first.unconfirmed.insert({Misgiving::About::cage, std::ranges::min(cages, {}, sureness).head});
  }
  std::vector<Killer> readings;
  if (!full || missing == 0) readings.push_back(first);
  for (const std::vector<SumGuess>& way :
       ways_to_add(std::span(cages).first(full ? cages.size() : 0), missing)) {
    Killer& other = readings.emplace_back(first);
    for (const SumGuess& guess : way) {
      other.rules[guess.cage].values = {guess.sum};
      other.misgivings.insert({Misgiving::About::cage, cages[guess.cage].head});
    }
  }
  if (readings.empty()) readings.push_back(first);
  return readings;
}

}  // namespace

std::vector<Killer> readings_of(const std::vector<Cages>& ways, int size) {
  std::vector<Killer> readings = readings_of_sums(ways.empty() ? Cages() : ways[0], size);
  for (std::size_t i = 1; i < ways.size(); ++i) {
    readings.push_back(readings_of_sums(ways[i], size)[0]);
    readings.back().is_guess = true;
    readings[0].unconfirmed.insert(readings.back().misgivings.begin(),
                                   readings.back().misgivings.end());
  }
  return readings;
}

}  // namespace evodoku::vision
