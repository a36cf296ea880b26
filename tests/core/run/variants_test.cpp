#include "edit/sketch.hpp"
#include "formats/code.hpp"
#include "grids/anatomy.hpp"
#include "hints/hint.hpp"
#include "play/game_link.hpp"
#include "play/referee.hpp"
#include "run/report.hpp"
#include "run/run.hpp"
#include "settings/link.hpp"
#include "solving/fitness.hpp"
#include "variant_fixtures.hpp"

// Every part knows a variant's rules.

namespace evodoku::test {
namespace {

TEST_CASE("a generated variant has one solution and its grade, and Solve finds that") {
  const auto [variant, shape, grade] = GENERATE(table<Rule, BoxShape, Grade>({
      {Rule::killer, {2, 3}, Grade::easy},
      {Rule::killer, {3, 3}, Grade::extreme},
      {Rule::jigsaw, {1, 5}, Grade::easy},
      {Rule::jigsaw, {1, 7}, Grade::easy},
      {Rule::jigsaw, {3, 3}, Grade::hard},
      {Rule::diagonal, {2, 4}, Grade::medium},
      {Rule::diagonal, {3, 3}, Grade::extreme},
  }));
  const Puzzle puzzle = generated(variant, grade, shape);
  CHECK(rule_names(puzzle.rules()) == std::vector{std::string(info_of(variant).name)});
  CHECK(count_solutions(puzzle) == Solutions::one);
  CHECK(grade_of(puzzle).grade == grade);
  Run run{RunSpec(puzzle)};
  run.run_to(kNoWorkLimit);
  CHECK(stop_reason_of(run) == StopReason::solved);
}

TEST_CASE("under every preset, a variant's score is its units' less its faults") {
  const Preset& preset =
      sudoku_table().presets[GENERATE(range(std::size_t{0}, sudoku_table().presets.size()))];
  Rng rng(5);
  for (const Puzzle& puzzle : {random_variant({}, digits(kHardSolution), 5, rng),
                               generated(Rule::jigsaw, Grade::extreme)}) {
    Run run(RunSpec(puzzle, preset));
    run.run_to(300);
    const Grid grid = best_grid(run);
    const auto [rows, columns, boxes] = score_by_kind(puzzle.geometry(), grid);
    CHECK(run.objective() == std::max(0, rows + columns + boxes -
                                             count_faults(puzzle.geometry().constraints(), grid)));
    CHECK((run.objective() == max_score(puzzle.geometry())) == is_solution(puzzle, grid));
  }
}

TEST_CASE(
    "a fitness that is blind to the rules is perfect without solving, and local search is not "
    "blind") {
  const Puzzle killer = generated(Rule::killer, Grade::easy, {2, 3});
  Run blind(spec_for(killer, "cellular", {{"fitness", "units"}, {"max-generations", "30"}}));
  blind.run_to(kNoWorkLimit);
  CHECK(blind.population().fitness(0) == 108);
  CHECK(stop_reason_of(blind) == StopReason::max_generations);

  Run searching(spec_for(killer, "memetic",
                         {{"propagation", "none"}, {"repair", "off"}, {"local-search", "100"}}));
  searching.run_to(100'000);
  CHECK(stop_reason_of(searching) == StopReason::solved);
}

TEST_CASE("a variant's links, games and drafts keep its rules, and no cut makes it plain") {
  const Puzzle puzzle = generated(Rule::jigsaw, Grade::easy, GENERATE(BoxShape{1, 7}, BoxShape{}));
  std::vector<std::string> warnings;
  const std::string link = write_link(Link(RunSpec(puzzle)));
  CHECK(link.starts_with("#v=1&p=jigsaw."));
  CHECK(puzzle_of(parse_link(link, warnings)->spec) == puzzle);
  CHECK(play::parse_game(play::write_game_link(play::Game(puzzle)), warnings)->puzzle == puzzle);
  CHECK(Sketch::from_link(Sketch(sheet_of(puzzle)).link(), warnings)->sheet() == sheet_of(puzzle));
  CHECK(warnings.empty());
  for (std::size_t length = 0; length < link.size(); ++length) {
    const Result<Link> cut = parse_link(link.substr(0, length), warnings);
    CHECK((!cut || puzzle_of(cut->spec).rules() == puzzle.rules()));
  }
  const auto killer = [](const char* sum) {
    return puzzle_from("killer." + std::string(sum) + "-1112_" + std::string(16, '0'));
  };
  CHECK(play::id_of(killer("3")) != play::id_of(killer("4")));
}

TEST_CASE("hints finish a variant by its clues, and strike no right digit") {
  Rng rng(2);
  const int which = GENERATE(0, 1, 2);
  Puzzle position = which == 0   ? generated(Rule::killer, Grade::medium)
                    : which == 1 ? generated(Rule::diagonal, Grade::hard)
                                 : random_variant({}, digits(kHardSolution), 20, rng);
  ExactSolver solver(position);
  solver.find_first();
  const Grid solution = solver.solution().value();
  std::string techniques;
  while (position.given_count() < 81) {
    const hints::Hint hint = hints::find_hint(position, solution);
    for (const hints::Step& step : hint.steps) {
      techniques.append(step.technique).append(",");
      for (const auto [cell, struck] : step.struck) CHECK((struck & only(solution[cell])) == 0);
    }
    REQUIRE(hint.place.digit == solution[hint.place.cell]);
    Grid givens = position.givens();
    givens[hint.place.cell] = hint.place.digit;
    position = *position.with(givens);
  }
  CHECK_THAT(techniques, !ContainsSubstring("reveal"));
  if (which == 0)
    CHECK_THAT(techniques, ContainsSubstring("cage") && ContainsSubstring("rule of 45"));
}

TEST_CASE("Check blames a digit that only a clue rules out") {
  const Puzzle puzzle = puzzle_from("killer.3-1112_" + std::string(16, '0'));
  CHECK(play::Referee(puzzle).finish(digits("0010000000000000")).mistakes == std::vector{2});
  CHECK(play::Referee(puzzle).finish(digits("0030000000000000")).mistakes.empty());
}

}  // namespace
}  // namespace evodoku::test
