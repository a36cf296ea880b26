#include "evodoku.hpp"
#include "fixtures.hpp"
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
    CHECK(session.ghost().samples().back().last == 1000);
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
