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

int rung_count() { return kLadder.size(); }

Grading grading_at(int rung) { return kLadder[rung].grading; }

int top_rung(Grade grade) {
  const auto is_within = [&](const Rung& rung) { return rung.grading.grade <= grade; };
  return static_cast<int>(std::ranges::count_if(kLadder, is_within)) - 1;
}

bool Grader::step() {
  if (marks_.contradicted() || marks_.open_cells() == 0) return false;
  for (int rung = 0; rung <= ceiling_ && !marks_.contradicted(); ++rung) {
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
