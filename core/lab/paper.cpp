#include "lab/paper.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "lab/builtins.hpp"

namespace evodoku::lab {
namespace {

enum class PaperTable : std::uint8_t { swap, hamming, climbers };

struct Row {
  PaperTable table;
  Crossover crossover;
  Mutation mutation;
  /// On Easy 1, Easy 2, Easy 3, Medium and Hard.
  std::array<std::uint8_t, 5> solved;
};

using C = Crossover;
using M = Mutation;
using enum PaperTable;

constexpr std::array<Row, 40> kRows = {{
    {swap, C::none, M::none, {}},
    {swap, C::none, M::swap, {5, 3, 8, 0, 0}},
    {swap, C::none, M::exp_swap, {0, 2, 5, 0, 0}},
    {swap, C::whole_unit, M::none, {0, 2, 1, 0, 0}},
    {swap, C::whole_unit, M::swap, {15, 16, 26, 0, 5}},
    {swap, C::whole_unit, M::exp_swap, {14, 16, 27, 0, 2}},
    {swap, C::pmx, M::none, {26, 21, 29, 0, 9}},
    {swap, C::pmx, M::swap, {28, 24, 30, 0, 4}},
    {swap, C::pmx, M::exp_swap, {27, 19, 29, 0, 0}},
    {swap, C::uniform_swap, M::none, {28, 21, 30, 0, 15}},
    {swap, C::uniform_swap, M::swap, {29, 27, 30, 0, 9}},
    {swap, C::uniform_swap, M::exp_swap, {24, 21, 30, 0, 1}},
    {swap, C::one_cycle, M::none, {}},
    {swap, C::one_cycle, M::swap, {22, 9, 25, 0, 1}},
    {swap, C::one_cycle, M::exp_swap, {20, 11, 29, 0, 2}},
    {swap, C::multicycle, M::none, {24, 22, 30, 0, 12}},
    {swap, C::multicycle, M::swap, {27, 23, 30, 0, 10}},
    {swap, C::multicycle, M::exp_swap, {29, 23, 29, 0, 7}},

    {hamming, C::none, M::none, {}},
    {hamming, C::none, M::point, {}},
    {hamming, C::none, M::grid_swap, {}},
    {hamming, C::none, M::exp_point, {}},
    {hamming, C::uniform, M::none, {}},
    {hamming, C::uniform, M::point, {}},
    {hamming, C::uniform, M::grid_swap, {}},
    {hamming, C::uniform, M::exp_point, {}},
    {hamming, C::two_point, M::none, {0, 1, 4, 0, 0}},
    {hamming, C::two_point, M::point, {4, 2, 5, 0, 0}},
    {hamming, C::two_point, M::grid_swap, {2, 4, 4, 0, 0}},
    {hamming, C::two_point, M::exp_point, {1, 1, 3, 0, 0}},
    {hamming, C::whole_unit, M::none, {1, 7, 1, 0, 0}},
    {hamming, C::whole_unit, M::point, {1, 8, 9, 0, 1}},
    {hamming, C::whole_unit, M::grid_swap, {5, 8, 14, 0, 0}},
    {hamming, C::whole_unit, M::exp_point, {2, 8, 3, 0, 0}},

    {climbers, C::none, M::point, {}},
    {climbers, C::none, M::exp_point, {}},
    {climbers, C::none, M::grid_swap, {12, 9, 21, 0, 1}},
    {climbers, C::none, M::swap, {1, 0, 6, 0, 0}},
    {climbers, C::none, M::exp_swap, {7, 2, 15, 0, 0}},
    {climbers, C::none, M::smart_square, {30, 30, 30, 0, 0}},
}};

/// Either way of starting counts, since the paper's text and its results point to different ones.
bool describes(const Row& row, const Settings& settings) {
  Settings theirs = (*find_preset(row.table == climbers ? "climber" : "geometric"))->settings(9);
  theirs.encoding = row.table == swap ? Encoding::rows : Encoding::cells;
  theirs.crossover = row.crossover;
  theirs.mutation = row.mutation;
  if (settings.start != Start::candidates) theirs.start = settings.start;
  theirs.max_evaluations = settings.max_evaluations;
  return theirs == settings;
}

}  // namespace

std::optional<int> solved_in_paper(const Settings& settings, const Puzzle& puzzle) {
  const std::vector<NamedPuzzle>& puzzles = standard_puzzles();
  const auto place = std::ranges::find(puzzles, puzzle, &NamedPuzzle::puzzle);
  // Its runs had no budget, so one that cuts ours short makes another experiment.
  constexpr std::uint64_t kAmple = 1'000'000;
  if (place == puzzles.end() || settings.max_evaluations < kAmple) return std::nullopt;
  for (const Row& row : kRows) {
    if (row.crossover == settings.crossover && describes(row, settings))
      return row.solved[place - puzzles.begin()];
  }
  return std::nullopt;
}

}  // namespace evodoku::lab
