#include "vision/rules.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <set>

#include "exact/mender.hpp"
#include "exact/solver.hpp"

namespace evodoku::vision {
namespace {

/// A reading less likely than this is doubtful.
constexpr float kFairlySure = 0.9F;
/// One likelier than this is never changed.
constexpr float kSure = 0.99F;
/// In ExactSolver's effort.
constexpr std::uint64_t kEffort = 300'000;

struct Guess {
  int cell = 0;
  Digit digit = kBlank;
  bool players = false;
  float chance = 0;
};

/// Every reading of one cell, the likeliest first.
std::vector<Guess> guesses_for(int cell, int size, const Opinion& opinion, float players) {
  std::vector<Guess> guesses = {{cell, kBlank, false, opinion.chances[0]}};
  for (int digit = 1; digit <= size; ++digit) {
    for (const bool mine : {false, true})
      guesses.push_back({cell, static_cast<Digit>(digit), mine,
                         opinion.chances[digit] * (mine ? players : 1 - players)});
  }
  std::ranges::stable_sort(guesses, std::ranges::greater{}, &Guess::chance);
  return guesses;
}

void write(Sheet& sheet, const Guess& guess) {
  sheet.givens[guess.cell] = guess.players ? kBlank : guess.digit;
  sheet.entries[guess.cell] = guess.players ? guess.digit : kBlank;
}

std::optional<Grid> only_solution(const Sheet& sheet) {
  const Result<Puzzle> puzzle = sheet.puzzle();
  if (!puzzle) return std::nullopt;
  ExactSolver solver(*puzzle, kEffort);
  return solver.finish() == Solutions::one ? solver.solution() : std::nullopt;
}

class Proofreader {
 public:
  Proofreader(BoxShape shape, std::span<const Opinion> opinions, std::span<const float> players)
      : opinions_(opinions), sheet_{shape, Grid(opinions.size()), {}, Grid(opinions.size())} {
    for (int cell = 0; cell < std::ssize(opinions); ++cell) {
      guesses_.push_back(guesses_for(cell, shape.size(), opinions[cell], players[cell]));
      write(sheet_, guesses_[cell][0]);
      if (chance_of(cell) < kFairlySure) doubtful_.insert(cell);
    }
  }

  Transcript run() {
    std::optional<Grid> solution = only_solution(sheet_);
    if (!solution) solution = try_second_guesses();
    if (solution) {
      check_entries(*solution);
    } else {
      cast_doubt();
      // A published puzzle has one solution, so this is not that puzzle.
      sheet_.evidence.unread =
          "It was read from a picture, where a digit can be missed, and cages, diagonals and "
          "regions are not read.";
    }
    if (count_digits(sheet_.entries) == 0) sheet_.entries.clear();
    return {sheet_, {doubtful_.begin(), doubtful_.end()}, solution.has_value()};
  }

 private:
  float chance_of(int cell) const { return guesses_[cell][0].chance; }

  /// One or two of them, the likeliest first.
  std::optional<Grid> try_second_guesses() {
    constexpr std::size_t kMostTried = 10;
    std::vector<Guess> seconds;
    for (const std::vector<Guess>& guesses : guesses_) {
      for (Guess guess : std::span(guesses).subspan(1)) {
        const bool alters_givens =
            (guess.players ? kBlank : guess.digit) != sheet_.givens[guess.cell];
        guess.chance /= guesses[0].chance;
        if (guesses[0].chance < kSure && guess.chance > 0.005F && alters_givens)
          seconds.push_back(guess);
      }
    }
    std::ranges::stable_sort(seconds, std::ranges::greater{}, &Guess::chance);
    seconds.resize(std::min(seconds.size(), kMostTried));
    std::vector<std::pair<Guess, Guess>> tries;
    for (std::size_t i = 0; i < seconds.size(); ++i) {
      for (std::size_t j = i; j < seconds.size(); ++j) {
        if (i == j || seconds[i].cell != seconds[j].cell)
          tries.emplace_back(seconds[i], seconds[j]);
      }
    }
    std::ranges::stable_sort(tries, std::ranges::greater{}, [](const auto& pair) {
      return pair.first.chance * (pair.first.cell == pair.second.cell ? 1 : pair.second.chance);
    });
    for (const auto& [one, other] : tries) {
      Sheet sheet = sheet_;
      write(sheet, one);
      write(sheet, other);
      if (std::optional<Grid> solution = only_solution(sheet)) {
        sheet_ = sheet;
        doubtful_.insert({one.cell, other.cell});
        return solution;
      }
    }
    return std::nullopt;
  }

  /// A player is mostly right, so a handwritten digit that is wrong may well be misread.
  void check_entries(const Grid& solution) {
    for (int cell = 0; cell < std::ssize(solution); ++cell) {
      Digit& entry = sheet_.entries[cell];
      if (entry == kBlank || entry == solution[cell]) continue;
      const Opinion& opinion = opinions_[cell];
      if (opinion.handwritten > 0 || opinion.chances[entry] < kSure) doubtful_.insert(cell);
      if (opinion.chances[solution[cell]] > 0.1F * opinion.chances[entry]) entry = solution[cell];
    }
  }

  void doubt_least_sure(std::vector<int> cells, std::size_t count) {
    std::ranges::stable_sort(cells, {}, [&](int cell) { return chance_of(cell); });
    cells.resize(std::min(cells.size(), count));
    doubtful_.insert(cells.begin(), cells.end());
  }

  void cast_doubt() {
    std::vector<int> all(guesses_.size());
    std::iota(all.begin(), all.end(), 0);
    doubt_least_sure(all, 3);
    const std::vector<bool> clashes = find_conflicts(Geometry::of(sheet_.shape), sheet_.givens);
    for (const int cell : all) {
      if (clashes[cell]) doubtful_.insert(cell);
    }
    const Result<Puzzle> puzzle = sheet_.puzzle();
    if (!puzzle || ExactSolver(*puzzle, kEffort).finish() != Solutions::none) return;
    Mender mender(sheet_, 10 * kEffort);
    mender.finish();
    std::vector<int> suspects;
    for (const Mend& mend : mender.best()) suspects.push_back(mend.cell);
    doubt_least_sure(suspects, 3);
  }

  std::span<const Opinion> opinions_;
  std::vector<std::vector<Guess>> guesses_;
  Sheet sheet_;
  std::set<int> doubtful_;
};

}  // namespace

Transcript transcribe(BoxShape shape, std::span<const Opinion> opinions,
                      std::span<const float> players) {
  return Proofreader(shape, opinions, players).run();
}

}  // namespace evodoku::vision
