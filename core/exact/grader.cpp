#include "exact/grader.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "exact/patterns.hpp"
#include "sudoku/techniques.hpp"

namespace evodoku {
namespace {

struct Rung {
  Technique apply = nullptr;
  Grading grading;
};

constexpr std::array<Rung, 12> kLadder = {{
    {naked_singles, {Grade::easy, "naked singles"}},
    {hidden_singles, {Grade::easy, "hidden singles"}},
    {clues, {Grade::easy, "the clues"}},
    {clues_and_leftovers, {Grade::medium, "the rule of 45"}},
    {locked_candidates, {Grade::medium, "locked candidates"}},
    {naked_pairs, {Grade::medium, "naked pairs"}},
    {hidden_pairs, {Grade::medium, "hidden pairs"}},
    {naked_triples, {Grade::hard, "naked triples"}},
    {hidden_triples, {Grade::hard, "hidden triples"}},
    {x_wings, {Grade::hard, "X-wings"}},
    {xy_wings, {Grade::hard, "XY-wings"}},
    {swordfish, {Grade::hard, "swordfish"}},
}};

}  // namespace

std::string_view to_string(Grade grade) {
  constexpr std::array<std::string_view, 4> kNames = {"easy", "medium", "hard", "extreme"};
  return kNames[static_cast<int>(grade)];
}

Result<Grade> parse_grade(std::string_view text) {
  for (const Grade grade : kGrades) {
    if (to_string(grade) == text) return grade;
  }
  return Error{"difficulty must be easy, medium, hard or extreme, not " + quote(text) + "."};
}

bool Grader::step() {
  if (marks_.contradicted() || marks_.open_cells() == 0) return false;
  for (int rung = 0; rung < std::ssize(kLadder); ++rung) {
    if (kLadder[rung].grading.grade > ceiling_ || marks_.contradicted()) break;
    if (kLadder[rung].apply(marks_)) {
      hardest_ = std::max(hardest_, rung);
      return true;
    }
  }
  return false;
}

Grading Grader::grading() const {
  if (marks_.open_cells() > 0) return {Grade::extreme, "chains or trial and error"};
  return kLadder[hardest_].grading;
}

Grading grade_of(const Puzzle& puzzle) {
  Grader grader(puzzle);
  while (grader.step()) {
  }
  return grader.grading();
}

}  // namespace evodoku
