#include <cmath>
#include <memory>
#include <set>

#include "fixtures.hpp"
#include "inspect/birth_record.hpp"
#include "run/report.hpp"
#include "run/trace.hpp"
#include "solving/gene_mutation.hpp"

namespace evodoku::test {
namespace {

Run textbook_run(Pairs settings) { return Run(spec_for(puzzle_from(kHard), "textbook", settings)); }

int survivors_in(const Run& run, ga::Id last_of_the_old) {
  int count = 0;
  for (int rank = 0; rank < run.population().size(); ++rank)
    count += run.population().id(rank) <= last_of_the_old ? 1 : 0;
  return count;
}

TEST_CASE("the elite is a count, and steady state replaces one") {
  const std::string population = GENERATE("7", "200", "4999");
  for (const auto& [replacement, kept] :
       {std::pair{"generational", 3}, {"steady-state", std::stoi(population) - 1}}) {
    Run run =
        textbook_run({{"population", population}, {"replacement", replacement}, {"elite", "3"}});
    run.advance(kNoWorkLimit);
    run.advance(kNoWorkLimit);
    CHECK(survivors_in(run, std::stoi(population)) == kept);
  }
}

TEST_CASE("under (mu, lambda) the best children live, and no parent does") {
  Run run = textbook_run({{"population", "5"}, {"replacement", "mu-lambda"}, {"offspring", "35"}});
  run.advance(kNoWorkLimit);
  std::multiset<ga::Fitness, std::greater<>> born;
  for (int child = 0; child < 35; ++child) born.insert(record_birth(run).fitness);
  REQUIRE(run.counters().generations == 1);
  CHECK(survivors_in(run, 5) == 0);
  for (int rank = 0; rank < 5; ++rank)
    CHECK(run.population().fitness(rank) == *std::next(born.begin(), rank));
}

TEST_CASE("annealing takes a worse child as often as its temperature says") {
  const Population population = population_of({{"1", 10}});
  const ga::Replacement annealing = ga::annealing(1, 0.5);
  ga::Birth birth(1);
  birth.focal = 0;
  birth.fitness = 9;
  for (birth.age = 0; birth.age < 2; ++birth.age) {
    int taken = 0;
    for (int i = 0; i < 10'000; ++i) taken += annealing.fate(population, birth).lives ? 1 : 0;
    CHECK(std::abs(taken - 10'000 * std::exp(-1.0 - static_cast<double>(birth.age))) < 250);
  }
}

TEST_CASE("a rate per gene strikes that share of the free cells") {
  const Run run = textbook_run({{"encoding", "cells"}});
  const ga::Mutation<Digit> mutate =
      make_gene_mutation(Rate::percent(10), false, std::make_shared<const Layout>(layout_of(run)));
  ga::Birth birth(1);
  Grid child(81);
  randomise(layout_of(run), child, birth.rng);
  int changed = 0;
  for (int i = 0; i < 1000; ++i) {
    const Grid before = child;
    mutate(child, birth);
    changed += ga::hamming_distance<Digit>(before, child);
  }
  CHECK(std::abs(changed - 100 * 55) < 350);
}

TEST_CASE("a rate that is inherited evolves down from a ruinous start") {
  Run run =
      textbook_run({{"mutation", "adaptive"}, {"gene-rate", "0.3"}, {"max-generations", "80"}});
  run.run_to(kNoWorkLimit);
  CHECK(stop_reason_of(run) == StopReason::max_generations);
  CHECK(run.counters().generations == 80);
  CHECK(run.population().strategy(100) < 60'000);
}

TEST_CASE("learning that is not inherited leaves the genes as they were born") {
  Run run(spec_for(puzzle_from(kHard), "simple",
                   {{"population", "1"}, {"local-search", "20"}, {"learning", "not-inherited"}}));
  const BirthRecord record = record_birth(run);
  CHECK(std::ranges::equal(run.genes(0), record.mutated));
  CHECK(run.population().fitness(0) == score_of(run, record.finished));
  CHECK(run.population().fitness(0) > score_of(run, record.mutated));
}

TEST_CASE("pairs and sums measure what they say") {
  const Run run = textbook_run({});
  Grid grid = digits(kHardSolution);
  CHECK(peaceful_pairs(layout_of(run), grid) == 972);
  std::swap(grid[0], grid[1]);
  CHECK(peaceful_pairs(layout_of(run), grid) == 970);
  CHECK(closeness_of_sums(layout_of(run), grid) == -4);
  CHECK(peaceful_pairs(layout_of(run), Grid(81, 5)) == 0);
  CHECK(closeness_of_sums(layout_of(run), Grid(81, 5)) == 0);
}

TEST_CASE("a trace has every generation, also where the history has not") {
  const std::string generations = GENERATE("20", "700");
  Run run = textbook_run({{"population", "4"}, {"max-generations", generations}});
  History history;
  std::string rows = trace_header(run.space().facts()) + "\n";
  while (run.advance(kNoWorkLimit)) {
    history.record(run);
    rows += trace_row(sample_of(run), run.space().facts()) + "\n";
  }
  TraceMaker maker(run, history);
  while (!maker.finished()) maker.advance(100);
  CHECK(maker.text() == rows);
  CHECK(std::ranges::count(rows, '\n') == std::stoi(generations) + 2);
}

}  // namespace
}  // namespace evodoku::test
