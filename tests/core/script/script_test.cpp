#include "script/script.hpp"

#include <thread>

#include "base/packing.hpp"
#include "fixtures.hpp"
#include "inspect/birth_story.hpp"
#include "inspect/brood.hpp"
#include "problem/script_keys.hpp"
#include "problem/scripted_settings.hpp"
#include "run/report.hpp"
#include "script/advice.hpp"
#include "settings/link.hpp"
#include "solving/scripted.hpp"

namespace evodoku::test {
namespace {

std::string the_examples() {
  const std::string all = file_text("assets/examples/grid.py");
  return all.substr(0, all.find("def evolve"));
}

RunSpec scripted(std::string_view source, const Puzzle& puzzle = puzzle_from(kEasy)) {
  RunSpec spec = spec_for(puzzle, "textbook", {{"population", "10"}, {"max-generations", "4"}});
  spec.script = spec.problem->script_of(source);
  use_script(spec.settings, spec.script, spec.settings);
  return spec;
}

std::string error_from(const std::string& source) {
  const RunSpec spec = scripted(source);
  return error_of(spec.script.failure() ? spec.script.failure()
                                        : finished(spec).state().birth.failure);
}

TEST_CASE("an error of indentation names the line that CPython names") {
  const auto [source, said] = GENERATE(table<std::string, std::string>({
      {"def f():\n    x = 1\n\n      y = 2\n", "Line 4: IndentationError: unexpected indent"},
      {"def f():\n    x = 1\n   y = 2\n", "Line 3: IndentationError: unindent"},
      {"def f():\n    if 1:\n        x = 1\n\n  # c\n      y = 2",
       "Line 6: IndentationError: unindent"},
      {"def f():\n    for r in []:  # c\n\n    x = 1\n",
       "Line 4: IndentationError: expected an indented block after the colon of line 2"},
      {"def f():\n# c\nreturn 1\n", "Line 3: IndentationError: expected an indented block"},
      {"x = 1\ndef f():\n", "Line 2: IndentationError: expected an indented block"},
      {"def f():\n    x = = 1\n", "Line 2: SyntaxError"},
  }));
  CHECK_THAT(error_from(source), ContainsSubstring(said));
}

TEST_CASE("the examples run at every usual size, and their fitness is the engine's") {
  const BoxShape shape = GENERATE(BoxShape{2, 2}, BoxShape{2, 3}, BoxShape{3, 2}, BoxShape{2, 5},
                                  BoxShape{3, 3}, BoxShape{3, 4}, BoxShape{5, 5});
  Rng rng(1);
  const Run run = finished(scripted(the_examples(), random_puzzle(shape, rng, 30)));
  REQUIRE(error_of(run.state().birth.failure) == "no error");
  for (const Part part : kParts) CHECK(is_scripted(run.settings(), part) == (part != Part::evolve));
  for (int rank = 0; rank < run.population().size(); ++rank)
    CHECK(run.population().fitness(rank) == score_of(run, run.genes(rank)));
}

TEST_CASE(
    "a scripted run is the same in slices, beside another script, on a thread and from its link") {
  const RunSpec spec = scripted(the_examples());
  const std::uint64_t digest = finished(spec).digest();
  Run sliced(spec);
  Run other(scripted("def fitness(grid): return grid[0][3]"));
  while (!sliced.stopped()) {
    other.give_birth();
    next_birth(sliced);
    sliced = Run(sliced);
    sliced.give_birth();
  }
  CHECK(sliced.digest() == digest);

  std::uint64_t on_thread = 0;
  std::thread([&] { on_thread = finished(spec).digest(); }).join();
  CHECK(on_thread == digest);

  std::vector<std::string> warnings;
  CHECK(parse_link(write_link(Link(spec)), warnings)->spec == spec);
  CHECK(warnings.empty());
}

TEST_CASE("UNITS has a jigsaw's regions and the diagonals") {
  std::vector<std::string> warnings;
  const auto printed = [&](const std::string& keys) {
    const Result<Link> link = parse_link("#p=" + keys + "_0000000000000000", warnings);
    REQUIRE(link);
    return std::string(
        link->spec.problem->script_of("print(len(UNITS), sorted(UNITS[8]), sorted(UNITS[-1]))")
            .output());
  };
  CHECK_THAT(printed("jigsaw.11121321.14222324.31324142.33344344"),
             ContainsSubstring("12 [(0, 0), (0, 1), (0, 2), (1, 0)]"));
  CHECK_THAT(printed("diagonal"), ContainsSubstring("[(0, 3), (1, 2), (2, 1), (3, 0)]"));
}

TEST_CASE("a fitness that divides by zero at the solution finds it, and is told") {
  const Puzzle almost = puzzle_from(".." + std::string(kEasySolution.substr(2)));
  const std::string faults =
      "def fitness(grid):\n  return 1 / sum(9 - len(set(c)) for c in zip(*grid))";
  const Run run = finished(scripted(faults, almost));
  CHECK(run.solved());
  CHECK_THAT(run.advice(),
             ContainsSubstring("On line 2, your fitness divides by zero at the solution"));
  CHECK_THAT(error_from("def fitness(grid): return 1 / 0"), ContainsSubstring("ZeroDivisionError"));
}

TEST_CASE("a cost that is taken for a fitness gets a hint, and MINIMISE mends it") {
  const std::string cost = "def fitness(grid): return sum(9 - len(set(c)) for c in zip(*grid))\n";
  const auto run_of = [](const std::string& source) {
    RunSpec spec = scripted(source);
    spec.settings.max_generations = 30;
    return finished(spec);
  };
  const Run wrong = run_of(cost);
  const Run right = run_of(cost + "MINIMISE = True");
  CHECK_THAT(wrong.advice(), ContainsSubstring("the true score has got worse"));
  CHECK(right.advice().empty());
  CHECK(right.objective() > wrong.objective() + 20);
}

TEST_CASE("a limit ends a script with its line, and cannot be caught") {
  const auto [body, words] = GENERATE(table<std::string, std::string>({
      {"while True: pass", "Line 2, in fitness: It took more than 1,000,000 steps"},
      {"while 1:\n  try:\n   while 1: pass\n  except BaseException: pass",
       "Line 4, in fitness: It took more"},
      {"try:\n  while 1: pass\n finally: return 1", "Line 3, in fitness: It took more"},
      {"return sum(range(10**12))", "steps"},
      {"a = [0] * 200000\n while 1: a.insert(0, a.pop())", "steps"},
      {"a = [0] * 200000\n while 1: a.reverse()", "steps"},
      {"return ('a' * 2000000).find('a' * 1000000 + 'b')", "steps"},
      {"A = object\n for i in range(40): A = type('A', (A, type('B', (A,), {})), {})", "steps"},
      {"return fitness(grid)", "Line 2, in fitness: The calls or brackets are nested too deeply"},
      {"a = b = ()\n for i in range(9000): a, b = (a,), (b,)\n return a == b", "nested too deeply"},
      {"return " + std::string(2000, '-') + "1", "nested too deeply"},
      {"a = []\n while 1: a.append([0] * 1000)", "Line 3, in fitness: It ran out of memory"},
      {"return [0] * 2**61", "Line 2, in fitness: It ran out of memory"},
      {"return () * 10**12", "out of memory"},
      {"return 'ab' * (2**63 - 1)", "out of memory"},
      {"return 1 << 2**40", "A whole number grew"},
      {"return 10 ** 10 ** 9", "Line 2, in fitness: A whole number grew"},
  }));
  CAPTURE(body.substr(0, 80));
  CHECK_THAT(error_from("def fitness(grid):\n " + body), ContainsSubstring(words));
}

TEST_CASE("a script may be one long table") {
  std::string table = "T = [";
  while (table.size() < Script::kLongest - 100) table += "1, ";
  CHECK(Script(table + "]\nprint(len(T) > 9000)").output() == "True\n");
}

TEST_CASE("a script can reach nothing but its arguments") {
  const std::string attempt =
      GENERATE("import os", "import time", "import gc", "import micropython",
               "import builtins; builtins.open", "open('x')", "input()", "eval('1')",
               "import sys; sys.modules");
  CHECK_THAT(error_from(attempt), ContainsSubstring("Line 1: ") && ContainsSubstring("Error"));
}

TEST_CASE("a mistake is named, with its line") {
  const auto [source, words] = GENERATE(table<std::string, std::string>({
      {"\ndef fitness(grid)\n return 1", "Line 2: SyntaxError"},
      {"import random\ndef select(s):\n random.choice([])", "Line 3, in select: IndexError"},
      {"def crossover(a, b): return a", "crossover(a, b, free) returns a child"},
      {"def crossover(a, b, free): return a, b, a", "3 genomes, not one or two"},
      {"def fitness(grid): return len(set(grid))", "cannot hold a list"},
      {"def fitness(grid): pass", "It returned nothing"},
      {"def fitness(grid): return '1'", "a str, not a number"},
      {"def fitness(grid): return 1e999", "not inf or nan"},
      {"def select(scores): return max(scores)", "the indexes go from 0 to 9"},
      {"def create(givens): return givens", "[0][3] is 0, not a whole number from 1 to 9"},
      {"def crossover(a, b, free): return a[1:]", "8 rows, not 9"},
      {"def crossover(a, b, free): return [r[1:] for r in a]", "[0] has 8 cells"},
      {"\n\ndef mutate(grid, free): grid[0][0] = 1",
       "Line 3, in mutate: It changed the given 5 at [0][0] to 1"},
      {"def mutate(grid, free): grid[0][3] = 5", "Encoding cells would allow it."},
      {std::string(Script::kLongest + 1, '#'), "longer than 30,000 bytes"},
  }));
  CHECK_THAT(error_from(source), ContainsSubstring(words));
  CHECK(line_blamed("Line 12, in mutate: no.") == 12);
}

TEST_CASE("a function that is nearly one of the five is pointed out, unless it is a helper") {
  const std::string source = "def mutation(grid, free): pass\n";
  CHECK(near_misses(Script(source)) ==
        "Nothing calls your mutation. The engine looks for the name mutate.");
  CHECK(near_misses(Script(source + "def create(givens): mutation(givens, [])")).empty());
}

TEST_CASE("the highest fitness is not a solution, and a solution needs no high fitness") {
  CHECK(stop_reason_of(finished(scripted("def fitness(grid): return 243"))) ==
        StopReason::max_generations);
  const Puzzle almost = puzzle_from("." + std::string(kEasySolution.substr(1)));
  CHECK(stop_reason_of(finished(scripted("def fitness(grid): return -1", almost))) ==
        StopReason::solved);
}

TEST_CASE("the language and its modules are as a student expects") {
  const auto [expression, printed] = GENERATE(table<std::string, std::string>({
      {"list({3: 0, 1: 0, 'a': 0, 2: 0})", "[3, 1, 'a', 2]"},
      {"sorted('bB aA'.split() + ['Aa'], key=str.lower), sorted(range(5000))[-1]",
       "['aA', 'Aa', 'bB'] 4999"},
      {"sorted([(1, 'a'), (2, 'b'), (1, 'c')], key=lambda p: p[0], reverse=True)",
       "[(2, 'b'), (1, 'a'), (1, 'c')]"},
      {"len({1, 1.0, True, 2**70, 2.0**70, -3, -3.0})", "3"},
      {"math.isqrt(80), math.comb(9, 2), math.prod([2, 3]), math.log2(8), f'{math.pi:.2f}'",
       "8 36 6 3.0 3.14"},
      {"Counter('abca').most_common(1), Counter()[1], defaultdict(list)[0]", "[('a', 2)] 0 []"},
      {"list(itertools.combinations('abc', 2))[-1], len(list(itertools.permutations(range(4))))",
       "('b', 'c') 24"},
      {"list(itertools.chain.from_iterable(g)), list(itertools.chain(g[0], [2]))", "[1] [1, 2]"},
      {"copy.deepcopy(g) == g, copy.deepcopy(g)[0] is g[0]", "True False"},
      {"sorted({random.randint(1, 3) for _ in range(99)}), sorted({random.randrange(9, 0, -4) for "
       "_ in range(99)})",
       "[1, 2, 3] [1, 5, 9]"},
      {"sorted(random.sample(range(4), 4)), set(random.choices('abc', [0, 1, 0], k=99))",
       "[0, 1, 2, 3] {'b'}"},
      {"0.45 < sum(random.random() for _ in range(2000)) / 2000 < 0.55", "True"},
  }));
  const Script script(
      "import copy, itertools, math, random\nfrom collections import Counter, defaultdict\nfrom "
      "typing import List\n"
      "g: List[int] = [[1]]\nprint(" +
      expression + ")");
  CHECK(error_of(script.failure()) == "no error");
  CHECK(script.output() == printed + "\n");
}

TEST_CASE("what a script prints is kept with its run, within bounds") {
  const Run run = finished(scripted(
      "n = 0\ndef fitness(grid):\n global n\n n += 1\n print(n, '\\x1b' * 900)\n return n"));
  CHECK(run.population().fitness(0) == 1);
  CHECK_THAT(run.output(), ContainsSubstring("1 ???") && !ContainsSubstring("\x1b"));
  CHECK(run.output().size() < 15'000);
  CHECK_THAT(
      finished(scripted("seen = []\ndef fitness(grid): return seen.append(1) or 0")).output(),
      ContainsSubstring("global variable"));
}

TEST_CASE("looking into a global table is no change to it, and a large one is quick") {
  const Run run = finished(scripted(R"(
table = {(i, 'k'): i for i in range(3000)}
names = {name: 1 for name in 'abcdefghijkl'}
def fitness(grid):
    return sum(table[i, 'k'] for i in range(3000)) + names['k' * 2 and 'l'] + (1 in names))"));
  CHECK(run.population().fitness(0) == 1500 * 2999 + 1);
  CHECK(run.output().empty());
}

TEST_CASE("a script that spoils the library spoils only itself") {
  const std::string attempt = GENERATE(
      "import _builtins\ndel _builtins._percent\n'%d' % 1",
      "import _methods\n_methods._str = [1]\n'a'.title()", "list.__init__(1)",
      "class A: pass\nclass B(A): __mro__ = (1, list)\nclass C(B, A): pass\nC().append(1)");
  CHECK_THAT(error_from(attempt), ContainsSubstring("Error"));
  CHECK(Script("print('a'.title(), '%d' % 1)").output() == "A 1\n");
}

TEST_CASE("a script's crossover is told in a birth, and can be tried for being geometric") {
  const Run run = finished(scripted(the_examples()));
  const Brood brood = breed_brood(run, 0, 9, "script", "script");
  CHECK(brood.count >= 50);
  CHECK(brood.off_the_line > 0);

  Run early(run.spec());
  early.advance(kNoWorkLimit);
  std::string text;
  const BirthStory story = next_birth(early).value();
  for (const Chapter& chapter : story.chapters) text += chapter.text;
  CHECK_THAT(text, ContainsSubstring("script's select") && ContainsSubstring("script's mutate") &&
                       ContainsSubstring("script's fitness"));
}

TEST_CASE("a link's script is whole or refused") {
  const std::string packed = pack(the_examples());
  const AnyProblem easy = puzzle_from(kEasy);
  CHECK(unpack_script(*easy, packed)->source() == the_examples());
  CHECK(packed.size() < the_examples().size() * 2 / 3);
  CHECK_THAT(error_of(unpack_script(*easy, packed.substr(0, packed.size() - 3))),
             ContainsSubstring("cut short"));
  CHECK_THAT(error_of(unpack_script(*easy, pack(std::string(1'000'000, '#')))),
             ContainsSubstring("longer than"));
  CHECK(Script("\xEF\xBB\xBF"
               "x = 1\r\ny = 2\r")
            .source() == "x = 1\ny = 2\n");
}

}  // namespace
}  // namespace evodoku::test
