#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "base/rng.hpp"
#include "exact/grader.hpp"
#include "exact/layouts.hpp"
#include "exact/solver.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

/// A full, valid grid.
Grid random_solution(BoxShape shape, Rng& rng);

/// The grades that can be made at this size, easiest first.
std::vector<Grade> grades_for(int size, std::optional<Rule> variant = std::nullopt);

constexpr std::array kGeneratedVariants = {Rule::killer, Rule::jigsaw, Rule::diagonal};
constexpr int kLargestGeneratedVariant = 9;

/// Everything that determines a generated puzzle.
struct Recipe {
  BoxShape shape;
  Grade grade = Grade::medium;
  std::uint64_t seed = 1;
  std::optional<Rule> variant{};
};

struct Generated {
  Puzzle puzzle;
  Grading grading;
};

/// Makes a puzzle with exactly one solution, whose pattern of givens survives a half turn. It fills
/// a grid, blanks each pair of cells that the grade's techniques can put back, and starts again if
/// the outcome is too easy. A killer has no givens, and its cages are joined instead. To cancel,
/// stop stepping.
class Generator {
 public:
  /// Fails if the size has no puzzles of that grade.
  static Result<Generator> make(const Recipe& recipe);

  /// A small piece of the work: around a millisecond at most, at any size.
  void step();
  const Generated& finish();

  /// From 0 to 1. It never goes back.
  double progress() const;
  /// Set once it has finished.
  const std::optional<Generated>& result() const { return result_; }

 private:
  enum class Stage : std::uint8_t { fill, join, dig, dig_deeper, grade, confirm };

  explicit Generator(const Recipe& recipe);

  void start_attempt();
  void fill();
  void join();
  void dig();
  void grade();
  void confirm();

  void start_pair();
  void start_proof(int cell);
  /// Works on whether the other givens force the cell just blanked. Nothing while undecided.
  std::optional<bool> prove();

  Recipe recipe_;
  Rng rng_;
  Stage stage_ = Stage::fill;
  double failed_share_ = 0;  // Of the progress bar, spent on earlier attempts.
  Puzzle puzzle_;
  std::vector<Cell> pairs_;  // The first cell of each, in the order of digging.
  int next_pair_ = 0;
  int deep_pairs_ = 0;
  Puzzle trial_;  // puzzle_ without some of the current pair.
  int cell_ = 0;
  std::optional<CageJoiner> joiner_;
  std::optional<Grader> grader_;
  std::optional<ExactSolver> solver_;
  std::optional<Generated> result_;
};

}  // namespace evodoku
