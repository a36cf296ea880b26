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
  std::string_view crossover;
  std::string_view mutation;
  /// On Easy 1, Easy 2, Easy 3, Medium and Hard.
  std::array<std::uint8_t, 5> solved;
};

using enum PaperTable;

constexpr std::array<Row, 40> kRows = {{
    {swap, "none", "none", {}},
    {swap, "none", "swap", {5, 3, 8, 0, 0}},
    {swap, "none", "exp-swap", {0, 2, 5, 0, 0}},
    {swap, "whole-unit", "none", {0, 2, 1, 0, 0}},
    {swap, "whole-unit", "swap", {15, 16, 26, 0, 5}},
    {swap, "whole-unit", "exp-swap", {14, 16, 27, 0, 2}},
    {swap, "pmx", "none", {26, 21, 29, 0, 9}},
    {swap, "pmx", "swap", {28, 24, 30, 0, 4}},
    {swap, "pmx", "exp-swap", {27, 19, 29, 0, 0}},
    {swap, "uniform-swap", "none", {28, 21, 30, 0, 15}},
    {swap, "uniform-swap", "swap", {29, 27, 30, 0, 9}},
    {swap, "uniform-swap", "exp-swap", {24, 21, 30, 0, 1}},
    {swap, "one-cycle", "none", {}},
    {swap, "one-cycle", "swap", {22, 9, 25, 0, 1}},
    {swap, "one-cycle", "exp-swap", {20, 11, 29, 0, 2}},
    {swap, "multicycle", "none", {24, 22, 30, 0, 12}},
    {swap, "multicycle", "swap", {27, 23, 30, 0, 10}},
    {swap, "multicycle", "exp-swap", {29, 23, 29, 0, 7}},

    {hamming, "none", "none", {}},
    {hamming, "none", "point", {}},
    {hamming, "none", "grid-swap", {}},
    {hamming, "none", "exp-point", {}},
    {hamming, "uniform", "none", {}},
    {hamming, "uniform", "point", {}},
    {hamming, "uniform", "grid-swap", {}},
    {hamming, "uniform", "exp-point", {}},
    {hamming, "two-point", "none", {0, 1, 4, 0, 0}},
    {hamming, "two-point", "point", {4, 2, 5, 0, 0}},
    {hamming, "two-point", "grid-swap", {2, 4, 4, 0, 0}},
    {hamming, "two-point", "exp-point", {1, 1, 3, 0, 0}},
    {hamming, "whole-unit", "none", {1, 7, 1, 0, 0}},
    {hamming, "whole-unit", "point", {1, 8, 9, 0, 1}},
    {hamming, "whole-unit", "grid-swap", {5, 8, 14, 0, 0}},
    {hamming, "whole-unit", "exp-point", {2, 8, 3, 0, 0}},

    {climbers, "none", "point", {}},
    {climbers, "none", "exp-point", {}},
    {climbers, "none", "grid-swap", {12, 9, 21, 0, 1}},
    {climbers, "none", "swap", {1, 0, 6, 0, 0}},
    {climbers, "none", "exp-swap", {7, 2, 15, 0, 0}},
    {climbers, "none", "smart-square", {30, 30, 30, 0, 0}},
}};

/// Either way of starting counts, since the paper's text and its results point to different ones.
bool describes(const Row& row, const Settings& settings, const AnyProblem& problem) {
  Settings theirs = RunSpec(problem, row.table == climbers ? "climber" : "geometric").settings;
  theirs.encoding = row.table == swap ? "rows" : "cells";
  theirs.crossover = row.crossover;
  theirs.mutation = row.mutation;
  const Setting& start = problem->table()["start"];
  if (start.choice(start.get(settings)).name != "candidates")
    start.set(theirs, start.get(settings));
  theirs.max_evaluations = settings.max_evaluations;
  return theirs == settings;
}

}  // namespace

std::optional<int> solved_in_paper(const Settings& settings, const AnyProblem& problem) {
  const std::vector<Instance>& instances = standard_puzzles();
  const auto place = std::ranges::find(instances, problem, &Instance::problem);
  // Its runs had no budget, so one that cuts ours short makes another experiment.
  constexpr std::uint64_t kAmple = 1'000'000;
  if (place == instances.end() || settings.max_evaluations < kAmple) return std::nullopt;
  for (const Row& row : kRows) {
    if (row.crossover == settings.crossover && describes(row, settings, problem))
      return row.solved[place - instances.begin()];
  }
  return std::nullopt;
}

}  // namespace evodoku::lab
