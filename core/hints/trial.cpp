#include "hints/trial.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "exact/solver.hpp"

namespace evodoku::hints {
namespace {

/// In ExactSolver's effort. No 9x9 that we have met needs a tenth of it.
constexpr std::uint64_t kMostEffort = 1'000'000;

}  // namespace

Hint settle_by_trial(const Board& board, const Grid& solution) {
  std::vector<int> cells;
  for (int cell = 0; cell < board.geometry().cell_count(); ++cell) {
    if (board.marks.at(cell) != 0) cells.push_back(cell);
  }
  std::ranges::stable_sort(cells, {},
                           [&](int cell) { return std::popcount(board.marks.at(cell)); });
  const auto hint_at = [&](int cell, std::string_view technique, std::string text) {
    return Hint{.steps = {{.technique = technique, .text = std::move(text), .cells = {cell}}},
                .place = {cell, solution[cell]}};
  };

  Hint hint = hint_at(cells[0], "reveal",
                      "No reason short enough to show was found, so the digit for " +
                          board.name(cells[0]) + " comes from a solution.");
  std::uint64_t spent = 0;
  for (auto cell = cells.begin(); cell != cells.end() && spent < kMostEffort; ++cell) {
    const std::string name = board.name(*cell);
    const DigitSet right = only(solution[*cell]);
    Candidates otherwise = board.marks;
    otherwise.eliminate(*cell, right);
    ExactSolver solver(std::move(otherwise), kMostEffort - spent, 0);
    solver.find_first();
    spent += solver.effort();
    if (solver.verdict() == Solutions::none) {
      hint = hint_at(*cell, "trial and error",
                     "No pattern or chain settles any cell here, so there is no reasoning to "
                     "follow. Only a search by computer shows which of " +
                         board.digits_in_words(board.marks.at(*cell)) + " goes in " + name +
                         ". Guess, or take the digit.");
      hint.steps[0].pattern = {{*cell, board.marks.at(*cell)}};
      return hint;
    }
    if (solver.solution() && hint.steps[0].technique == "reveal")
      hint = hint_at(
          *cell, "free choice",
          "The puzzle has several solutions, and " + name + " is " +
              board.digits_in_words(right | only((*solver.solution())[*cell]), "in one and") +
              " in another. Either will do.");
  }
  return hint;
}

}  // namespace evodoku::hints
