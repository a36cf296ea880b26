#include "vision/cages.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace evodoku::vision {
namespace {

constexpr int kLargestSum = 45;

/// A sum's score is that of its units plus that of its tens.
SumChances sum_in(const Network& network, const Patch& patch) {
  const std::vector<float> outputs = network.scores(patch);
  std::vector<float> scores = {outputs[15]};
  for (int sum = 1; sum <= kLargestSum; ++sum)
    scores.push_back(outputs[sum % 10] + outputs[10 + sum / 10]);
  return softmax(std::move(scores));
}

/// What speaks for and against each way of parting a grid into cages, in log odds.
class Caging {
 public:
  Caging(const Borders& borders, std::vector<float> walls, const std::vector<SumChances>& sums,
         int size)
      : borders_(borders), walls_(std::move(walls)), sums_(sums), size_(size), cages_(size * size) {
    for (const SumChances& each : sums)
      summed_.push_back(
          std::clamp(std::log((1.0001F - each[0]) / (each[0] + 1e-4F)), -kSumOdds, kSumOdds));
    for (std::size_t i = 0; i < borders.size(); ++i) {
      if (walls_[i] < 0) cages_.join(borders[i]);
    }
    for (int cell = 0; cell < size * size; ++cell) {
      if (summed_[cell] <= 0) continue;
      ++sums_seen_;
      const int cells = cages_.size_at(cell);
      if (sums_with(cell) != 1 || !can_make(cell, cells)) continue;
      ++fitting_;
      covered_ += cells;
    }
  }

  /// The share of the sums that are each alone in a cage that can make it, going by the
  /// walls.
  float fit() const { return static_cast<float>(fitting_) / static_cast<float>(sums_seen_); }
  /// Outlines may be round a few cages only. What else parts cells must make cages of most.
  bool is_plausible(bool outlined) const {
    const int joined = covered_ - fitting_;
    return 2 * fitting_ > sums_seen_ && (outlined ? fitting_ >= 3 && joined >= 3
                                                  : fitting_ > size_ && 4 * joined > size_ * size_);
  }

  /// Joins whichever two groups gain most by it, until none do.
  std::vector<Cages> settle() {
    constexpr float kClear = 1.5F;
    const Partition walled = cages_;
    cages_ = Partition(size_ * size_);
    for (;;) {
      const std::map<std::pair<int, int>, float> all = gains();
      const auto best = std::ranges::max_element(all, {}, [](auto& each) { return each.second; });
      if (best == all.end() || best->second <= 0) break;
      cages_.join({best->first.first, best->first.second});
    }
    std::vector<bool> unsure(summed_.size());
    for (const auto& [pair, gain] : gains()) {
      if (gain > -kClear) unsure[pair.second] = true;
    }
    for (std::size_t i = 0; i < borders_.size(); ++i) {
      if (cages_.parts(borders_[i]) ? walls_[i] < -kClear : walls_[i] > kClear)
        unsure[cages_[borders_[i].after]] = true;
    }
    Cages cages;
    for (int first = 0; first < size_ * size_; ++first) {
      if (cages_[first] == first) cages.push_back(cage_at(first, unsure[first]));
    }
    return with_second_guesses(std::move(cages), walled);
  }

 private:
  /// Less than a clear border's, since a pencil mark may pass for a sum.
  static constexpr float kSumOdds = 4;

  /// Cells that are walled off with no sum, as an app's chosen cell is, may belong to any
  /// neighbour.
  std::vector<Cages> with_second_guesses(Cages first, const Partition& walled) const {
    constexpr std::size_t kMostWays = 12;
    std::set<std::array<int, 3>> moves;
    for (const Border& border : borders_) {
      for (const auto& [cell, next] :
           {std::pair(border.before, border.after), std::pair(border.after, border.before)}) {
        const auto has_head = [&, group = walled[cell]](const SeenCage& each) {
          return walled[each.head] == group;
        };
        if (cages_.parts(border) && std::ranges::none_of(first, has_head))
          moves.insert({walled.size_at(cell), walled[cell], cages_[next]});
      }
    }
    std::vector<Cages> ways = {std::move(first)};
    for (const auto& move : moves) {
      if (ways.size() == kMostWays) break;
      const auto [count, group, taker] = move;
      for (SeenCage& cage : ways.emplace_back(ways[0])) {
        const bool takes = cage.cells[0] == taker;
        std::erase_if(cage.cells, [&](Cell cell) { return walled[cell] == move[1]; });
        for (int cell = 0; takes && cell < size_ * size_; ++cell) {
          if (walled[cell] == group) cage.cells.push_back(static_cast<Cell>(cell));
        }
        cage.unsure |= takes;
      }
    }
    return ways;
  }

  bool can_make(int head, int cells) const {
    const auto sum =
        std::max_element(sums_[head].begin() + 1, sums_[head].end()) - sums_[head].begin();
    return is_possible_sum(static_cast<int>(sum), cells, size_);
  }

  int sums_with(int cell) const {
    int count = 0;
    for (int other = 0; other < size_ * size_; ++other)
      count += cages_[other] == cages_[cell] && summed_[other] > 0 ? 1 : 0;
    return count;
  }

  /// For neighbouring groups, by their first cells. Joined, they need one sum fewer.
  std::map<std::pair<int, int>, float> gains() const {
    struct Group {
      int head = 0;
      int cells = 0;
    };
    std::vector<Group> groups(summed_.size());
    for (int cell = 0; cell < size_ * size_; ++cell) {
      Group& group = groups[cages_[cell]];
      if (group.cells++ == 0 || summed_[cell] > summed_[group.head]) group.head = cell;
    }
    const auto misfit = [&](Group group) {
      return summed_[group.head] > 0 && !can_make(group.head, group.cells) ? 0.9F : 0;
    };
    std::map<std::pair<int, int>, float> all;
    for (std::size_t i = 0; i < borders_.size(); ++i) {
      const auto [one, other] =
          std::minmax({cages_[borders_[i].before], cages_[borders_[i].after]});
      const auto [lesser, greater] =
          std::minmax({groups[one], groups[other]},
                      [&](Group a, Group b) { return summed_[a.head] < summed_[b.head]; });
      const Group joined = {greater.head, lesser.cells + greater.cells};
      // Cells that are in no cage may be any number.
      if (one == other || (joined.cells > size_ && summed_[joined.head] > 0)) continue;
      all.try_emplace({one, other}, misfit(greater) - misfit(joined) - summed_[lesser.head])
          .first->second -= walls_[i];
    }
    return all;
  }

  SeenCage cage_at(int first, bool unsure) const {
    SeenCage cage = {.head = first, .unsure = unsure};
    // Most write the sum in the first cell.
    const auto claim = [&](int cell) { return summed_[cell] + (cell == first ? 3.0F : 0.0F); };
    for (int cell = first; cell < size_ * size_; ++cell) {
      if (cages_[cell] != first) continue;
      cage.cells.push_back(static_cast<Cell>(cell));
      if (claim(cell) > claim(cage.head)) cage.head = cell;
    }
    cage.chances = sums_[cage.head];
    return cage;
  }

  const Borders& borders_;
  std::vector<float> walls_;
  const std::vector<SumChances>& sums_;
  int size_;
  Partition cages_;
  std::vector<float> summed_;
  int sums_seen_ = 0;
  int fitting_ = 0;
  int covered_ = 0;
};

/// Log odds of a wall at each border: by outlines, by colours, and by heavy or bright lines.
std::vector<std::vector<float>> walls_of(const Borders& borders) {
  std::vector<std::vector<float>> walls(2);
  for (const SeenBorder& each : borders) {
    walls[0].push_back(std::clamp(each.outlined, -7.0F, 7.0F));
    // A highlight parts cells too, so colour must give way to the sums.
    walls[1].push_back(std::min(5 * (each.contrast - 1),
                                (each.akin ? 0.5F : 2.4F) + each.contrast / (each.contrast + 9)));
  }
  for (const auto measure : {&SeenBorder::weight, &SeenBorder::glow}) {
    std::vector<float>& odds = walls.emplace_back();
    for (const SeenBorder& each : borders) odds.push_back(each.*measure);
    const float light = quantile(odds, 0.15F);
    const float heavy = std::max((light + quantile(odds, 0.7F)) / 2, light + 0.2F);
    for (float& each : odds) each = std::clamp(12 * (each - heavy), -5.0F, 5.0F);
  }
  return walls;
}

}  // namespace

bool may_have_cages(const Borders& borders, int size) {
  const std::vector walls = walls_of(borders);
  const auto count = [&](int kind) {
    return std::ranges::count_if(walls[kind], [](float odds) { return odds > 0; });
  };
  return count(0) >= size || 5 * std::max({count(1), count(2), count(3)}) > 2 * std::ssize(borders);
}

std::optional<int> way_of_sums(const Network& network, const LineCutter& cutter, const Mesh& mesh) {
  constexpr int kProbes = 27;
  std::array<float, 4> counts = {};
  for (int way = 0; way < 4; ++way) {
    const Mesh turned = mesh.turned(way);
    for (int i = 0; i < kProbes; ++i) {
      const SumChances chances = sum_in(network, cutter.corner(turned, i * 7 % mesh.cell_count()));
      counts[way] += *std::max_element(chances.begin() + 1, chances.end());
    }
  }
  const auto* const best = std::ranges::max_element(counts);
  return *best > 1.5F ? std::optional(static_cast<int>(best - counts.begin())) : std::nullopt;
}

std::vector<SumChances> read_sums(const Network& network, const LineCutter& cutter,
                                  const Mesh& mesh) {
  constexpr std::array<std::pair<Point, float>, 4> kOtherLooks = {{{{0.015F, 0.01F}, 1},
                                                                   {{-0.015F, -0.01F}, 1},
                                                                   {{0, 0.01F}, 0.85F},
                                                                   {{0.01F, -0.01F}, 1.08F}}};
  std::vector<SumChances> sums;
  for (int cell = 0; cell < mesh.cell_count(); ++cell) {
    SumChances& mean = sums.emplace_back(sum_in(network, cutter.corner(mesh, cell)));
    if (std::ranges::max(mean) > 0.998F) continue;
    for (float looks = 2; const auto& [shift, zoom] : kOtherLooks) {
      const SumChances other = sum_in(network, cutter.corner(mesh, cell, shift, zoom));
      for (int sum = 0; sum <= kLargestSum; ++sum) mean[sum] += (other[sum] - mean[sum]) / looks;
      ++looks;
    }
  }
  return sums;
}

std::vector<Cages> find_cages(const Borders& borders, const std::vector<SumChances>& sums,
                              int size) {
  const std::vector walls = walls_of(borders);
  std::optional<Caging> best;
  for (std::size_t kind = 0; kind < walls.size(); ++kind) {
    const Caging caging(borders, walls[kind], sums, size);
    if (caging.is_plausible(kind == 0) && (!best || caging.fit() > best->fit() + 0.15F))
      best.emplace(caging);
  }
  return best ? best->settle() : std::vector<Cages>();
}

}  // namespace evodoku::vision
