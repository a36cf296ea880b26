#include "formats/large.hpp"

#include "exact/solver.hpp"
#include "fixtures.hpp"
#include "formats/reader.hpp"
#include "formats/writers.hpp"
#include "grids/checker.hpp"
#include "grids/large_sample.hpp"
#include "progress/narration.hpp"
#include "run/ending.hpp"
#include "session/session.hpp"
#include "session/solve.hpp"
#include "solving/eviction.hpp"
#include "solving/fitness.hpp"
#include "solving/propagation.hpp"

namespace evodoku::test {
namespace {

/// Each row is the one above, shifted.
Grid shifted_grid(BoxShape shape) {
  const int size = shape.size();
  Grid grid;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column)
      grid.push_back(static_cast<Digit>(
          1 + (row % shape.rows * shape.columns + row / shape.rows + column) % size));
  }
  return grid;
}

Puzzle large_puzzle(BoxShape shape, int percent_given) {
  Rng rng(shape.size());
  Grid grid = shifted_grid(shape);
  for (Digit& digit : grid) digit = rng.below(100) < percent_given ? digit : kBlank;
  return *Puzzle::make(shape, grid);
}

std::string large_rows(const Puzzle& puzzle, std::string_view blank, std::string_view between,
                       std::string_view end) {
  std::string text;
  for (int cell = 0; const Digit digit : puzzle.givens()) {
    text += digit == kBlank ? std::string(blank) : std::to_string(digit);
    text += ++cell % puzzle.size() == 0 ? end : between;
  }
  return text;
}

Reading only_reading(const std::string& text) {
  const std::vector<Reading> readings = read_text(text);
  REQUIRE(readings.size() == 1);
  return readings[0];
}

}  // namespace

TEST_CASE("every large shape is solved, and passes through its link", "[slow]") {
  const BoxShape shape = {GENERATE(range(3, 10)), GENERATE(range(3, 10))};
  if (!is_large(shape.size())) return;
  const RunSpec spec(large_puzzle(shape, 25));
  const Report report = solve_spec(spec);
  REQUIRE(report.status == Status::solved);
  CHECK(is_solution(puzzle_of(spec), *parse_cells(grid_in(report))));
  std::vector<std::string> warnings;
  CHECK(parse_link(report.link, warnings)->spec == spec);
  CHECK(warnings.empty());
  CHECK(report.link.starts_with("#v=1&p=" + dimensions(shape.size()) + "-"));
}

TEST_CASE("a large grid reads alike in every layout") {
  const Puzzle puzzle = large_puzzle(GENERATE(BoxShape{3, 9}, BoxShape{6, 6}, BoxShape{9, 9}), 40);
  const std::string line = to_line(puzzle.givens());
  const std::string empty_row = std::string(puzzle.size() - 1, ',') + "\n";
  const std::vector<std::string> texts = {
      line,
      line + " # A title\n",
      large_rows(puzzle, "-1", "\t", "\t\n"),
      large_rows(puzzle, "0", " ", "\r\n"),
      large_rows(puzzle, "", ",", "\n"),
      large_rows(puzzle, "", "\t", "\n"),
      large_rows(puzzle, ".", ", ", ",\n\n"),
      large_rows(puzzle, "NaN", ",", "\n"),
      large_rows(puzzle, "0", ".0,", ".0\n"),
      empty_row + large_rows(puzzle, "0", ",", "\n" + empty_row),
      "\uFEFF" + large_rows(puzzle, "", ";", "\n"),
      R"({"puzzle": ")" + line + R"(", "status": "ready"})",
      write_grid(sheet_of(puzzle)),
      write_line(sheet_of(puzzle)),
      "[" + large_rows(puzzle, "0", ",", ",") + "]",
      "grid = [[" + large_rows(puzzle, "None", ", ", "],\n[") + "]]",
      R"({"puzzle": [[)" + large_rows(puzzle, "-1", ",\n", "], [") + "]]}"};
  for (const std::string& text : texts) {
    CAPTURE(text.substr(0, 200));
    const Reading reading = only_reading(text);
    REQUIRE(reading.error.empty());
    CHECK(reading.puzzle == puzzle);
  }
}

TEST_CASE("an answer that follows a large grid is no second puzzle") {
  const Puzzle puzzle = large_puzzle({6, 6}, 40);
  const Puzzle solved = *Puzzle::make({6, 6}, shifted_grid({6, 6}));
  Grid unfinished = solved.givens();
  unfinished[std::ranges::find(puzzle.givens(), kBlank) - puzzle.givens().begin()] = kBlank;
  const std::string line = to_line(puzzle.givens());
  for (const std::string& text :
       {R"({"puzzle": ")" + line + R"(", "grid": ")" + to_line(unfinished) + R"("})",
        line + "\n" + to_line(solved.givens()),
        large_rows(puzzle, ".", " ", "\n") + "Solution\n" + large_rows(solved, ".", " ", "\n")})
    CHECK(only_reading(text).puzzle == puzzle);
  CHECK(read_text(line + "\n" + line + "\n" + to_line(unfinished)).size() == 3);
}

TEST_CASE("a large grid keeps its boxes, and an instance file may be empty") {
  const Puzzle tall = large_puzzle({9, 4}, 40);
  CHECK(only_reading(write_grid(sheet_of(tall))).puzzle == tall);
  CHECK(only_reading(write_line(sheet_of(tall))).puzzle == tall);
  CHECK_THAT(only_reading(to_line(tall.givens())).error, ContainsSubstring("--box 9x4"));
  const Puzzle empty = Puzzle::empty({6, 6});
  CHECK(only_reading("6\n1\n" + large_rows(empty, "-1", "\t", "\n")).puzzle == empty);
}

TEST_CASE("a list of large grids is read whole") {
  const Puzzle puzzle = large_puzzle({6, 6}, 40);
  std::string text = "[";
  for (int i = 0; i < 7; ++i) text += "[[" + large_rows(puzzle, "0", ",", "],[") + "]],";
  const std::vector<Reading> readings = read_text(text + "]");
  CHECK(std::ranges::count(readings, puzzle, &Reading::puzzle) == 7);
  CHECK(readings.size() == 7);
}

TEST_CASE("81 lines of 81 small numbers are 9x9 puzzles") {
  std::string text;
  for (int line = 0; line < 81; ++line) {
    for (const char cell : kEasy) text += {cell == '.' ? '0' : cell, ' '};
    text += '\n';
  }
  const std::vector<Reading> readings = read_text(text);
  REQUIRE(readings.size() == 81);
  CHECK(readings.back().puzzle == puzzle_from(kEasy));
}

TEST_CASE("a damaged large grid gets the cause") {
  const Puzzle puzzle = *Puzzle::make({6, 6}, shifted_grid({6, 6}));
  const std::string rows = large_rows(puzzle, "0", " ", "\n");
  const std::size_t second = rows.find('\n') + 1;
  const auto error = [&](std::string_view in_place_of_7) {
    return only_reading(std::string(rows).replace(second, 1, in_place_of_7)).error;
  };
  CHECK_THAT(error(""), ContainsSubstring("Line 2 has 35 numbers"));
  CHECK_THAT(error("37"), ContainsSubstring("r2c1 holds neither"));
  CHECK_THAT(error("x"), ContainsSubstring("r2c1 holds neither"));
  CHECK_THAT(only_reading("x" + rows.substr(1)).error, ContainsSubstring("r1c1 holds neither"));
  CHECK_THAT(error("36"), ContainsSubstring("36 is given twice in row 2"));
  CHECK_THAT(only_reading(rows.substr(second)).error, ContainsSubstring("35 rows"));
  CHECK_THAT(only_reading(to_line(puzzle.givens()).substr(2)).error,
             ContainsSubstring("1,295 numbers"));
  const std::string packed = pack_grid(puzzle.givens());
  CHECK_THAT(error_of(parse_line(packed.substr(0, packed.size() - 2))),
             ContainsSubstring("cut short"));
  CHECK_THAT(error_of(parse_line("diagonal_" + to_line(puzzle.givens()))),
             ContainsSubstring("up to 25x25"));
}

TEST_CASE("a cover deduces just what the pencil marks do") {
  Rng rng(GENERATE(range(0, 10)));
  const Puzzle puzzle =
      random_puzzle(GENERATE(BoxShape{3, 3}, BoxShape{3, 4}, BoxShape{4, 4}), rng, 45);
  Cover cover(puzzle);
  do {
    cover.place_singles();
  } while (cover.strike_locked());
  const Candidates marks = propagate(puzzle, Propagation::locked);
  REQUIRE(cover.placed() == marks.placed());
  for (int cell = 0; cell < puzzle.geometry().cell_count(); ++cell)
    REQUIRE(cover.left(cell).narrow() == marks.at(cell));
}

TEST_CASE("the exact solver counts a large grid's solutions, or says that it cannot") {
  CHECK(count_solutions(large_puzzle({6, 6}, 90)) == Solutions::one);
  Grid grid = shifted_grid({6, 6});
  for (Digit& digit : grid) digit = digit <= 2 ? kBlank : digit;
  CHECK(count_solutions(*Puzzle::make({6, 6}, grid)) == Solutions::several);

  grid.assign(grid.size(), kBlank);
  for (int cell = 1; cell < 36; ++cell) grid[cell] = static_cast<Digit>(cell + 1);
  grid[36UL * 10] = 1;
  CHECK(solve_spec(RunSpec(*Puzzle::make({6, 6}, grid))).status == Status::no_solution);

  const Puzzle sparse = large_puzzle({6, 6}, 40);
  ExactSolver solver(sparse, 100'000);
  CHECK(solver.finish() == Solutions::unknown);
  solver.accept(shifted_grid({6, 6}), kSecondSolutionEffort);
  CHECK(solver.finish() == Solutions::several);
}

TEST_CASE("the eviction search keeps a grid free of clashes, however its moves are split") {
  const Puzzle puzzle = large_puzzle(GENERATE(BoxShape{7, 4}, BoxShape{8, 9}), 45);
  const Layout layout = make_layout(puzzle, RunSpec(puzzle).settings);
  const auto after = [&](int calls, int moves) {
    Rng rng(1);
    Grid grid(layout.gene_count());
    randomise(layout, grid, rng);
    EvictionSearch search(layout);
    search.start(grid);
    for (int call = 0; call < calls; ++call) search.advance(grid, moves, rng);
    CHECK(std::ranges::count(grid, kBlank) == search.unfilled());
    CHECK(overlay(puzzle.givens(), grid) == grid);
    CHECK(clashes(layout.geometry(), score(layout, grid)) == 3 * search.unfilled());
    return grid;
  };
  CHECK(after(1, 21'000) == after(3000, 7));
}

TEST_CASE("the noise falls while gaps are many, and rises while they are few") {
  const auto level_after = [](int gaps) {
    EvictionNoise noise(1000, 8000);
    for (int review = 0; review < 200; ++review) noise.note_moves(noise.moves_until_review(), gaps);
    return noise.level();
  };
  CHECK(level_after(100) < level_after(10));
  CHECK(level_after(10) < level_after(1));
  CHECK(level_after(10) < EvictionNoise(1000, 8000).level());
}

TEST_CASE("any settings run on a large grid, and keep its givens and its permutations") {
  const Puzzle puzzle = large_puzzle(GENERATE(BoxShape{5, 7}, BoxShape{9, 8}), 50);
  Rng rng(puzzle.size());
  for (int round = 0; round < 40; ++round) {
    RunSpec spec = random_spec(puzzle, rng);
    spec.settings.population = std::min(spec.settings.population, 6);
    Run run(spec);
    run.run_to(run.work() + 16);
    const Grid grid = best_grid(run);
    REQUIRE(overlay(puzzle.givens(), grid) == grid);
    REQUIRE(std::ranges::max(grid) <= puzzle.size());
    if (spec.settings.encoding == "rows")
      REQUIRE(distinct_digits(puzzle.geometry(), grid, puzzle.size() - 1) == puzzle.size());
  }
  for (const Preset& preset : sudoku_table().presets)
    CHECK_FALSE(check_settings(RunSpec(puzzle, preset)));
  CHECK_THAT(error_of(check_settings(spec_for(puzzle, "simple", {{"repair", "on"}}))),
             ContainsSubstring("up to 25x25"));
  CHECK_THAT(error_of(check_settings(spec_for(puzzle, "simple", {{"fitness", "script"}}))),
             ContainsSubstring("up to 25x25"));
}

TEST_CASE("a run that won elsewhere is reported as if it had been made here") {
  RunSpec spec(large_puzzle({5, 6}, 30));
  Session session{Link(spec)};
  spec.seed = 7;
  const std::string ending = ending_of(spec);
  REQUIRE_FALSE(session.execute(command::Solve{}));
  REQUIRE_FALSE(session.execute(command::Adopt{read_ending(spec, ending).value()}));
  const Report adopted = session.report();
  const Report replayed = solve_spec(spec);
  CHECK(adopted.status == Status::solved);
  CHECK(std::tie(adopted.digest, adopted.work, adopted.genome, adopted.link) ==
        std::tie(replayed.digest, replayed.work, replayed.genome, replayed.link));
  CHECK_THAT(narrate(session).detail, ContainsSubstring("nothing evolved"));
  // The solution is the first line with a space.
  CHECK_FALSE(read_ending(spec, std::string(ending).insert(ending.find(' '), "0")));

  Session here{Link(spec)};
  REQUIRE_FALSE(here.execute(command::Solve{}));
  while (here.wants_work()) here.advance(1000);
  CHECK(here.history().samples().size() > 2);
  const auto figures = [](const Sample& each) {
    return std::tie(each.generation, each.evaluations, each.mean, each.flaws, each.best_ever);
  };
  CHECK(std::ranges::equal(session.history().samples(), here.history().samples(), {}, figures,
                           figures));
}

TEST_CASE("Solve goes on with a large grid's search, and does not start it again") {
  Session session{Link(RunSpec(large_sample({7, 7})))};
  REQUIRE_FALSE(session.execute(command::Solve{}));
  session.advance(1000);
  const std::uint64_t moves = session.run().counters().moves;
  REQUIRE(moves > 0);
  REQUIRE_FALSE(session.execute(command::Pause{}));
  REQUIRE_FALSE(session.execute(command::Solve{}));
  CHECK(session.run().counters().moves == moves);
  while (session.wants_work()) session.advance(1000);
  CHECK(session.report().digest == solve_spec(session.run().spec()).digest);
  CHECK(session.status() == Status::solved);
}

TEST_CASE("a run that gives up says so if there may be no solution", "[slow]") {
  const Report hard =
      solve_spec(spec_for(large_puzzle({7, 7}, 45), "memetic", {{"max-evaluations", "1"}}));
  CHECK(hard.note == kMayHaveNoSolution);
  CHECK(
      solve_spec(spec_for(puzzle_from(kHard), "simple", {{"max-evaluations", "1"}})).note.empty());
}

}  // namespace evodoku::test
