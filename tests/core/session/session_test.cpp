#include "session/session.hpp"

#include "evodoku.hpp"
#include "fixtures.hpp"
#include "progress/narration.hpp"

namespace evodoku::test {
namespace {

Session session_for(std::string_view puzzle, Pairs settings = {{"population", "200"}}) {
  return Session(Link(spec_for(puzzle_from(puzzle), "geometric", settings)));
}

Session opened(const std::string& link) {
  std::vector<std::string> warnings;
  Session session(*parse_link(link, warnings));
  CHECK(warnings.empty());
  return session;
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
  CHECK(grid_in(session.report()) == std::string(36, '.'));
  CHECK(session.settings().population == 200);
  CHECK(session.checker().verdict() == "several solutions");
}

TEST_CASE("playing twice is playing once") {
  Session once = session_for(kHard);
  Session twice = session_for(kHard);
  accept(once, command::Play{});
  work(once, 1000);
  for (int i = 0; i < 2; ++i) {
    accept(twice, command::Play{});
    work(twice, 500);
  }
  CHECK(twice.report().digest == once.report().digest);
}

TEST_CASE("Solve is the default run, flat out, and leaves the user's settings as they were") {
  Session session = session_for(kHard);
  const RunSpec own = session.fresh_spec();
  accept(session, command::Play{});
  work(session, 300);
  for (int presses = 0; presses < 2; ++presses) {
    accept(session, command::Solve{});
    CHECK_FALSE(session.is_paced());
    work(session);
    CHECK(session.report().digest == solve(kHard).digest);
    CHECK(solve(session.report().link).digest == solve(kHard).digest);
    CHECK(session.fresh_spec() == own);
  }

  Session reloaded = opened(session.report().link);
  work(reloaded);
  CHECK(reloaded.report().digest == session.report().digest);
  for (Session* const each : {&session, &reloaded}) {
    accept(*each, command::Watch{});
    CHECK(each->run().spec() == own);
    CHECK(each->is_paced());
  }
}

TEST_CASE("what is watched is cellular unless the link chose, and what run=1 runs is memetic") {
  const auto [keys, running, watched] = GENERATE(table<std::string, std::string, std::string>({
      {"", "cellular", "cellular"},
      {"&seed=4&run=1", "memetic", "cellular"},
      {"&until=50", "memetic", "cellular"},
      {"&population=8", "memetic", "memetic"},
      {"&preset=blocks&run=1", "blocks", "blocks"},
  }));
  const std::string link = "#p=" + std::string(kHard) + keys;
  Session session = opened(link);
  CHECK(session.report().preset == running);
  const std::uint64_t seed = session.report().seed;
  accept(session, command::Watch{});
  CHECK(session.report().preset == watched);
  CHECK(session.report().seed == seed);
}

TEST_CASE("at the automatic speed a run lasts 10 to 20 seconds", "[slow]") {
  const auto [line, preset] = GENERATE(table<std::string_view, std::string_view>(
      {{kHard, "cellular"}, {kEasy, "geometric"}, {kHard, "climber"}}));
  Session session(Link(spec_for(puzzle_from(line), preset)));
  accept(session, command::Watch{});
  double seconds = 0;
  while (session.wants_work()) {
    session.advance(1'000'000);
    while (session.wants_side_work()) session.do_side_work(1000);
    seconds += 1 / session.pace();
  }
  CHECK(seconds > 10);
  CHECK(seconds < 20);
}

TEST_CASE("a baseline stays on the chart whatever is tried beside it") {
  const Link baseline(spec_for(puzzle_from(kHard), "simple",
                               {{"population", "10"}, {"stall", "0"}, {"max-evaluations", "60"}}));
  Session session(baseline);
  for (const char* const budget : {"100", "200"}) {
    Link tried = baseline;
    assignment("max-evaluations", budget).apply_to(tried.spec.settings);
    tried.run = true;
    accept(session, command::Open{tried, {}, baseline});
    work(session);
    while (session.wants_side_work()) session.do_side_work(7);
    accept(session, command::Rewind{1});
    CHECK(session.ghost().samples().back().generation == 10);
  }
}

TEST_CASE("the status tells the best grid alive from the best ever") {
  Session session(
      Link(spec_for(puzzle_from(kHard), "blocks", {{"stall", "300"}, {"parents", "1"}})));
  accept(session, command::Play{});
  work(session);
  const auto alive = static_cast<int>(session.run().population().fitness(0));
  const auto ever = static_cast<int>(session.report().objective);
  REQUIRE(alive < ever);
  const auto [headline, detail] = narrate(session);
  CHECK(headline == "Stalled with " + std::to_string(243 - alive) + " clashes left.");
  CHECK_THAT(detail, ContainsSubstring("alive has fitness " + std::to_string(alive)) &&
                         ContainsSubstring("(fitness " + std::to_string(ever) + ")"));
}

TEST_CASE("logic is added step by step, and each step does something") {
  const Puzzle puzzle = puzzle_from(kHard);
  Session session(Link(spec_for(puzzle, "cellular")));
  accept(session, command::UseSettings{with_more_logic(session.settings(), puzzle).value()});
  work(session, 1);
  CHECK(session.report().counters.propagated > 0);
  CHECK(session.report().counters.assignments == 0);
  accept(session, command::UseSettings{with_more_logic(session.settings(), puzzle).value()});
  work(session);
  CHECK(session.report().counters.assignments > 0);
  CHECK(session.status() == Status::solved);
  CHECK_FALSE(with_more_logic(session.settings(), puzzle));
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
  CHECK(session.settings().mutation == "none");
  CHECK(session.run().settings().mutation == "swap");
  work(session, 50);
  CHECK(session.run().settings().mutation == "none");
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
  CHECK(session.settings().crossover == "whole-unit");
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
