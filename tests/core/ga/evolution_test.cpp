#include "ga/evolution.hpp"

#include "fixtures.hpp"
#include "ga/fitness.hpp"

namespace evodoku::test {
namespace {

void run_to(Evolution& evolution, std::uint64_t work) {
  while (evolution.advance(work)) {
  }
}

Evolution evolution_of(const RunSpec& spec) { return {spec.puzzle, spec.settings, spec.seed}; }

/// The first rule of all individuals that this one breaks, or nothing.
std::string fault_in(const Puzzle& puzzle, const Evolution& evolution, int rank) {
  const Geometry& geometry = puzzle.geometry();
  const Grid grid = evolution.layout().to_grid(evolution.population().genome(rank));
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (grid[cell] < 1 || grid[cell] > puzzle.size()) return "a digit out of range";
    if (puzzle.is_given(cell) && grid[cell] != puzzle.givens()[cell]) return "a given moved";
  }
  const Encoding encoding = evolution.settings().encoding;
  int recount = 0;
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    const int distinct = distinct_digits(geometry, grid, unit);
    const bool permutation =
        (encoding == Encoding::rows && geometry.kind_of(unit) == UnitKind::row) ||
        (encoding == Encoding::boxes && geometry.kind_of(unit) == UnitKind::box);
    if (permutation && distinct != puzzle.size()) return "a broken permutation";
    recount += distinct;
  }
  if (recount != evolution.population().score(rank)) return "a wrong cached score";
  return rank > 0 && evolution.population().score(rank - 1) < recount ? "a wrong rank" : "";
}

}  // namespace

TEST_CASE("under any settings, givens stay, permutations stay and cached scores are right") {
  const BoxShape shape = GENERATE(from_range(kShapes));
  Rng rng(shape.rows * 100 + shape.columns);
  const Puzzle puzzle = random_puzzle(shape, rng, 35);
  for (int round = 0; round < (shape.size() > 9 ? 40 : 200); ++round) {
    Evolution evolution(puzzle, random_settings(rng, shape.size()), rng.next64());
    for (int generation = 0; generation < 5; ++generation) evolution.advance(UINT64_MAX);
    CAPTURE(round);
    REQUIRE(evolution.population().size() > 0);
    for (int rank = 0; rank < evolution.population().size(); ++rank)
      REQUIRE(fault_in(puzzle, evolution, rank).empty());
  }
}

TEST_CASE("the digest is the same however the work is sliced, and after a copy") {
  const BoxShape shape = GENERATE(BoxShape{2, 3}, BoxShape{3, 3}, BoxShape{4, 4});
  Rng rng(shape.size());
  const Puzzle puzzle = random_puzzle(shape, rng, 35);
  for (int round = 0; round < 60; ++round) {
    constexpr std::uint64_t kWork = 700;
    Evolution whole(puzzle, random_settings(rng, shape.size()), round);
    Evolution sliced = whole;
    run_to(whole, kWork);
    while (sliced.stop() == Stop::none && sliced.work() < kWork) {
      Evolution checkpoint = sliced;
      checkpoint.advance(std::min(kWork, sliced.work() + 1 + rng.below(40)));
      sliced = checkpoint;
    }
    REQUIRE(sliced.work() == whole.work());
    REQUIRE(sliced.digest() == whole.digest());
  }
}

TEST_CASE("a generation of 5000 can stop after any evaluation") {
  Evolution evolution = evolution_of(spec_for(puzzle_from(kHard), "geometric"));
  CHECK_FALSE(evolution.advance(1));
  CHECK(evolution.counters().evaluations == 1);
  CHECK(evolution.advance(UINT64_MAX));
  CHECK(evolution.counters().evaluations == 5000);
  CHECK(evolution.counters().generations == 0);
  CHECK(evolution.advance(UINT64_MAX));
  CHECK(evolution.counters().evaluations == 7500);
  CHECK(evolution.counters().generations == 1);
}

TEST_CASE("with survivors the best never falls; a climber keeps only what is no worse") {
  Evolution evolution = evolution_of(spec_for(puzzle_from(kHard), GENERATE("geometric", "climber"),
                                              {{"population", "1"}, {"stall", "0"}}));
  evolution.advance(UINT64_MAX);
  const int first = evolution.population().score(0);
  for (int best = first; evolution.advance(2000); best = evolution.population().score(0)) {
    REQUIRE(evolution.population().score(0) >= best);
  }
  CHECK(evolution.population().score(0) > first);
}

TEST_CASE("a stall stops or restarts after exactly its patience") {
  const Pairs frozen = {
      {"population", "10"}, {"crossover", "none"}, {"mutation", "none"}, {"stall", "7"}};
  Evolution evolution = evolution_of(spec_for(puzzle_from(kHard), "geometric", frozen));
  run_to(evolution, 10'000);
  CHECK(evolution.stop() == Stop::stalled);
  CHECK(evolution.counters().generations == 7);

  Settings settings = evolution.settings();
  settings.on_stall = OnStall::restart;
  evolution.change_settings(settings);
  const int champion = evolution.champion_score();
  REQUIRE(evolution.advance(10'000));
  CHECK(evolution.is_fresh());
  CHECK(evolution.counters().restarts == 1);
  CHECK(evolution.champion_score() >= champion);
}

TEST_CASE("the budget is exact, even inside a generation") {
  const std::uint64_t budget = GENERATE(1, 777, 6001);
  RunSpec spec = spec_for(puzzle_from(kHard), "geometric");
  spec.settings.max_evaluations = budget;
  Evolution evolution = evolution_of(spec);
  run_to(evolution, UINT64_MAX);
  CHECK(evolution.stop() == Stop::budget);
  CHECK(evolution.counters().evaluations == budget);
  CHECK(evolution.population().size() == static_cast<int>(std::min<std::uint64_t>(budget, 5000)));
}

}  // namespace evodoku::test
