#include "vision/proofread.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "exact/mender.hpp"

namespace evodoku::vision {
namespace {

using About = Misgiving::About;

/// A digit less likely than this is in doubt, and only then may another be preferred to it.
constexpr float kClearDigit = 0.9F;
/// Whose a digit is, and whether a cell is blank, are settled at this chance.
constexpr float kSettled = 0.99F;

/// In ExactSolver's effort.
std::uint64_t effort_for(const Sheet& sheet) {
  return sheet.shape.size() > 9 || has_rule(sheet.rules, Rule::killer) ? 4'000'000 : 300'000;
}

/// Cells to write another way: as a digit, and as the player's or not.
struct Guess {
  struct Change {
    int cell = 0;
    Digit digit = kBlank;
    bool players = false;
  };

  std::vector<Change> changes;
  /// Against the first reading's.
  float odds = 0;
};

void write(Sheet& sheet, const Guess::Change& change) {
  sheet.givens[change.cell] = change.players ? kBlank : change.digit;
  sheet.entries[change.cell] = change.players ? change.digit : kBlank;
}

Solutions solutions_of(const Sheet& sheet, std::uint64_t& effort) {
  const Result<Puzzle> puzzle = sheet.puzzle();
  if (!puzzle) return Solutions::none;
  ExactSolver solver(*puzzle, effort_for(sheet));
  solver.finish();
  effort += solver.effort();
  return solver.verdict();
}

class Proofreader {
 public:
  Proofreader(Transcript first, std::span<const Opinion> opinions, std::span<const float> players)
      : read_(std::move(first)),
        digits_(read_.sheet.filled()),
        opinions_(opinions),
        players_(players) {}

  Transcript run() {
    if (read_.solutions == Solutions::none || read_.solutions == Solutions::several)
      try_second_guesses();
    if (read_.is_sound()) {
      check_entries();
    } else if (read_.solutions != Solutions::unknown) {
      cast_doubt();
    }
    if (count_digits(read_.sheet.entries) == 0) read_.sheet.entries.clear();
    return read_;
  }

 private:
  float sureness(int cell) const {
    const float owner = digits_[cell] == kBlank ? 1 : std::max(players_[cell], 1 - players_[cell]);
    return opinions_[cell].chances[digits_[cell]] * owner;
  }

  /// Those that alter a given, the likeliest first.
  std::vector<Guess> second_guesses() const {
    constexpr std::size_t kMostCells = 10;
    std::vector<Guess> guesses;
    for (int cell = 0; cell < std::ssize(digits_); ++cell) {
      const Digit first = digits_[cell];
      const auto& chances = opinions_[cell].chances;
      const bool mine = players_[cell] > 0.5F;
      const float owner = std::max(players_[cell], 1 - players_[cell]);
      if (first != kBlank && owner < kSettled)
        guesses.push_back({{{cell, first, !mine}}, (1 - owner) / owner});
      for (int digit = 0; digit <= read_.sheet.shape.size() && !mine; ++digit) {
        const bool may_change = chances[first] < (first == kBlank ? kSettled : kClearDigit);
        if (digit != first && may_change && chances[digit] > (first == kBlank ? 0.005F : 0.03F))
          guesses.push_back({{{cell, static_cast<Digit>(digit)}}, chances[digit] / chances[first]});
      }
    }
    std::ranges::stable_sort(guesses, std::ranges::greater{}, &Guess::odds);
    guesses.resize(std::min(guesses.size(), kMostCells));
    const std::size_t count = guesses.size();
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t j = i + 1; j < count; ++j) {
        if (guesses[i].changes[0].cell != guesses[j].changes[0].cell)
          guesses.push_back(
              {{guesses[i].changes[0], guesses[j].changes[0]}, guesses[i].odds * guesses[j].odds});
      }
    }
    add_other_owners(guesses);
    std::ranges::stable_sort(guesses, std::ranges::greater{}, &Guess::odds);
    return guesses;
  }

  /// Digits that look alike go wrong together: they may all be givens, or the two kinds be swapped.
  void add_other_owners(std::vector<Guess>& guesses) const {
    Guess all_given = {.odds = 0.1F};
    Guess swapped = {.odds = 0.11F};
    for (int cell = 0; cell < std::ssize(digits_); ++cell) {
      if (digits_[cell] == kBlank) continue;
      if (players_[cell] > 0.5F && players_[cell] < 0.96F)
        all_given.changes.push_back({cell, digits_[cell]});
      swapped.changes.push_back({cell, digits_[cell], players_[cell] <= 0.5F});
    }
    if (all_given.changes.size() > 2) guesses.push_back(all_given);
    if (std::ssize(all_given.changes) == count_digits(read_.sheet.entries) &&
        6 * all_given.changes.size() > digits_.size())
      guesses.push_back(swapped);
  }

  void try_second_guesses() {
    std::uint64_t effort = 0;
    for (const Guess& guess : second_guesses()) {
      Sheet sheet = read_.sheet;
      for (const Guess::Change& change : guess.changes) write(sheet, change);
      if (effort > kGuessingEffort) return;
      if (solutions_of(sheet, effort) != Solutions::one) continue;
      read_.sheet = sheet;
      read_.solutions = Solutions::one;
      for (const auto& [cell, digit, players] : guess.changes)
        read_.misgivings.insert({digit == digits_[cell] ? About::owner : About::digit, cell});
      return;
    }
  }

  /// A player is mostly right, so a handwritten digit that is wrong may well be misread.
  void check_entries() {
    if (count_digits(read_.sheet.entries) == 0) return;
    ExactSolver solver(*read_.sheet.puzzle(), effort_for(read_.sheet));
    solver.finish();
    const Grid& solution = *solver.solution();
    for (int cell = 0; cell < std::ssize(solution); ++cell) {
      Digit& entry = read_.sheet.entries[cell];
      if (entry == kBlank || entry == solution[cell]) continue;
      const Opinion& opinion = opinions_[cell];
      if (opinion.handwritten > 0 || opinion.chances[entry] < kSettled)
        read_.misgivings.insert({About::digit, cell});
      if (opinion.chances[solution[cell]] > 0.1F * opinion.chances[entry]) entry = solution[cell];
    }
  }

  void doubt_least_sure(std::vector<int> cells, float below) {
    std::ranges::stable_sort(cells, {}, [&](int cell) { return sureness(cell); });
    for (const int cell : std::span(cells).first(std::min<std::size_t>(cells.size(), 3))) {
      if (sureness(cell) < below) read_.misgivings.insert({About::digit, cell});
    }
  }

  void cast_doubt() {
    const Sheet& sheet = read_.sheet;
    std::vector<int> all(digits_.size());
    std::iota(all.begin(), all.end(), 0);
    // In a variant the fault is likelier in its rules.
    doubt_least_sure(all, sheet.rules.empty() ? 2 : kSettled);
    const std::vector<bool> clashes = find_conflicts(*sheet.geometry(), sheet.givens);
    for (const int cell : all) {
      if (clashes[cell]) read_.misgivings.insert({About::digit, cell});
    }
    if (!sheet.rules.empty() || !sheet.puzzle() || read_.solutions != Solutions::none) return;
    Mender mender(sheet, 3'000'000);
    mender.finish();
    std::vector<int> suspects;
    for (const Mend& mend : mender.best()) suspects.push_back(mend.cell);
    doubt_least_sure(suspects, 2);
  }

  Transcript read_;
  /// As first read.
  Grid digits_;
  std::span<const Opinion> opinions_;
  std::span<const float> players_;
};

}  // namespace

Transcript transcribe(Sheet blank, std::span<const Opinion> opinions,
                      std::span<const float> players) {
  Transcript read = {std::move(blank), {}};
  read.sheet.givens = read.sheet.entries = Grid(opinions.size());
  for (int cell = 0; cell < std::ssize(opinions); ++cell) {
    const auto& chances = opinions[cell].chances;
    const auto digit = static_cast<Digit>(std::ranges::max_element(chances) - chances.begin());
    write(read.sheet, {cell, digit, players[cell] > 0.5F});
    if (chances[digit] < kClearDigit) {
      read.misgivings.insert({About::digit, cell});
    } else if (digit != kBlank && std::max(players[cell], 1 - players[cell]) < kClearDigit) {
      read.misgivings.insert({About::owner, cell});
    }
  }
  read.solutions = solutions_of(read.sheet, read.effort);
  return read;
}

Transcript proofread(Transcript first, std::span<const Opinion> opinions,
                     std::span<const float> players) {
  return Proofreader(std::move(first), opinions, players).run();
}

}  // namespace evodoku::vision
