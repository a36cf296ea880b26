#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/result.hpp"
#include "sudoku/candidates.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

/// How hard a person finds a puzzle. docs/puzzles.md lists the techniques of each.
enum class Grade : std::uint8_t { easy, medium, hard, extreme };
constexpr std::array<Grade, 4> kGrades = {Grade::easy, Grade::medium, Grade::hard, Grade::extreme};

std::string_view to_string(Grade grade);
Result<Grade> parse_grade(std::string_view text);

struct Grading {
  Grade grade = Grade::easy;
  /// The hardest technique needed, such as "X-wings".
  std::string_view technique;
};

/// The grader's techniques, simplest first. A place among them is a *rung*.
int rung_count();
Grading grading_at(int rung);
/// The highest of that grade.
int top_rung(Grade grade);

/// Solves as a person would, always by the simplest technique that helps.
class Grader {
 public:
  /// It uses no technique above `ceiling`.
  explicit Grader(const Puzzle& puzzle, Grade ceiling = Grade::hard)
      : Grader(puzzle, top_rung(ceiling)) {}
  Grader(const Puzzle& puzzle, int highest_rung) : marks_(puzzle), ceiling_(highest_rung) {}

  /// Applies one technique once. Returns false when there is no more to do.
  bool step();

  const Candidates& marks() const { return marks_; }
  int hardest_rung() const { return hardest_; }
  /// After the last step. A puzzle that the techniques did not finish is extreme.
  Grading grading() const;

 private:
  Candidates marks_;
  int ceiling_;
  int hardest_ = 0;
};

/// Only a puzzle with exactly one solution has a meaningful grade.
Grading grade_of(const Puzzle& puzzle);

}  // namespace evodoku
