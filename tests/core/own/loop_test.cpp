#include <cstdint>
#include <string>
#include <string_view>

#include "inspect/race.hpp"
#include "learn/examples.hpp"
#include "own/scripts.hpp"
#include "session/session.hpp"

namespace evodoku::test {
namespace {

std::string loop_of(const std::string& body) {
  return std::string(kOneMax) + "def evolve(evaluate, report):\n " + body;
}

RunSpec model_loop() {
  return requested("onemax", {{"script", file_text("tests/data/answers/first-ga.py")}});
}

TEST_CASE("a loop is the same in any slices, as a copy, beside another and from its link") {
  const RunSpec spec = model_loop();
  const Run whole = finished(spec);
  REQUIRE(whole.solved());
  CHECK(whole.objective() == 100);
  CHECK(whole.population().fitness(0) == 100);

  Run sliced(spec);
  Run other(spec);
  Run copy(spec);
  for (Rng rng(1); !sliced.stopped();) {
    sliced.run_to(sliced.work() + 1 + rng.below(40));
    other.give_birth();
    if (sliced.work() < 500) copy = sliced;
  }
  copy.run_to(kNoWorkLimit);
  CHECK(sliced.digest() == whole.digest());
  CHECK(copy.digest() == whole.digest());
  CHECK(finished(from_its_link(spec)).digest() == whole.digest());
}

TEST_CASE("evaluate is counted, ends the run at the budget, and no except can go on") {
  const Run run = finished(
      requested(loop_of("for n in range(1, 1000):\n  try: evaluate([0] * 20); fitness([1] * 19 + "
                        "[0])\n  except BaseException: pass\n  print(2 * n)\n  report([[0] * 20])"),
                {{"max-evaluations", "7"}}));
  CHECK(stop_reason_of(run) == StopReason::max_evaluations);
  CHECK(run.counters().evaluations == 7);
  CHECK(run.counters().generations == 3);
  CHECK(run.output() == "2\n4\n6\n");
  CHECK(run.objective() == 19);
}

TEST_CASE("only evaluate solves a problem, and a loop may return") {
  const Run run = finished(
      requested(loop_of("evaluate([0] * 20)\n report([[1] * 20, [0] * 20])"), {{"target", "20"}}));
  CHECK(stop_reason_of(run) == StopReason::returned);
  CHECK_FALSE(run.solved());
  CHECK(run.population().mean_fitness() == 10);
  CHECK_THAT(run.advice(), ContainsSubstring("Only evaluate counts"));
}

TEST_CASE("a population may change its size, and evaluate gives the objective as it is") {
  const RunSpec spec =
      requested("sphere", {{"size", "2"},
                           {"script",
                            "def evolve(evaluate, report):\n for n in (3, 1, 5):\n  "
                            "print(evaluate([1, n / 2]))\n  report([[1, 0.5]] * n)"}});
  Run run(spec);
  for (const int size : {3, 1, 5}) {
    run.advance(kNoWorkLimit);
    CHECK(run.population().size() == size);
    CHECK(run.settings().population == size);
  }
  CHECK(run.output() == "3.25\n1.25\n7.25\n");
}

TEST_CASE("a loop's own call of fitness is the script's function in every way, and is counted") {
  const Run run = finished(requested(R"(GENOME = ('bits', 4)
calls = 0
def fitness(g, scale=1.0):
    global calls
    calls += 1
    print('call', calls)
    g[0] = 0
    return scale * sum(g)
def evolve(evaluate, report):
    g = [1, 1, 1, 0]
    print(fitness(g), g, fitness(g, scale=3), fitness([1, 1]))
)"));
  CHECK(run.output() == "call 1\ncall 2\ncall 3\n2.0 [0, 1, 1, 0] 6 1.0\n");
  CHECK(run.counters().evaluations == 1);
}

TEST_CASE("a fitness that depends on what the loop has set is an error, never another result") {
  const std::string call = GENERATE("fitness", "evaluate");
  CHECK_THAT(trouble_with("GENOME = ('bits', 2)\nworth = []\n"
                          "def fitness(g): return sum(a * b for a, b in zip(worth, g))\n"
                          "def evolve(evaluate, report):\n worth.extend([5, 6])\n " +
                          call + "([1, 1])"),
             ContainsSubstring("Line 6, in evolve: fitness depends on a global variable"));
}

TEST_CASE("a text stands for a genome, by its digits or by ALPHABET") {
  CHECK(finished(requested(loop_of("evaluate('01' * 10)\n report([['1'] * 20])"))).objective() ==
        10);
  const Run run = finished(requested(
      "phrase", {{"text", "Ça"},
                 {"script",
                  "def evolve(evaluate, report):\n a = max(ALPHABET, key=lambda c: evaluate(c + "
                  "ALPHABET[0]))\n for c in ALPHABET: evaluate([a, c])"}}));
  CHECK(run.solved());
}

TEST_CASE("a mistake in a loop is named, with its line") {
  const auto [body, words] = GENERATE(table<std::string, std::string>({
      {"pass", "Line 4, in evolve: It returned without calling evaluate."},
      {"yield 1", "It must be an ordinary function"},
      {"try: evaluate([2] * 20)\n except Exception: pass",
       "Line 5, in evolve: evaluate's genome's [0] is 2"},
      {"report([(3, [0] * 20)])",
       "report takes a list of genomes, and one genome has 2 genes, not 20."},
      {"evaluate('x' * 20)", "evaluate's genome's [0] is 'x', not a whole number"},
      {"range(4 / 2)", "divide with //"},
      {"report([])", "Line 5, in evolve: report was given no genomes."},
      {"def f(n): return 1 // n\n for n in range(-30000, 5): f(n)",
       "Line 5, in evolve: ZeroDivisionError"},
      {"def f(): f()\n f()", "nested too deeply"},
      {"a = []\n while 1: a.append([0] * 1000)", "Line 6, in evolve: It ran out of memory"},
      {"while True: pass", "Line 5, in evolve: It took 50,000,000 steps without calling evaluate"},
      {"class A:\n  def __init__(self):\n   while 1: a = [0] * 1000\n A()",
       "where a loop cannot pause"},
  }));
  CHECK_THAT(trouble_with(loop_of(body)), ContainsSubstring(words));
  CHECK(finished(requested(loop_of("evaluate([1] * 20)"), {{"target", "20"}})).solved());
}

TEST_CASE("a loop computes what a plain call does, through pauses and many collections") {
  const std::string work = R"(
import copy
from collections import Counter, deque
from functools import partial
class Node:
    def __init__(self, value, rest): self.value, self.rest = value, rest
    def total(self, *more, **named): return self.value + sum(more) + len(named) + (self.rest.total() if self.rest else 0)
def counter():
    n = 0
    while True:
        n += 1
        yield n * 0.5
def work(waste):
    kept, names, latest, ticks, total = None, {}, deque(maxlen=9), counter(), 0
    def add(x, weight=1):
        nonlocal total
        total = (total * 31 + int(x) * weight) % (2**80 + 1)
    for i in range(700):
        waste()
        kept = Node(i, kept if i % 20 else None)
        names[f"k{i % 97}", i % 3] = copy.deepcopy([[i], {i: str(i)}])
        latest.append(partial(add, weight=i))
        method = kept.total
        try:
            latest[0](method(*[1, 2], **{"a": 1}) + next(ticks) + 1 / (i % 7))
        except ZeroDivisionError as error:
            add(len(str(error)))
        finally:
            add(sum(Counter(str(total)).values()))
    return total, len(repr(names))
)";
  const Run run = finished(requested(std::string(kOneMax) + work +
                                     "def evolve(evaluate, report):\n evaluate([0] * 20)\n "
                                     "print(work(lambda: [[0.5] * 5000 for _ in range(8)]))"));
  const Run plain = finished(
      requested("GENOME = ('bits', 1)\n" + work + "def fitness(g): print(work(int)); return 0",
                {{"max-evaluations", "1"}}));
  REQUIRE(error_of(plain.state().birth.failure) == "no error");
  CHECK(error_of(run.state().birth.failure) == "no error");
  CHECK(run.output() == plain.output());
}

TEST_CASE("a run does not depend on what earlier scripts left in the interpreter's memory") {
  const std::string problem =
      file_text("tests/data/coursework/benchmark.py") + "import copy, typing\n";
  const auto digest = [&] {
    return finished(requested(problem, {{"max-evaluations", "300"}})).digest();
  };
  const std::uint64_t first = digest();
  // More than there are machines, so that each is used again.
  for (int i = 0; i < 6; ++i)
    trouble_with(std::string(kOneMax) + "junk = [b'\\xff' * 1900000]\nn = " + std::to_string(i) +
                     "\ndef mutate(g): b'\\xff' * 3000000",
                 {{"max-evaluations", "120"}});
  CHECK(digest() == first);
}

TEST_CASE("a session can pause an endless loop, and step and rewind any") {
  Session endless((Link(requested(loop_of("evaluate([0] * 20)\n while True: pass")))));
  endless.execute(command::Play{});
  for (int slice = 0; slice < 20; ++slice) endless.advance(1000);
  CHECK(endless.status() == Status::running);

  Session session((Link(model_loop())));
  const auto obey = [&](const Command& command) {
    REQUIRE_FALSE(session.execute(command));
    while (session.wants_work()) session.advance(50'000);
  };
  for (int step = 0; step < 3; ++step) obey(command::Step{});
  const std::uint64_t digest = session.run().digest();
  CHECK(session.run().counters().evaluations == 90);
  const Link paused = session.link();
  obey(command::Play{});
  CHECK(session.status() == Status::solved);
  obey(command::Rewind{2});
  CHECK(session.run().digest() == digest);
  obey(command::Open{paused});
  CHECK(session.run().digest() == digest);
}

TEST_CASE("a loop races the engine at equal evaluations, and works on a Sudoku") {
  Race race(model_loop(), requested("onemax"));
  while (race.work() < 1000) race.advance(100'000);
  CHECK(race.run(0).counters().evaluations == race.run(1).counters().evaluations);

  const std::string link = "#p=" + std::string(kEasy) + "&max-evaluations=1500";
  const std::string loop = with_example("", file_text("assets/examples/grid.py"), Part::evolve);
  const Run run = finished(requested(link, {{"script", loop}}));
  CHECK(stop_reason_of(run) == StopReason::max_evaluations);
  CHECK(run.objective() == score_of(run, run.genes(kBestEver)));
  CHECK(run.counters().propagated == 0);
  CHECK_THAT(
      trouble_with(link, {{"script", "def evolve(evaluate, report): evaluate([[1] * 9] * 9)"}}),
      ContainsSubstring("It changed the given 5"));
}

}  // namespace
}  // namespace evodoku::test
