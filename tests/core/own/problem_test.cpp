#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/birth_story.hpp"
#include "learn/examples.hpp"
#include "own/scripts.hpp"
#include "problem/scripted_settings.hpp"
#include "script/advice.hpp"

namespace evodoku::test {
namespace {

const std::string& ones() {
  static const std::string text(kOneMax);
  return text;
}

TEST_CASE("each genome of one's own is solved by each preset, and its link replays") {
  const std::string source =
      GENERATE("GENOME = ('bits', 20)\nTARGET = 20\ndef fitness(g): return sum(g)",
               "GENOME = ('integers', 6, -3, 3)\nTARGET = -18\nMINIMIZE = True\ndef fitness(g): "
               "return sum(g)",
               "GENOME = ['permutation', 7]\nTARGET = 7\ndef fitness(g): return sum(i == x for i, "
               "x in enumerate(g))",
               "GENOME = ('tour', 7)\nTARGET = 12\nMINIMISE = True\ndef fitness(g): return "
               "sum(abs(g[i] - g[i - 1]) for i in range(7))",
               "GENOME = ('reals', 3, -2, 2)\nTARGET = 0.01\nMINIMISE = True\ndef fitness(g): "
               "return sum(x * x for x in g)");
  const std::string preset = GENERATE("textbook", "cellular", "memetic", "climber", "annealing");
  CAPTURE(source, preset);
  const RunSpec spec = requested(source, {{"preset", preset}});
  const Run run = finished(spec);
  CHECK(run.solved());
  CHECK(spec.problem->objective().is_reached_by(run.objective()));
  CHECK(finished(from_its_link(spec)).digest() == run.digest());
}

TEST_CASE("a script's OneMax makes the very run of the built-in one") {
  const Pairs keys = {{"max-generations", "5"}, {"target", "none"}, {"max-evaluations", "9000"}};
  CHECK(
      finished(requested("GENOME = ('bits', 100)\ndef fitness(g): return sum(g)", keys)).digest() ==
      finished(requested("onemax", keys)).digest());
}

TEST_CASE("reals of one's own can be coded in bits") {
  const Run run = finished(
      requested("GENOME = ('reals', 2, -1, 3)\nTARGET = 5.99\ndef fitness(g): return sum(g)",
                {{"encoding", "gray"}}));
  CHECK(run.solved());
  CHECK(run.genes(kBestEver).size() == 40);
}

TEST_CASE("a mistake in a problem or an operator is named, with its line") {
  const std::string order = "GENOME = ('permutation', 4)\ndef fitness(g): return g[0]\n";
  const auto [source, words] = GENERATE_COPY(table<std::string, std::string>({
      {"\nGENOME = ('bit', 3)\ndef fitness(g): return 0",
       "Line 2: GENOME must be like (\"bits\", 100)"},
      {"GENOME = ('bits', 0)\ndef fitness(g): return 0", "from 1 to 10,000, not 0"},
      {"GENOME = ('reals', 3)\ndef fitness(g): return 0", "GENOME must be like"},
      {"GENOME = ('reals', 3, 2, 1)\ndef fitness(g): return 0", "a lower and a higher bound"},
      {"GENOME = ('integers', 3, 0, 1.5)\ndef fitness(g): return 0", "must be whole numbers"},
      {ones() + "TARGET = 'hello'", "Line 4: TARGET must be the fitness at which to stop"},
      {"GENOME = ('bits', 3)\ndef score(g): return 0",
       "Nothing calls your score. The engine looks for the name fitness."},
      {"GENOME = ('bits', len(DATA))\n",
       "Line 1: NameError: name 'DATA' is not defined. It is the text"},
      {"GENOME = ('bits', 3)\ndef fitness(g): return g[3]", "Line 2, in fitness: IndexError"},
      {"GENOME = ('bits', 3)\ndef fitness(g): return g[0] / g[1]",
       "Line 2, in fitness: ZeroDivisionError"},
      {ones() + "def mutate(g): g[3] = 2",
       "Line 4, in mutate: Its genome's [3] is 2, not a whole number from 0 to 1."},
      {ones() + "def mutate(g): g.pop()", "Its genome has 19 genes, not 20."},
      {ones() + "def mutate(g, rate): pass", "The engine's form: mutate(genome)"},
      {ones() + "def create(): return 0", "is of type int, not a list of genes"},
      {ones() + "def crossover(a, b): return a, b[1:]", "Its second genome has 19 genes"},
      {ones() + "def mutate(g): STATE['seen'] = {1}",
       "STATE can hold numbers, texts, lists, tuples and dictionaries"},
      {ones() + "def mutate(g): STATE[len(STATE)] = g", "STATE is too large"},
      {order + "def mutate(g): g[:] = [1, 2, 2, 3]",
       "Line 3, in mutate: The genome has 2 more than once, and no 0."},
  }));
  CHECK_THAT(trouble_with(source), ContainsSubstring(words));
}

TEST_CASE("an error in a problem is not laid on another script's line") {
  const std::string error = trouble_with("GENOME = ('bits', 3)\ndef fitness(g): return g[3]",
                                         {{"script", "def mutate(g): pass"}});
  CHECK_THAT(error, ContainsSubstring("In the problem's code: Line 2"));
  CHECK(line_blamed(error) == 0);
  CHECK_THAT(trouble_with(kOneMax, {{"script", "def mutate(g): fitness(g)"}}),
             ContainsSubstring("so that each call counts"));
}

TEST_CASE("what nothing calls or reads is pointed out") {
  const RunSpec spec =
      requested(ones() + "minimise = True\ndef mutation(g): pass\ndef evolve(pop): pass");
  CHECK(
      near_misses(spec.script) ==
      "Nothing reads your minimise. The engine looks for the name MINIMISE. Nothing calls your "
      "mutation. The engine looks for the name mutate. Nothing calls your evolve. The engine looks "
      "for evolve(evaluate, report).");
  CHECK_FALSE(is_scripted(spec.settings));
  CHECK_THAT(finished(requested(ones() + "TARGET = 0")).advice(),
             ContainsSubstring("add MINIMISE = True"));
}

TEST_CASE("a data file travels in the link, and reads as DATA or through open") {
  const RunSpec spec = from_its_link(
      requested("with open('any.txt') as f:\n  head = f.readline()\n  rest = [line for line in f]\n"
                "print(head, rest, len(DATA))\nGENOME = ('bits', 2)\ndef fitness(g): return 0",
                {{"instance", "a\r\nb\r\nc"}}));
  CHECK(spec.script.output() == "a\n ['b\\n', 'c'] 5\n");
  CHECK_THAT(trouble_with(kOneMax, {{"instance", std::string(Script::kLongestData + 1, '1')}}),
             ContainsSubstring("longer than 200,000 bytes"));
}

TEST_CASE("a fitness may use chance, but luck alone does not solve the problem") {
  const std::string noisy =
      "import random\nGENOME = ('bits', 20)\ndef fitness(g): return sum(g) + random.gauss(0, 2)\n";
  const RunSpec spec = requested(noisy, {{"target", "23"}, {"max-evaluations", "3000"}});
  const Run run = finished(spec);
  CHECK(run.objective() > 23);
  CHECK_FALSE(run.solved());
  CHECK(run.standing(kBestEver) == run.fitness_in_words(run.state().best.fitness));
  CHECK(finished(from_its_link(spec)).digest() == run.digest());
  CHECK(finished(requested(noisy, {{"target", "18"}})).solved());
}

TEST_CASE("both children of a crossover are born, from one call") {
  const RunSpec spec =
      requested(ones() + "def crossover(a, b):\n  print('x', end='')\n  return [0] * 20, [1] * 20",
                {{"population", "10"},
                 {"elite", "0"},
                 {"crossover-rate", "1"},
                 {"mutation", "none"},
                 {"max-generations", "1"}});
  const Run run = finished(spec);
  CHECK(run.output() == "xxxxx");
  CHECK(run.population().mean_fitness() == 10);
  Run second(spec);
  second.run_to(11);
  CHECK_THAT(next_birth(second)->chapters[0].text, ContainsSubstring("this is the second"));
}

TEST_CASE("GENERATION and STATE belong to the run, so a copy goes on alike") {
  const RunSpec spec = requested(
      ones() +
          "STATE['calls'] = 0\ndef mutate(g):\n  STATE['calls'] += 1\n  STATE.setdefault('log', "
          "[]).append((GENERATION, 'é', None, 0.5, True))\n"
          "  g[STATE['calls'] % 20] = 1\n  if STATE['calls'] == 9: print(STATE['log'][::8])",
      {{"population", "4"}, {"elite", "0"}, {"mutation-rate", "1"}, {"max-generations", "3"}});
  Run run(spec);
  run.run_to(7);
  Run copy = run;
  run.run_to(kNoWorkLimit);
  copy.run_to(kNoWorkLimit);
  CHECK(run.output() == "[(1, 'é', None, 0.5, True), (3, 'é', None, 0.5, True)]\n");
  CHECK(copy.output() == run.output());
  CHECK(copy.digest() == run.digest());
}

TEST_CASE("a drawing is fitted into the square, and an error in it is shown") {
  const auto picture = [](const std::string& body) {
    return Run(requested(ones() + "def draw(g, pen):\n  " + body))
        .space()
        .picture(Genes(20, 1), {});
  };
  const Picture made =
      picture("pen.box(100, 100, 50, -50); pen.line(0, 0, 200, 10, 3); pen.text(0, 0, 'é')");
  REQUIRE(made.shapes.size() == 3);
  CHECK(made.shapes[0].area.w == made.shapes[0].area.h);
  CHECK(std::abs(made.shapes[1].area.w - made.shapes[1].area.x - 0.97) < 1e-9);
  CHECK(made.shapes[2].text == "é");
  CHECK_THAT(picture("pen.disc(0, 0, 1, 'mauve')").shapes[0].text,
             ContainsSubstring("Line 5, in draw"));
}

TEST_CASE("each example works on each built-in problem, which tells a script of itself") {
  const std::string name = GENERATE("onemax", "phrase", "knapsack", "tsp", "sphere");
  const auto text = [](const std::string& file) {
    return file_text("assets/examples/" + file + ".py");
  };
  const std::array files = {text("any"), text("bits"), text("integers"), text("permutation"),
                            text("reals")};
  const std::string examples = Examples{"", files[0], files[1], files[2], files[3], files[4]}.of(
      requested(name).problem->genome());
  for (const Part part : kParts) {
    if (part == Part::fitness) continue;
    CAPTURE(name, to_string(part));
    const RunSpec spec = requested(
        name, {{"script", with_example("", examples, part)}, {"max-evaluations", "1500"}});
    CHECK(is_scripted(spec.settings, part));
    Run run(spec);
    run.advance(kNoWorkLimit);
    const ga::Fitness first = run.population().mean_fitness();
    run.run_to(kNoWorkLimit);
    CHECK(error_of(run.state().birth.failure) == "no error");
    CHECK(run.population().mean_fitness() > first);
    CHECK(finished(from_its_link(spec)).digest() == run.digest());
  }
}

TEST_CASE("a script's fitness on a built-in problem steers the run, and the objective judges it") {
  const Pairs tour = {{"size", "12"},
                      {"max-generations", "20"},
                      {"script",
                       "MINIMISE = True\ndef fitness(g): return sum(DISTANCES[g[i]][g[i - 1]] for "
                       "i in range(12))"}};
  const Run run = finished(requested("tsp", tour));
  CHECK(run.shown(run.state().best.fitness) == run.objective());
  CHECK_FALSE(finished(requested("onemax", {{"script", "def fitness(g): return 100"},
                                            {"max-generations", "3"}}))
                  .solved());
}

TEST_CASE("a script that the settings leave out stays out when its link is read") {
  const RunSpec spec =
      requested("onemax", {{"script", "def evolve(evaluate, report): pass"}, {"loop", "engine"}});
  CHECK(from_its_link(spec) == spec);
  CHECK_FALSE(spec.settings.has_own_loop());
}

TEST_CASE("asking for more elite than individuals is an error") {
  CHECK_THAT(trouble_with("onemax", {{"population", "10"}, {"elite", "11"}}),
             ContainsSubstring("elite 11 is more than the population of 10"));
}

TEST_CASE("under mu-plus-lambda the best of parents and children live on") {
  struct Births : ga::Observer {
    void hear(ga::Stage stage, const ga::Birth& birth) override {
      if (stage == ga::Stage::born) all.push_back(birth.fitness);
    }
    std::vector<double> all;
  } births;
  const std::string offspring = GENERATE("2", "30");
  Run run(requested(
      "sphere",
      {{"replacement", "mu-plus-lambda"}, {"population", "7"}, {"offspring", offspring}}));
  for (int generation = 0; generation < 6; ++generation)
    run.advance(kNoWorkLimit, kNoWorkLimit, &births);
  CHECK(std::ssize(births.all) == 7 + 5 * std::stoi(offspring));
  std::ranges::sort(births.all, std::greater());
  for (int rank = 0; rank < 7; ++rank) CHECK(run.population().fitness(rank) == births.all[rank]);
}

}  // namespace
}  // namespace evodoku::test
