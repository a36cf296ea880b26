#include "grids/exercises.hpp"

#include <algorithm>

#include "fixtures.hpp"
#include "learn/examples.hpp"

namespace evodoku::test {
namespace {

const Exercise* find_exercise(std::string_view name) {
  return &*std::ranges::find(sudoku_exercises(), name,
                             [](const Exercise& each) { return to_string(each.part); });
}

std::string verdict_on(std::string_view exercise, const std::string& source) {
  return error_of(find_exercise(exercise)->check(Script(source)));
}

TEST_CASE("an exercise's answer passes, and its starter is told what it lacks") {
  for (const auto& [name, lack] :
       {std::pair{"fitness", "columns"}, {"crossover", "copy of one parent"}}) {
    CHECK(verdict_on(name, std::string(find_exercise(name)->answer)) == "no error");
    CHECK_THAT(verdict_on(name, std::string(find_exercise(name)->starter)),
               ContainsSubstring(lack));
  }
}

TEST_CASE("each usual mistake in a fitness function is named") {
  const auto [result, words] = GENERATE(table<std::string, std::string>({
      {"count(g) + count(zip(*g))", "Are the boxes counted?"},
      {"count(zip(*g)) + count(boxes)", "Are the rows counted?"},
      {"count(g) + count(zip(*g)) + count(boxes[:3])", "all nine boxes"},
      {"243 - count(g) - count(zip(*g)) - count(boxes)", "negate"},
      {"int(count(g) + count(zip(*g)) + count(boxes) == 243)", "no slope"},
      {"-sum(abs(sum(u) - 45) for u in g + list(zip(*g)) + boxes)", "nothing but 5s"},
      {"g[9]", "Line 4, in fitness: IndexError"},
      {"1 / (244 - count(g) - count(zip(*g)) - count(boxes))", "no error"},
  }));
  CHECK_THAT(verdict_on("fitness",
                        "count = lambda units: sum(len(set(u)) for u in units)\n"
                        "def fitness(g):\n"
                        " boxes = [sum((row[c:c+3] for row in g[r:r+3]), []) for r in (0, 3, 6) "
                        "for c in (0, 3, 6)]\n"
                        " return " +
                            result),
             ContainsSubstring(words));
}

TEST_CASE("each usual mistake in a crossover is named") {
  const auto [result, words] = GENERATE(table<std::string, std::string>({
      {"a[:4] + b[4:]", "Let random decide"},
      {"random.choice([a, b])", "copy of one parent"},
      {"[x[:4] + y[4:] for x, y in zip(a, b)]", "a digit twice"},
      {"b[4:] + a[:4]", "changed the given"},
      {"[random.choice(rows) for rows in zip(a, b)]", "no error"},
  }));
  CHECK_THAT(verdict_on("crossover", "import random\ndef crossover(a, b, free): return " + result),
             ContainsSubstring(words));
}

TEST_CASE("an example joins the code with the import that it needs, once") {
  const std::string examples =
      "import random\n\ndef select(s):\n  return random.x\n\n\ndef mutate(g):\n  random.y\n";
  const std::string first = with_example("", examples, Part::select);
  CHECK(first == "import random\n\ndef select(s):\n  return random.x\n");
  CHECK(with_example(first, examples, Part::mutate) == first + "\ndef mutate(g):\n  random.y\n");
  CHECK(mentions(first, Part::select));
  CHECK_FALSE(mentions("# def select(s):", Part::select));
}

}  // namespace
}  // namespace evodoku::test
