#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "exact/solver.hpp"
#include "lab/analysis.hpp"

namespace evodoku::lab {

/// Finds the puzzles of a plan on which no setting can matter. No run sees what it finds.
class Audit {
 public:
  /// The plan must pass check_plan().
  explicit Audit(const Plan& plan);

  /// Works for a few milliseconds. Returns whether it is done.
  bool step();
  /// A sentence for each kind of such puzzle found so far.
  std::vector<std::string> caveats() const;
  /// The same for those with no solution alone.
  std::vector<std::string> unsolvable() const;
  /// Of the puzzles analysed, with those that every run solved before it bred a child.
  std::vector<std::string> caveats(const Analysis& analysis, bool complete) const;

 private:
  enum class Flaw : std::uint8_t { none, no_solution, logic_solves, first_generation_solves };

  std::vector<std::string> in_words(const std::vector<Flaw>& flaws) const;

  std::vector<NamedPuzzle> puzzles_;
  /// Of the configuration that uses the least logic.
  Settings weakest_;
  /// One for each puzzle examined.
  std::vector<Flaw> flaws_;
  std::optional<ExactSolver> solver_;
};

Audit audit_of(const Plan& plan);

}  // namespace evodoku::lab
