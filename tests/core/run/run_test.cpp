#include "run/run.hpp"

#include "fixtures.hpp"
#include "run/report.hpp"
#include "solving/fitness.hpp"

namespace evodoku::test {
namespace {

/// The first rule of all individuals that this one breaks, or nothing.
std::string fault_in(const Puzzle& puzzle, const Run& run, int rank) {
  const Geometry& geometry = puzzle.geometry();
  const Grid grid = grid_of(run.genes(rank));
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (grid[cell] < 1 || grid[cell] > puzzle.size()) return "a digit out of range";
    if (puzzle.is_given(cell) && grid[cell] != puzzle.givens()[cell]) return "a given moved";
  }
  const Encoding encoding = encoding_of(run.settings());
  int recount = 0;
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    const int distinct = distinct_digits(geometry, grid, unit);
    const bool permutation =
        (encoding == Encoding::rows && geometry.kind_of(unit) == UnitKind::row) ||
        (encoding == Encoding::boxes && geometry.kind_of(unit) == UnitKind::box);
    if (permutation && distinct != puzzle.size()) return "a broken permutation";
    recount += distinct;
  }
  const ga::Fitness fitness = run.population().fitness(rank);
  if (run.engine().flaws(rank)[0] != clashes(geometry, recount) ||
      (run.space().facts().fitness_is_objective && recount != fitness))
    return "a wrong cached score";
  return rank > 0 && run.population().fitness(rank - 1) < fitness ? "a wrong rank" : "";
}

}  // namespace

TEST_CASE("under any settings, givens stay, permutations stay and cached scores are right") {
  const BoxShape shape = GENERATE(from_range(tested_shapes()));
  Rng rng(shape.rows * 100 + shape.columns);
  const Puzzle puzzle = random_puzzle(shape, rng, 35);
  for (int round = 0; round < (shape.size() > 9 ? 40 : 200); ++round) {
    Run run(random_spec(puzzle, rng));
    for (int generation = 0; generation < 5; ++generation) run.advance(UINT64_MAX);
    CAPTURE(round);
    REQUIRE(run.population().size() > 0);
    for (int rank = 0; rank < run.population().size(); ++rank)
      REQUIRE(fault_in(puzzle, run, rank).empty());
  }
}

TEST_CASE("the digest is the same however the work is sliced, and after a copy") {
  const BoxShape shape = GENERATE(BoxShape{2, 3}, BoxShape{3, 3}, BoxShape{4, 4});
  Rng rng(shape.size());
  const Puzzle puzzle = random_puzzle(shape, rng, 35);
  for (int round = 0; round < 60; ++round) {
    constexpr std::uint64_t kWork = 700;
    Run whole(random_spec(puzzle, rng));
    Run sliced = whole;
    whole.run_to(kWork);
    while (!sliced.stopped() && sliced.work() < kWork) {
      Run checkpoint = sliced;
      checkpoint.advance(std::min(kWork, sliced.work() + 1 + rng.below(40)));
      sliced = checkpoint;
    }
    REQUIRE(sliced.work() == whole.work());
    REQUIRE(sliced.digest() == whole.digest());
  }
}

TEST_CASE("a generation of 5000 can stop after any evaluation") {
  Run run(spec_for(puzzle_from(kHard), "geometric"));
  CHECK_FALSE(run.advance(1));
  CHECK(run.counters().evaluations == 1);
  CHECK(run.advance(UINT64_MAX));
  CHECK(run.counters().evaluations == 5000);
  CHECK(run.counters().generations == 0);
  CHECK(run.advance(UINT64_MAX));
  CHECK(run.counters().evaluations == 7500);
  CHECK(run.counters().generations == 1);
}

TEST_CASE("exactly the best share survives a generation, and all the rest are children") {
  const auto [share, survivors] =
      GENERATE(table<std::string, int>({{"0", 0}, {"0.1", 4}, {"0.5", 20}, {"0.96", 39}}));
  // Scrambled children are mostly worse than the grids that they replace.
  Run run(spec_for(
      puzzle_from(kHard), "geometric",
      {{"population", "40"}, {"survivors", share}, {"mutation", "scramble"}, {"stall", "0"}}));
  run.advance(kNoWorkLimit);
  for (int generation = 0; generation < 30; ++generation) {
    const Run before = run;
    const std::uint64_t last_born = run.counters().evaluations;
    run.advance(kNoWorkLimit);
    REQUIRE(run.population().size() == 40);
    int kept = 0;
    for (int rank = 0; rank < 40; ++rank) {
      if (run.population().id(rank) > last_born) continue;
      REQUIRE(run.population().id(rank) == before.population().id(kept));
      REQUIRE(run.genes(rank) == before.genes(kept++));
    }
    REQUIRE(kept == survivors);
  }
}

TEST_CASE("where everyone may survive, no place in the ranking ever gets worse") {
  Run run(spec_for(puzzle_from(kHard), "climber", {{"population", GENERATE("1", "12")}}));
  run.advance(kNoWorkLimit);
  const ga::Fitness first = run.population().fitness(0);
  for (Run before = run; run.advance(2000); before = run) {
    for (int rank = 0; rank < before.population().size(); ++rank)
      REQUIRE(run.population().fitness(rank) >= before.population().fitness(rank));
  }
  CHECK(run.population().fitness(0) > first);
}

TEST_CASE("an operator's failure ends the run, and its report says why") {
  RunSpec spec = spec_for(Puzzle::empty({2, 3}), "simple", {{"selection", "rank"}});
  spec.settings.population = 70'000;  // More than any link can ask for.
  Run run(spec);
  run.run_to(kNoWorkLimit);
  REQUIRE(stop_reason_of(run) == StopReason::failed);
  CHECK_THAT(report_of(run, Status::gave_up, StopReason::failed).error,
             ContainsSubstring("at most 65,535"));
}

TEST_CASE("a stall stops or restarts after exactly its patience") {
  const Pairs frozen = {
      {"population", "10"}, {"crossover", "none"}, {"mutation", "none"}, {"stall", "7"}};
  Run run(spec_for(puzzle_from(kHard), "geometric", frozen));
  run.run_to(10'000);
  CHECK(run.state().stop() == ga::Stop::stalled);
  CHECK(run.counters().generations == 7);

  run.edit(assignment("on-stall", "restart"));
  const double champion = run.objective();
  REQUIRE(run.advance(10'000));
  CHECK(run.state().progress.fresh);
  CHECK(run.counters().restarts == 1);
  CHECK(run.objective() >= champion);
}

TEST_CASE("the budget is exact, even inside a generation") {
  const std::uint64_t budget = GENERATE(1, 777, 6001);
  RunSpec spec = spec_for(puzzle_from(kHard), "geometric");
  spec.settings.max_evaluations = budget;
  Run run(spec);
  run.run_to(UINT64_MAX);
  CHECK(run.state().stop() == ga::Stop::evaluations);
  CHECK(run.counters().evaluations == budget);
  CHECK(run.population().size() == static_cast<int>(std::min<std::uint64_t>(budget, 5000)));
}

}  // namespace evodoku::test
