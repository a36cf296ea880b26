#include <string_view>

#include "fixtures.hpp"
#include "session/session.hpp"

namespace evodoku::test {
namespace {

void finish_work(Session& session, std::uint64_t until = kNoWorkLimit) {
  while (session.wants_work() && session.run().work() < until) session.advance(10);
}

/// Paused, with a change of the crossover made at generation 3 and of its rate at 6.
Session with_two_edits() {
  Session session(Link(
      spec_for(puzzle_from(kHard), "textbook", {{"population", "22"}, {"max-generations", "12"}})));
  session.execute(command::Play{});
  finish_work(session, 50);
  session.execute(command::Set{assignment("crossover", "pmx")});
  finish_work(session, 110);
  session.execute(command::Set{assignment("crossover-rate", "0.5")});
  finish_work(session, 170);
  session.execute(command::Pause{});
  REQUIRE(session.run().spec().edits.size() == 2);
  return session;
}

}  // namespace

TEST_CASE("Reset leaves the starting settings and the edits as they were") {
  Session session = with_two_edits();
  const RunSpec spec = session.run().spec();
  const std::uint64_t work = session.run().work();
  const std::uint64_t digest = session.run().digest();
  session.execute(command::Reset{});
  CHECK(session.run().spec() == spec);
  CHECK(session.settings() == spec.settings);
  session.execute(command::Play{});
  while (session.run().work() < work) session.advance(1);
  CHECK(session.run().digest() == digest);
}

TEST_CASE("a run that starts again keeps its edits as edits") {
  Session session = with_two_edits();
  const RunSpec before = session.run().spec();
  REQUIRE_FALSE(session.execute(
      GENERATE_REF(as<Command>{}, command::Set{assignment("population", "30")},
                   command::Set{assignment("structure", "islands")}, command::UseSeed{9},
                   command::UseSettings{*with_more_logic(session.settings(), puzzle_of(before))},
                   command::UseScript{Script("def fitness(grid): return 1")})));
  CHECK_FALSE(session.run().begun());
  CHECK(session.run().spec().edits == before.edits);
  CHECK(session.settings().crossover_rate == before.settings.crossover_rate);
}

TEST_CASE("an edit becomes a starting setting only on request") {
  Session session = with_two_edits();
  const std::vector<Edit> edits = session.run().spec().edits;
  session.execute(command::StartWithEdit{0});
  CHECK(session.run().spec().settings.crossover == "pmx");
  CHECK(session.run().spec().edits == std::vector{edits[1]});
}

TEST_CASE("an edit that no longer fits is named") {
  Session session = with_two_edits();
  session.execute(command::Reset{});
  session.execute(command::Set{assignment("encoding", "cells")});
  REQUIRE_FALSE(session.warnings().empty());
  CHECK_THAT(session.warnings().back(), ContainsSubstring("Crossover at generation"));
  std::vector<std::string> warnings;
  CHECK(parse_link(write_link(session.link()), warnings)->spec.edits == session.run().spec().edits);
  CHECK(warnings.empty());
}

TEST_CASE("Undo brings back a run that any command cut off, where it stood") {
  Session session = with_two_edits();
  if (GENERATE(false, true)) {
    session.execute(command::Play{});
    finish_work(session);
  }
  const Report before = session.report();
  const RunSpec spec = session.run().spec();
  session.execute(GENERATE(as<Command>{}, command::Set{assignment("population", "30")},
                           command::UsePreset{&sudoku_table().preset(kFastestPreset)},
                           command::UseSeed{9}, command::Reset{}, command::Solve{},
                           command::RemoveEdit{0}, command::StartWithEdit{1}));
  finish_work(session, 60);
  REQUIRE(session.earlier_runs().size() == 1);
  session.execute(command::Undo{});
  finish_work(session);
  CHECK(session.run().spec() == spec);
  CHECK(session.report().digest == before.digest);
  CHECK_THAT(error_of(session.execute(command::Undo{})), ContainsSubstring("no earlier run"));
}

TEST_CASE("code does not take over a locked setting, nor give one up") {
  Session session(Link(spec_for(puzzle_from(kHard), "textbook")));
  const Script both("def fitness(grid): return 1\ndef mutate(grid, free): pass");
  const std::vector locked = {assignment("mutation", "swap").setting};
  const std::string_view own = session.settings().mutation;
  session.execute(command::UseScript{both, true, locked});
  CHECK(session.settings().mutation == own);
  CHECK(session.settings().fitness == "script");

  session.execute(command::UseScript{both});
  CHECK_THAT(error_of(session.execute(command::UseScript{Script(), true, locked})),
             ContainsSubstring("locked Mutation"));
  CHECK(session.settings().mutation == "script");
}

}  // namespace evodoku::test
