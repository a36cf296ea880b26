#include "exact/generator.hpp"

#include <ranges>

#include "exact/solver.hpp"
#include "fixtures.hpp"

namespace evodoku::test {
namespace {

Generated generate(const Recipe& recipe) { return Generator::make(recipe)->finish(); }

void check_generated(BoxShape shape, Grade grade) {
  CAPTURE(to_string(shape), to_string(grade));
  const auto [puzzle, grading] = generate({shape, grade, 1});
  CHECK(puzzle.shape() == shape);
  CHECK(count_solutions(puzzle) == Solutions::one);
  CHECK(grading.grade == grade);
  CHECK(grade_of(puzzle).technique == grading.technique);
  CHECK(std::ranges::equal(
      puzzle.givens(), puzzle.givens() | std::views::reverse,
      [](Digit one, Digit other) { return (one == kBlank) == (other == kBlank); }));
}

}  // namespace

TEST_CASE("generated puzzles are symmetric, with one solution and the wanted grade", "[slow]") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  for (const Grade grade : grades_for(shape.size())) check_generated(shape, grade);
}

TEST_CASE("a generated puzzle follows its seed") {
  const Puzzle puzzle = generate({{3, 3}, Grade::hard, 1}).puzzle;
  CHECK(generate({{3, 3}, Grade::hard, 1}).puzzle == puzzle);
  CHECK(generate({{3, 3}, Grade::hard, 2}).puzzle != puzzle);
}

TEST_CASE("the generator works in steps, its progress never goes back, and a copy resumes") {
  const Recipe recipe{{3, 4}, Grade::extreme, 3};
  Generator generator = *Generator::make(recipe);
  double progress = 0;
  int steps = 0;
  for (; !generator.result(); ++steps) {
    REQUIRE(generator.progress() >= progress);
    progress = generator.progress();
    if (steps == 10) CHECK(Generator(generator).finish().puzzle == generate(recipe).puzzle);
    generator.step();
  }
  CHECK(steps > 10);
  CHECK(generator.progress() == 1);
}

TEST_CASE("a grade that the size does not allow is refused") {
  CHECK_THAT(error_of(Generator::make({{2, 2}, Grade::hard, 1})),
             ContainsSubstring("no hard puzzles of size 4"));
  CHECK_THAT(error_of(Generator::make({{1, 7}, Grade::easy, 1})),
             ContainsSubstring("size 7 has no boxes"));
}

}  // namespace evodoku::test
