#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "sudoku/narrower.hpp"

// The part of Narrower that is about sums.

namespace evodoku {
namespace {

/// The sets of the digits 1 to 9, by their number and then their sum.
struct Combinations {
  static constexpr int kSums = 46;
  static constexpr int key_of(int count, int sum) { return count * kSums + sum; }

  std::array<std::uint16_t, 512> sets{};
  std::array<std::uint16_t, 10 * kSums + 1> first{};

  constexpr Combinations() {
    const auto key = [](DigitSet set) { return key_of(std::popcount(set), sum_of(set)); };
    for (DigitSet set = 0; set < sets.size(); ++set) ++first[key(set)];
    for (std::size_t i = 1; i < first.size(); ++i) first[i] += first[i - 1];
    for (DigitSet set = 0; set < sets.size(); ++set)
      sets[--first[key(set)]] = static_cast<std::uint16_t>(set);
  }
};
constexpr Combinations kCombinations;

constexpr DigitSet digits_from_to(int least, int most) {
  return all_digits(std::clamp(most, 0, kMaxSize)) &
         ~all_digits(std::clamp(least - 1, 0, kMaxSize));
}

using Sets = std::array<DigitSet, 9>;

/// Cuts the cells' digits down to what they can be if together they are `set`, if they can.
bool fit(DigitSet set, std::span<DigitSet> cells) {
  DigitSet once = 0;
  DigitSet twice = 0;
  DigitSet taken = 0;
  for (DigitSet& digits : cells) {
    digits &= set;
    twice |= once & digits;
    once |= digits;
    if ((digits & (digits - 1)) != 0) continue;
    if (digits == 0 || (taken & digits) != 0) return false;
    taken |= digits;
  }
  for (DigitSet& digits : cells) {
    if (const DigitSet own = digits & ~twice; own != 0) {
      digits = std::has_single_bit(own) ? own : 0;
    } else if (!std::has_single_bit(digits)) {
      digits &= ~taken;
    }
    if (digits == 0) return false;
  }
  return once == set;
}

}  // namespace

/// What a part's cells add up to.
struct Narrower::Reach {
  int settled = 0;
  /// Of the open cells: their number, their digits, and the smallest and largest that they can hold
  /// together.
  int open = 0;
  DigitSet digits = 0;
  DigitSet lowest = 0;
  DigitSet highest = 0;
  int least = 0;
  int most = 0;
};

inline Narrower::Reach Narrower::reach_of(const Network::Part& part) const {
  Reach reach;
  for (const Cell cell : part.cells) {
    const bool settled = std::has_single_bit(digits_[cell]);
    reach.settled += settled ? lowest_digit(digits_[cell]) : 0;
    reach.open += settled ? 0 : 1;
    reach.digits |= settled ? 0 : digits_[cell];
  }
  for (const Cell cell : part.cells) {
    const DigitSet digits = digits_[cell];
    if (std::has_single_bit(digits)) continue;
    // Each takes the first free digit from its own lowest up. With none free, least passes most.
    const DigitSet above = (reach.digits & ~reach.lowest & (digits | (0U - digits))) | 1U << 31;
    const DigitSet below = reach.digits & ~reach.highest & all_digits(highest_digit(digits));
    reach.lowest |= above & (0U - above);
    reach.highest |= std::bit_floor(below);
    reach.least += lowest_digit(above);
    reach.most += highest_digit(below);
  }
  return reach;
}

void Narrower::narrow_sum(const Network::Task& task) {
  constexpr std::size_t kKept = 16;
  std::array<Reach, kKept> reaches;
  int rest = task.total;
  int least = 0;
  int most = 0;
  int open = 0;
  for (std::size_t i = 0; i < task.parts.size(); ++i) {
    const Reach& reach = reaches[std::min(i, kKept - 1)] = reach_of(task.parts[i]);
    const int weight = task.parts[i].weight;
    rest -= weight * reach.settled;
    least += weight * (weight > 0 ? reach.least : reach.most);
    most += weight * (weight > 0 ? reach.most : reach.least);
    open += reach.open;
    failed_ |= reach.least > reach.most;
  }
  effort_ += task.parts.size();
  failed_ |= rest < least || rest > most;

  std::array<Term, 2> two{};
  std::size_t found = 0;
  for (std::size_t i = 0; i < task.parts.size() && !failed_; ++i) {
    const Network::Part& part = task.parts[i];
    const Reach reach = i < kKept - 1 ? reaches[i] : reach_of(part);
    if (reach.open == 0) continue;
    for (const Cell cell : part.cells) {
      if (open == 2 && !std::has_single_bit(digits_[cell])) two[found++] = {cell, part.weight};
    }
    const int spare_up = (part.weight > 0 ? rest - least : most - rest) / std::abs(part.weight);
    const int spare_down = (part.weight > 0 ? most - rest : rest - least) / std::abs(part.weight);
    if (std::min(spare_up, spare_down) < reach.most - reach.least)
      narrow_part(part, reach, std::max(reach.least, reach.most - spare_down),
                  std::min(reach.most, reach.least + spare_up));
  }
  if (found == 2 && !failed_) narrow_two(two[0], two[1], rest);
}

void Narrower::narrow_two(Term one, Term other, int total) {
  const bool differ = geometry_->sees(one.cell, other.cell);
  std::array<DigitSet, 2> possible{};
  for (DigitSet rest = digits_[one.cell]; rest != 0; rest &= rest - 1) {
    const int digit = lowest_digit(rest);
    const int left = total - one.weight * digit;
    const int partner = left / other.weight;
    if (left % other.weight != 0 || (differ && partner == digit) ||
        (digits_[other.cell] & digits_from_to(partner, partner)) == 0)
      continue;
    possible[0] |= only(digit);
    possible[1] |= only(partner);
  }
  keep(one.cell, possible[0]);
  keep(other.cell, possible[1]);
}

/// The open cells add up to something from `least` to `most`.
void Narrower::narrow_part(const Network::Part& part, const Reach& reach, int least, int most) {
  failed_ |= least > most;
  if (failed_) return;
  if (reach.open > 1 && reach.digits <= all_digits(9) && most - least < 9)
    return narrow_combinations(part, reach, least, most);
  const DigitSet possible = digits_from_to(lowest_digit(reach.highest) - (reach.most - least),
                                           highest_digit(reach.lowest) + (most - reach.least));
  for (const Cell cell : part.cells) {
    if (!std::has_single_bit(digits_[cell])) keep(cell, possible);
  }
}

void Narrower::narrow_combinations(const Network::Part& part, const Reach& reach, int least,
                                   int most) {
  failed_ |= reach.open > std::popcount(reach.digits);
  if (failed_) return;
  Sets now{};
  std::size_t open = 0;
  for (const Cell cell : part.cells) {
    if (!std::has_single_bit(digits_[cell])) now[open++] = digits_[cell];
  }
  Sets possible{};
  DigitSet needed = reach.digits;
  const int end = kCombinations.first[Combinations::key_of(reach.open, most) + 1];
  for (int at = kCombinations.first[Combinations::key_of(reach.open, least)]; at < end; ++at) {
    const DigitSet set = kCombinations.sets[at];
    if ((set & ~reach.digits) != 0) continue;
    Sets cells = now;
    if (!fit(set, std::span(cells).first(open))) continue;
    needed &= set;
    for (std::size_t i = 0; i < open; ++i) possible[i] |= cells[i];
  }
  effort_ += 2;
  open = 0;
  for (const Cell cell : part.cells) {
    if (!std::has_single_bit(digits_[cell])) keep(cell, possible[open++]);
  }
  if (!failed_) require(part, needed);
}

}  // namespace evodoku
