#include "play/referee.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sudoku/sheet.hpp"

namespace evodoku::play {
namespace {

// In ExactSolver's effort.
constexpr std::uint64_t kWhole = ExactSolver::kDefaultBudget / 2;
constexpr std::uint64_t kDetail = 1'000'000;
constexpr std::uint64_t kInAll = 3 * kWhole;
constexpr std::uint64_t kSlice = 2000;
constexpr std::uint64_t kBeforeEvolution = 100'000;

Grid changed(Grid grid, int cell, Digit digit) {
  grid[cell] = digit;
  return grid;
}

}  // namespace

std::string verdict_in_words(const Verdict& verdict) {
  switch (verdict.kind) {
    case Verdict::Kind::sound: return "No mistakes so far.";
    case Verdict::Kind::unsolvable:
      return "The puzzle itself has no solution, so one of its givens or clues is wrong.";
    case Verdict::Kind::unknown:
      return "No mistake was found, but the puzzle is too hard to be sure that there is none.";
    case Verdict::Kind::mistaken: break;
  }
  if (verdict.jointly) return "There is a mistake: no solution has all of your digits together.";
  return (verdict.mistakes.size() == 1 ? "There is " : "There are ") +
         count_of(verdict.mistakes.size(), "mistake") + ".";
}

const Grid* Referee::solution_with(const Grid& entries) const {
  const auto agrees = [](Digit entry, Digit right) { return entry == kBlank || entry == right; };
  const auto found = std::ranges::find_if(solutions_, [&](const Grid& solution) {
    return std::ranges::equal(entries, solution, agrees);
  });
  return found == solutions_.end() ? nullptr : &*found;
}

Referee::Fit Referee::fits(const Grid& entries, std::uint64_t budget) {
  if (search_) return Fit::unknown;
  if (solution_with(entries) != nullptr) return Fit::yes;
  if (const auto known = failures_.find(entries); known != failures_.end()) return known->second;
  const Result<Puzzle> puzzle = puzzle_.with(overlay(puzzle_.givens(), entries));
  if (!puzzle) return failures_[entries] = Fit::no;
  if (effort_ < kInAll) search_ = Search{entries, *puzzle, ExactSolver(*puzzle, budget)};
  return Fit::unknown;
}

void Referee::search() {
  auto& [entries, puzzle, solver, answer] = *search_;
  solver.advance(kSlice);
  effort_ += kSlice;
  std::optional<Grid> solution = solver.solution();
  if (!solution && solver.effort() > kBeforeEvolution) {
    if (!answer) answer.emplace(puzzle);
    if (!answer->finished()) answer->advance(8 * kSlice / puzzle.geometry().cell_count());
    solution = answer->solution();
  }
  if (!solution && !solver.finished()) return;
  if (solution) {
    solutions_.push_back(std::move(*solution));
  } else {
    failures_[entries] = solver.verdict() == Solutions::none ? Fit::no : Fit::unknown;
  }
  search_.reset();
}

/// The digits of which any one could be taken back or, if there is none, enough to take back.
void Referee::blame_jointly(Grid entries, Verdict& verdict) {
  const std::size_t before = verdict.mistakes.size();
  verdict.jointly = true;
  for (int cell = 0; cell < std::ssize(entries) && !search_; ++cell) {
    if (entries[cell] != kBlank && fits(changed(entries, cell, kBlank), kDetail) == Fit::yes)
      verdict.mistakes.push_back(cell);
  }
  if (verdict.mistakes.size() > before) return;
  Grid kept(entries.size(), kBlank);
  for (int cell = 0; cell < std::ssize(entries) && !search_; ++cell) {
    kept[cell] = entries[cell];
    if (fits(kept, kDetail) == Fit::yes) continue;
    kept[cell] = kBlank;
    verdict.mistakes.push_back(cell);
  }
}

Verdict Referee::reason(const Grid& entries) {
  const Fit whole = fits(entries, kWhole);
  if (whole == Fit::yes) return {.kind = Verdict::Kind::sound, .solution = *solution_with(entries)};
  const Grid none(entries.size(), kBlank);
  if (fits(none, kWhole) == Fit::no) return {.kind = Verdict::Kind::unsolvable};

  Verdict verdict = {.kind = Verdict::Kind::mistaken};
  Grid rest = entries;
  for (int cell = 0; cell < std::ssize(entries) && !search_; ++cell) {
    if (entries[cell] == kBlank || fits(changed(none, cell, entries[cell]), kDetail) != Fit::no)
      continue;
    verdict.mistakes.push_back(cell);
    rest[cell] = kBlank;
  }
  if (fits(rest, kDetail) == Fit::no) blame_jointly(rest, verdict);
  std::ranges::sort(verdict.mistakes);
  return verdict.mistakes.empty() ? Verdict{} : verdict;
}

std::optional<Verdict> Referee::judge(const Grid& entries) {
  if (judged_ != entries) {
    constexpr std::size_t kMostKept = 8;
    judged_ = entries;
    effort_ = 0;
    search_.reset();
    failures_.clear();
    if (solutions_.size() > kMostKept)
      solutions_.erase(solutions_.begin(), solutions_.end() - kMostKept);
  }
  if (search_) search();
  if (search_) return std::nullopt;
  Verdict verdict = reason(entries);
  return search_ ? std::nullopt : std::optional(std::move(verdict));
}

Verdict Referee::finish(const Grid& entries) {
  for (;;) {
    if (std::optional<Verdict> verdict = judge(entries)) return std::move(*verdict);
  }
}

}  // namespace evodoku::play
