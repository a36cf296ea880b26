#include "fixtures.hpp"
#include "inspect/birth_story.hpp"
#include "solving/fitness.hpp"

namespace evodoku::test {
namespace {

std::optional<int> rank_of(const ga::Ranking& population, std::uint64_t id) {
  for (int rank = 0; rank < population.size(); ++rank) {
    if (population.id(rank) == id) return rank;
  }
  return std::nullopt;
}

}  // namespace

TEST_CASE("under any settings, the inspected birth is the one that the engine makes") {
  const BoxShape shape = GENERATE(BoxShape{2, 3}, BoxShape{3, 3}, BoxShape{4, 4});
  Rng rng(shape.size());
  const Puzzle puzzle = random_puzzle(shape, rng, 30);
  int bred = 0;
  for (int round = 0; round < 150; ++round) {
    RunSpec spec = random_spec(puzzle, rng);
    spec.settings.survivors = Rate::percent(rng.below(101));
    Run run(spec);
    for (int generation = rng.below(3); generation >= 0; --generation) run.advance(kNoWorkLimit);

    const std::uint64_t digest = run.digest();
    const std::optional<BirthStory> story = next_birth(run);
    REQUIRE(run.digest() == digest);
    REQUIRE(story.has_value() == !run.stopped());
    if (!story) continue;
    const BirthRecord& record = story->record;
    for (const Chapter& chapter : story->chapters) REQUIRE(chapter.text.ends_with('.'));
    bred += record.fresh ? 0 : 1;
    if (story->parents.size() == 1) REQUIRE(record.crossed == story->parents[0].genome);
    if (record.notes.mutation.empty()) REQUIRE(record.mutated == record.crossed);
    if (record.notes.improvement.empty()) REQUIRE(record.finished == record.mutated);

    // The engine, left to itself, makes that very child, and it replaces that very rival.
    const std::uint64_t id = run.counters().evaluations + 1;
    const std::uint64_t rival = story->replaced ? run.population().id(record.fate.rival) : 0;
    Run recorded = run;
    record_birth(recorded);
    if (!recorded.state().between_generations()) recorded.advance(kNoWorkLimit);
    run.advance(kNoWorkLimit);
    REQUIRE(recorded.digest() == run.digest());
    const std::optional<int> rank = rank_of(run.population(), id);
    // Under these, a later child may take the same place.
    const Replacement how = spec.settings.replacement;
    const bool final =
        how != Replacement::crowding && how != Replacement::comma && how != Replacement::plus;
    if (final || !record.fate.lives) REQUIRE(rank.has_value() == record.fate.lives);
    if (final || record.fate.lives)
      REQUIRE(rank_of(run.population(), rival).has_value() == !record.fate.lives);
    if (!rank) continue;
    const bool forgets =
        spec.table().forgets_learning(spec.settings) && !run.space().confirms(record.finished);
    REQUIRE(std::ranges::equal(run.genes(*rank), forgets ? record.mutated : record.finished));
    REQUIRE(run.population().fitness(*rank) == record.fitness);
  }
  CHECK(bred > 40);
}

TEST_CASE("a crossover's notes say which parent each gene came from") {
  const auto [encoding, crossover] =
      GENERATE(table<std::string, std::string>({{"cells", "uniform"},
                                                {"cells", "two-point"},
                                                {"boxes", "whole-unit"},
                                                {"rows", "one-point"},
                                                {"rows", "one-cycle"},
                                                {"rows", "random-cycle"},
                                                {"boxes", "multicycle"},
                                                {"rows", "pmx"}}));
  Run run(
      spec_for(puzzle_from(kHard), "blocks", {{"encoding", encoding}, {"crossover", crossover}}));
  run.advance(kNoWorkLimit);
  for (int birth = 0; birth < 20; ++birth, run.give_birth()) {
    const BirthStory story = next_birth(run).value();
    for (int gene = 0; gene < 81; ++gene) {
      const bool second = story.record.notes.mix.from_second.at(gene);
      const Cell cell = layout_of(run).cell_of(gene);
      // Outside its section, pmx moves digits to make room.
      if (second || crossover != "pmx")
        REQUIRE(story.record.crossed[cell] == story.parents[second ? 1 : 0].genome[cell]);
    }
  }
}

TEST_CASE("a story uses the actual numbers") {
  RunSpec spec = spec_for(puzzle_from(kHard), "blocks", {{"selection", "tournament"}});
  spec.seed = GENERATE(range(1, 6));
  Run run(spec);
  run.advance(kNoWorkLimit);
  const BirthStory story = next_birth(run).value();
  const BirthRecord& record = story.record;
  REQUIRE(story.chapters.size() == 5);

  const std::vector<int>& contenders = record.notes.picks.at(0).contenders;
  REQUIRE(contenders.size() == 3);
  CHECK(record.parents[0] == std::ranges::min(contenders));
  for (const int rank : contenders)
    CHECK_THAT(story.chapters[0].text, ContainsSubstring("no. " + std::to_string(rank + 1) + " ("));
  const auto from_first = std::ranges::count(record.notes.mix.from_second, false);
  CHECK_THAT(story.chapters[1].text,
             ContainsSubstring("after box " + std::to_string(from_first / 9)));
  const auto changed =
      std::ranges::mismatch(record.crossed, record.mutated).in1 - record.crossed.begin();
  CHECK_THAT(story.chapters[2].text,
             ContainsSubstring(puzzle_of(spec).geometry().cell_name(static_cast<int>(changed))));
  CHECK_THAT(story.chapters[3].text,
             ContainsSubstring(std::to_string(score_of(run, record.finished)) + " of 243"));
  CHECK_THAT(story.chapters[4].text, ContainsSubstring("takes the place of no. 100 ("));
}

}  // namespace evodoku::test
