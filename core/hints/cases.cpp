#include "hints/cases.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "exact/solver.hpp"
#include "hints/singles.hpp"

namespace evodoku::hints {
namespace {

/// In ExactSolver's effort. No 9x9 that we have met needs a tenth of it.
constexpr std::uint64_t kFirstProof = 1'000'000;
/// What is spent in all before a shorter proof is no longer looked for.
constexpr std::uint64_t kEnough = 300'000;

struct Trial {
  /// One for each digit that it ruled out.
  std::vector<Step> steps;
  std::uint64_t effort = 0;
  /// Another digit that has a solution.
  Digit rival = kBlank;
};

Trial try_cell(const Board& board, Placement right, std::uint64_t budget) {
  Trial trial;
  const std::string name = board.name(right.cell);
  for (DigitSet rest = board.marks.at(right.cell) & ~only(right.digit); rest != 0;
       rest &= rest - 1) {
    const Digit digit = lowest_digit(rest);
    Candidates supposed = board.marks;
    supposed.place(right.cell, digit);
    ExactSolver solver(std::move(supposed), budget - std::min(budget, trial.effort), 0);
    solver.find_first();
    trial.effort += solver.effort();
    if (solver.solution()) trial.rival = digit;
    if (solver.verdict() != Solutions::none) break;
    const std::string symbol = board.symbols.of(digit);
    trial.steps.push_back(
        {.technique = "contradiction by cases",
         .text = std::string("No short chain settles this. If ")
                     .append(name)
                     .append(" is ")
                     .append(symbol) +
                 ", every way of going on ends in a contradiction, as a search of " +
                 count_of(solver.effort() / board.geometry().cell_count(), "position") + " shows.",
         .cells = {right.cell},
         .struck = {{right.cell, only(digit)}}});
  }
  return trial;
}

}  // namespace

Hint settle_by_cases(const Board& board, const Grid& solution) {
  std::vector<int> cells;
  for (int cell = 0; cell < board.geometry().cell_count(); ++cell) {
    if (board.marks.at(cell) != 0) cells.push_back(cell);
  }
  const auto options = [&](int cell) { return std::popcount(board.marks.at(cell)); };
  std::ranges::stable_sort(cells, {}, options);

  Hint hint = {.steps = {{.technique = "reveal",
                          .text = "No reason short enough to show was found, so the digit for " +
                                  board.name(cells[0]) + " comes from a solution.",
                          .cells = {cells[0]}}},
               .place = {cells[0], solution[cells[0]]}};
  std::optional<std::uint64_t> shortest;
  std::uint64_t spent = 0;
  for (const int cell : cells) {
    if (spent > kEnough) break;
    const Placement right = {cell, solution[cell]};
    Trial trial = try_cell(board, right, shortest.value_or(kFirstProof));
    spent += trial.effort;
    if (std::ssize(trial.steps) == options(cell) - 1) {
      shortest = trial.effort;
      trial.steps.push_back(explain(board, {right}, true));
      hint = {.steps = std::move(trial.steps), .place = right};
    } else if (trial.rival != kBlank && hint.steps[0].technique == "reveal") {
      hint = {
          .steps = {{.technique = "free choice",
                     .text = "The puzzle has several solutions, and " + board.name(cell) + " is " +
                             board.digits_in_words(only(right.digit) | only(trial.rival),
                                                   "in one and") +
                             " in another. Either will do.",
                     .cells = {cell}}},
          .place = right};
    }
  }
  return hint;
}

}  // namespace evodoku::hints
