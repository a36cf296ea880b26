#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "exact/solver.hpp"
#include "grids/answer.hpp"

namespace evodoku::play {

struct Verdict {
  enum class Kind : std::uint8_t { sound, mistaken, unsolvable, unknown };

  Kind kind = Kind::unknown;
  /// In order of cell. Without them, the position can be finished.
  std::vector<int> mistakes{};
  /// Whether some of those would each fit a solution, and only fail together.
  bool jointly = false;
  /// If sound, a solution that has all the player's digits.
  Grid solution{};
};

/// It does not say where.
std::string verdict_in_words(const Verdict& verdict);

/// Judges positions of one puzzle. A digit is right if it leads to any solution.
class Referee {
 public:
  explicit Referee(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

  /// Does a small piece of the work. Ask with the same entries until it answers.
  std::optional<Verdict> judge(const Grid& entries);
  Verdict finish(const Grid& entries);

 private:
  enum class Fit : std::uint8_t { yes, no, unknown };

  /// For one solution. Where the exact solver is slow to find one, evolution may be quick.
  struct Search {
    Grid entries;
    Puzzle puzzle;
    ExactSolver solver;
    std::optional<Answer> answer{};
  };

  /// Reasons from the searches done so far. The first that it lacks is begun, and then its result
  /// means nothing.
  Verdict reason(const Grid& entries);
  void blame_jointly(Grid entries, Verdict& verdict);
  Fit fits(const Grid& entries, std::uint64_t budget);
  const Grid* solution_with(const Grid& entries) const;
  void search();

  Puzzle puzzle_;
  Grid judged_;
  std::uint64_t effort_ = 0;
  std::vector<Grid> solutions_;
  std::map<Grid, Fit> failures_;
  std::optional<Search> search_;
};

}  // namespace evodoku::play
