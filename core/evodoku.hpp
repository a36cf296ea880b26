#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Evodoku's public C++ interface. Programs written against it keep working in later releases;
// every other header is internal. The functions share no state, so threads may call them freely.
// Grids are strings of 1-9 then A onward, with '.' for a blank. A puzzle that is passed in may be
// in any form that docs/reading.md lists.

namespace evodoku {

/// Such as "1.0.0".
std::string_view version();

struct SolveProgress {
  std::uint64_t generations = 0;
  std::uint64_t evaluations = 0;
  int score = 0;
  int max_score = 0;
};

struct SolveOptions {
  /// Empty: the link's preset, or else the default.
  std::string preset{};
  /// Unset: the link's seed, or else 1.
  std::optional<std::uint64_t> seed{};
  /// Keys and values as in docs/settings.md, such as {"population", "500"}.
  std::vector<std::pair<std::string, std::string>> settings{};
  /// Such as "3x2", where a puzzle's boxes are not the default shape.
  std::string box{};
  /// Asked every few milliseconds. Return false to give up, with the stop reason "time-limit".
  std::function<bool(const SolveProgress&)> keep_going{};
  /// "1-G", "0-F" or "A-P", where a large grid's symbols leave it open.
  std::string alphabet{};
  /// Skips the search for a second solution, which can take longer than finding the first.
  bool assume_unique = false;
};

/// The fields mean what they mean in `evodoku solve --json`.
struct SolveResult {
  /// "solved", "gave-up", "no-solution" or "invalid".
  std::string status;
  std::string stop_reason;
  /// The cause, when the status is "invalid". That includes a puzzle that seems to have a rule
  /// which could not be read.
  std::string error;
  std::string puzzle;
  std::string grid;
  std::uint64_t generations = 0;
  std::uint64_t evaluations = 0;
  std::uint64_t propagated = 0;
  std::uint64_t assignments = 0;
  std::uint64_t moves = 0;
  std::uint64_t work = 0;
  std::string digest;
  std::string link;
  std::vector<std::string> warnings;
  /// Once solved: "one", "several" or "unknown". With several, a given or a rule may be missing.
  std::string solutions{};
  /// Those that a variant adds, such as {"killer"}.
  std::vector<std::string> rules{};

  bool solved() const { return status == "solved"; }
};

/// Evolves a solution to one puzzle, or replays a link.
SolveResult solve(std::string_view puzzle_or_link, const SolveOptions& options = {});

struct CheckResult {
  /// "none", "one", "several" or "unknown"; empty when there is an error.
  std::string solutions;
  std::string error;
  std::string puzzle;
  std::vector<std::string> warnings;
  std::vector<std::string> rules{};
};

/// Counts a puzzle's solutions with the exact solver, whose work is bounded.
CheckResult check(std::string_view puzzle_or_link, std::string_view box = {},
                  std::string_view alphabet = {});

struct EvolveProgress {
  std::uint64_t generations = 0;
  std::uint64_t evaluations = 0;
  /// The best so far.
  double objective = 0;
};

struct EvolveOptions {
  /// Empty: the link's preset, or else "textbook".
  std::string preset{};
  /// Unset: the link's seed, or else 1.
  std::optional<std::uint64_t> seed{};
  /// Settings as in docs/settings.md, and an instance's keys as in docs/problems.md, such as
  /// {"size", "1000"}. The value of "instance" is a file's text.
  std::vector<std::pair<std::string, std::string>> settings{};
  /// Asked every few milliseconds. Return false to stop, with the stop reason "time-limit".
  std::function<bool(const EvolveProgress&)> keep_going{};
};

/// The fields mean what they mean in `evodoku evolve --json`.
struct EvolveResult {
  /// "solved", "gave-up" or "invalid"; or "finished" if there was no target.
  std::string status;
  std::string stop_reason;
  std::string error;
  double objective = 0;
  std::vector<double> genome;
  std::uint64_t generations = 0;
  std::uint64_t evaluations = 0;
  std::uint64_t moves = 0;
  std::string digest;
  /// Empty for a problem of your own.
  std::string link;
  std::vector<std::string> warnings;

  bool solved() const { return status == "solved"; }
};

/// Runs the GA on a built-in problem, such as "onemax" or "tsp", or replays a link.
EvolveResult evolve(std::string_view problem_or_link, const EvolveOptions& options = {});

/// A problem of your own. Every preset and operator for its kind of genome works on it.
struct OwnProblem {
  /// A permutation is of the numbers from 0. A tour is one in which only neighbours matter, the
  /// last being the first's.
  enum class Genome : std::uint8_t { bits, integers, permutation, tour, reals };

  Genome genome = Genome::bits;
  /// The number of genes, up to 100,000.
  int length = 0;
  /// Of each integer or real, both included.
  double low = 0;
  double high = 1;
  /// It must return a finite number. What it throws passes through evolve().
  std::function<double(const std::vector<double>& genes)> objective{};
  bool minimise = false;
  std::optional<double> target{};
};

/// With reals in a binary encoding, the result's genome is the variables.
EvolveResult evolve(const OwnProblem& problem, const EvolveOptions& options = {});

}  // namespace evodoku
