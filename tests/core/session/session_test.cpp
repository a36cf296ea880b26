#include "session/session.hpp"

#include "evodoku.hpp"
#include "fixtures.hpp"

namespace evodoku::test {
namespace {

Session session_for(std::string_view puzzle, Pairs settings = {{"population", "200"}}) {
  return Session(Link(spec_for(puzzle_from(puzzle), "geometric", settings)));
}

void accept(Session& session, const Command& command) {
  REQUIRE(error_of(session.execute(command)) == "no error");
}

void work(Session& session, std::uint64_t amount = 100'000'000) {
  const std::uint64_t target = session.run().work() + amount;
  while (session.wants_checking()) session.check(1000);
  while (session.wants_work() && session.run().work() < target)
    session.advance(target - session.run().work());
}

}  // namespace

TEST_CASE("play, pause, step and reset") {
  Session session = session_for(kHard);
  CHECK(session.status() == Status::ready);
  CHECK_FALSE(session.wants_work());

  accept(session, command::Play{});
  work(session, 350);
  CHECK(session.status() == Status::running);
  accept(session, command::Pause{});
  work(session);
  CHECK(session.status() == Status::paused);
  CHECK(session.run().work() == 350);

  accept(session, command::Step{});
  work(session);
  CHECK(session.run().work() == 400);
  CHECK(session.history().samples().size() == 3);

  accept(session, command::Play{});
  accept(session, command::Reset{});
  work(session);
  CHECK(session.status() == Status::ready);
  CHECK(session.history().samples().empty());
}

TEST_CASE("loading another size mid-run leaves nothing of the old run") {
  Session session = session_for(kHard);
  accept(session, command::Play{});
  work(session, 500);
  accept(session, command::Load{Puzzle::empty({2, 3})});
  work(session);
  CHECK(session.status() == Status::ready);
  CHECK(session.report().grid == std::string(36, '.'));
  CHECK(session.settings().population == 200);
  CHECK(session.checker().verdict() == Solutions::several);
}

TEST_CASE("playing twice is playing once") {
  Session once = session_for(kHard);
  Session twice = once;
  accept(once, command::Play{});
  work(once, 1000);
  for (int i = 0; i < 2; ++i) {
    accept(twice, command::Play{});
    work(twice, 500);
  }
  CHECK(twice.report().digest == once.report().digest);
}

TEST_CASE("Solve replaces the run with the default one, flat out, and keeps the watching speed") {
  Session session = session_for(kHard);
  accept(session, command::Play{});
  work(session, 300);
  for (int presses = 0; presses < 2; ++presses) {
    accept(session, command::Solve{});
    CHECK_FALSE(session.is_paced());
    work(session);
    CHECK(session.report().digest == solve(kHard).digest);
    CHECK(session.report().link == solve(kHard).link);
  }
  CHECK(session.speed() == Session::kWatchingSpeed);
}

TEST_CASE("edits at any moment replay from the link") {
  Rng rng(GENERATE(range(1, 20)));
  Session session = session_for(kHard, {{"population", "50"}, {"stall", "0"}});
  accept(session, command::Play{});
  for (const auto& [key, value] : Pairs{{"mutation-rate", "0.3"},
                                        {"selection", "tournament"},
                                        {"tournament-size", "5"},
                                        {"mutation-rate", "0.6"},
                                        {"survivors", "0.1"}}) {
    work(session, 1 + rng.below(60));
    accept(session, command::Set{assignment(key, value)});
  }
  work(session, 300);
  accept(session, command::Pause{});
  const Report report = session.report();
  REQUIRE(session.run().spec().edits.size() >= 4);
  CHECK(session.run().settings().tournament_size == 5);
  CHECK(solve(report.link).digest == report.digest);

  Session receiver(session.link());
  work(receiver);
  CHECK(receiver.status() == Status::paused);
  CHECK(receiver.report().digest == report.digest);
  CHECK(receiver.report().link == report.link);
}

TEST_CASE("an edit waits for the generation boundary") {
  Session session = session_for(kHard);
  accept(session, command::Play{});
  work(session, 250);
  accept(session, command::Set{assignment("mutation", "none")});
  CHECK(session.run().spec().edits.at(0).generation == 2);
  CHECK(session.settings().mutation == Mutation::none);
  CHECK(session.run().settings().mutation == Mutation::swap);
  work(session, 50);
  CHECK(session.run().settings().mutation == Mutation::none);
}

TEST_CASE("a stuck run goes on when its settings allow, and that replays too") {
  Session session = session_for(kHard, {{"population", "20"}, {"max-evaluations", "95"}});
  accept(session, command::Play{});
  work(session);
  REQUIRE(session.stop_reason() == StopReason::max_evaluations);
  accept(session, command::Set{assignment("max-evaluations", "150")});
  work(session);
  CHECK(session.run().work() == 150);
  CHECK(solve(session.report().link).digest == session.report().digest);
}

TEST_CASE("a rejected command changes nothing") {
  Session session = session_for(kHard);
  accept(session, command::Play{});
  work(session, 300);
  const Report before = session.report();
  CHECK_THAT(error_of(session.execute(command::Set{assignment("mutation", "point")})),
             ContainsSubstring("does not fit"));
  CHECK(session.report().link == before.link);
  CHECK(session.report().digest == before.digest);
}

TEST_CASE("a new encoding takes its operators along and says so") {
  Session session = session_for(kHard);
  accept(session, command::Set{assignment("encoding", "cells")});
  CHECK(session.settings().crossover == Crossover::whole_unit);
  CHECK_THAT(session.warnings().at(0), ContainsSubstring("multicycle"));
}

TEST_CASE("a puzzle with no solution stops the run") {
  Session session = session_for(padded("12345678.........9"));
  accept(session, command::Play{});
  session.advance(100);
  work(session);
  CHECK(session.status() == Status::no_solution);
  CHECK(session.report().digest == solve(session.report().link).digest);
  CHECK_THAT(error_of(session.execute(command::Play{})), ContainsSubstring("no solution"));
}

}  // namespace evodoku::test
