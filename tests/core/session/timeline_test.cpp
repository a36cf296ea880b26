#include "evodoku.hpp"
#include "fixtures.hpp"
#include "inspect/birth_story.hpp"
#include "progress/narration.hpp"
#include "progress/run_charts.hpp"
#include "session/session.hpp"

namespace evodoku::test {
namespace {

Session endless(Pairs settings) {
  RunSpec spec = spec_for(puzzle_from(kHard), "simple", settings);
  spec.settings.stall = 0;
  return Session(Link(spec));
}

void play_to(Session& session, std::uint64_t generation) {
  REQUIRE_FALSE(session.execute(command::Play{}));
  while (session.run().counters().generations < generation) session.advance(1'000'000);
  REQUIRE_FALSE(session.execute(command::Pause{}));
}

/// Returns the work that the replay took.
std::uint64_t rewind(Session& session, std::uint64_t generation) {
  REQUIRE_FALSE(session.execute(command::Rewind{generation}));
  const std::uint64_t from = session.run().work();
  while (session.wants_work()) session.advance(500);
  REQUIRE(session.run().counters().generations == generation);
  return session.run().work() - from;
}

}  // namespace

TEST_CASE("rewinding and replaying leaves the digest unchanged, edits and all") {
  Session session = endless({{"population", "200"}});
  play_to(session, 199);  // A checkpoint falls here, just before the edit.
  REQUIRE_FALSE(session.execute(command::Set{assignment("mutation-rate", "0.4")}));
  play_to(session, 700);
  const std::string halfway = session.report().digest;
  play_to(session, 1000);
  const std::string end = session.report().digest;

  for (const std::uint64_t generation : {700, 0, 199, 250}) {
    rewind(session, generation);
    CHECK(session.ghost().samples().back().generation == 1000);
  }
  rewind(session, 700);
  CHECK(session.report().digest == halfway);
  play_to(session, 1000);
  CHECK(session.report().digest == end);
}

TEST_CASE("a change after a rewind starts another future, which its link replays") {
  Session session = endless({{"population", "200"}});
  play_to(session, 1000);
  const std::string first_future = session.report().digest;
  rewind(session, 300);
  REQUIRE_FALSE(session.execute(command::Set{assignment("selection", "rank")}));
  play_to(session, 1000);
  const Report second = session.report();
  CHECK(second.digest != first_future);
  CHECK(solve(second.link).digest == second.digest);
  rewind(session, 900);
  play_to(session, 1000);
  CHECK(session.report().digest == second.digest);
}

TEST_CASE("an edit can be removed before or after it is made, and a fresh choice overrules it") {
  Session untouched = endless({{"population", "200"}});
  play_to(untouched, 600);
  Session session = endless({{"population", "200"}});
  play_to(session, 199);
  REQUIRE_FALSE(session.execute(command::Set{assignment("mutation-rate", "0.4")}));
  CHECK(edit_in_words(session.run(), 0) ==
        "Mutation rate per child 0.4, waiting for generation 200");
  play_to(session, 500);
  CHECK(edit_in_words(session.run(), 0) == "Mutation rate per child 0.4, since generation 200");
  CHECK(fitness_chart(session.run(), session.history()).flags == std::vector{200.0});

  SECTION("after") {
    REQUIRE_FALSE(session.execute(command::RemoveEdit{0}));
    while (session.wants_work()) session.advance(500);
    CHECK(session.run().counters().generations == 199);
  }
  SECTION("before") {
    rewind(session, 100);
    REQUIRE_FALSE(session.execute(command::RemoveEdit{0}));
    CHECK(session.run().counters().generations == 100);
  }
  SECTION("by choosing the first value again") {
    rewind(session, 100);
    REQUIRE_FALSE(session.execute(command::Set{assignment("mutation-rate", "1")}));
  }
  play_to(session, 600);
  CHECK(session.report().digest == untouched.report().digest);
  rewind(session, 300);
  play_to(session, 600);
  CHECK(session.report().digest == untouched.report().digest);
}

TEST_CASE("any living grid's birth can be made again from a checkpoint") {
  Session session(Link(
      spec_for(puzzle_from(kHard), "cellular", {{"population", "300"}, {"crossover", "none"}})));
  play_to(session, 50);
  REQUIRE_FALSE(session.execute(command::Set{assignment("mutation-rate", "0.2")}));
  play_to(session, 90);
  const ga::Ranking& population = session.run().population();
  for (int rank = 0; rank < population.size(); rank += 37) {
    Run replay = session.timeline().before_birth(session.run().spec(), population.id(rank));
    while (!approach_birth(replay, population.id(rank), 1000)) {
    }
    const BirthRecord record = next_birth(replay).value().record;
    CHECK(record.id == population.id(rank));
    CHECK(record.place == population.place(rank));
    CHECK(std::ranges::equal(record.finished, session.run().genes(rank)));
  }
}

TEST_CASE("stepping birth by birth is the same run") {
  Session session = endless({{"population", "10"}, {"local-search", "7"}});
  for (int i = 0; i < 23; ++i) REQUIRE_FALSE(session.execute(command::StepBirth{}));
  CHECK(session.report().counters.evaluations == 23);
  CHECK(solve(session.report().link).digest == session.report().digest);
}

TEST_CASE("checkpoints stay in their memory, and keep replays short", "[slow]") {
  const bool large = GENERATE(false, true);
  const std::uint64_t generations = large ? 150 : 1'000'000;
  Session session = endless({{"population", large ? "50000" : "4"}});
  play_to(session, generations);
  CHECK(session.timeline().bytes() > 0);
  CHECK(session.timeline().bytes() <= Timeline::kMostBytes);
  const std::uint64_t total = session.run().work();
  CHECK(rewind(session, generations - 2) < total / (large ? 2 : 50));
}

}  // namespace evodoku::test
