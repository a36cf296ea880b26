#pragma once

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/rng.hpp"
#include "exact/generator.hpp"
#include "formats/line.hpp"
#include "grids/answer.hpp"
#include "grids/presets.hpp"
#include "grids/settings.hpp"
#include "grids/sudoku_problem.hpp"
#include "run/report.hpp"
#include "settings/spec.hpp"
#include "solving/layout.hpp"
#include "solving/sudoku_space.hpp"

namespace evodoku::test {

using Catch::Matchers::ContainsSubstring;

// Made by the project's generator.
constexpr std::string_view kEasy =
    "537......9..36..844.8....3..54...3.7..27...5.6.31..2487....68...86..3..53..2.74.9";
constexpr std::string_view kEasySolution =
    "537842916921365784468971532154628397892734651673159248749516823286493175315287469";
constexpr std::string_view kHard =
    "...1.5.8..58.4.7.....7.8......2.3..1743.....22.....59.....1..5..2....9.856.......";
constexpr std::string_view kHardSolution =
    "972135684158642739634798125895263471743951862216487593487319256321576948569824317";

/// Every shape of the usual sizes, and the odder ones of the rest.
inline std::vector<BoxShape> tested_shapes() {
  std::vector<BoxShape> shapes = {{2, 4}, {5, 2}, {3, 5}, {2, 9}};
  for (const BoxShape shape : supported_shapes()) {
    if (std::ranges::count(kUsualSizes, shape.size()) > 0) shapes.push_back(shape);
  }
  return shapes;
}

inline Puzzle puzzle_from(std::string_view line) {
  const Result<Puzzle> puzzle = parse_line(line);
  INFO((puzzle ? "" : puzzle.error().message));
  REQUIRE(puzzle);
  return *puzzle;
}

/// Digits with spaces between units, for readable expectations.
inline Grid digits(std::string_view text) {
  Grid grid;
  for (const char c : text) {
    if (c != ' ') grid.push_back(c == '.' ? kBlank : static_cast<Digit>(c - '0'));
  }
  return grid;
}

/// The text followed by blanks up to 81 cells.
inline std::string padded(std::string text) {
  text.resize(81, '.');
  return text;
}

/// Has a solution, and perhaps several.
inline Puzzle random_puzzle(BoxShape shape, Rng& rng, int percent_given = 50) {
  Grid grid = random_solution(shape, rng);
  for (Digit& digit : grid) {
    if (rng.below(100) >= percent_given) digit = kBlank;
  }
  return *Puzzle::make(shape, grid);
}

inline Assignment assignment(std::string_view key, std::string_view value,
                             const SettingsTable& table = sudoku_table()) {
  const Result<Assignment> change = parse_assignment(table, key, value);
  INFO((change ? "" : change.error().message));
  REQUIRE(change);
  return *change;
}

using Pairs = std::initializer_list<std::pair<std::string_view, std::string_view>>;

inline RunSpec spec_for(const AnyProblem& problem, std::string_view preset, Pairs settings = {}) {
  RunSpec spec(problem, preset);
  for (const auto& [key, value] : settings)
    assignment(key, value, spec.table()).apply_to(spec.settings);
  return spec;
}

inline Failure check_settings(const RunSpec& spec) {
  return check_settings(spec.settings, *spec.problem);
}

/// Any valid settings that need no script, with a population small enough for many runs.
inline Settings random_settings(Rng& rng, const AnyProblem& problem) {
  Settings settings = problem->table().plain;
  for (const Setting& setting : problem->table()) {
    const int span =
        setting.kind == SettingKind::choice ? static_cast<int>(setting.choices.size())
        : setting.kind == SettingKind::rate
            ? static_cast<int>(Rate::kOne) + 1
            : static_cast<int>(std::min<std::uint64_t>(setting.max - setting.min + 1, 30));
    setting.set(settings, setting.min + rng.below(span));
    if (value_text(setting, settings) == "script") setting.set(settings, 0);
  }
  settings.max_evaluations = settings.max_generations = 0;
  mend_settings(settings, *problem);
  return settings;
}

inline RunSpec random_spec(const AnyProblem& problem, Rng& rng) {
  RunSpec spec(problem);
  spec.settings = random_settings(rng, problem);
  spec.seed = rng.next64() & kLargestSeed;
  return spec;
}

/// Of a path from the project's root.
inline std::string file_text(const std::string& path) {
  std::ifstream file(EVODOKU_ROOT "/" + path);
  REQUIRE(file.is_open());
  return {std::istreambuf_iterator(file), {}};
}

inline Run finished(const RunSpec& spec) {
  Run run(spec);
  run.run_to(kNoWorkLimit);
  return run;
}

// Of a Sudoku.

inline const Puzzle& puzzle_of(const RunSpec& spec) { return *puzzle_in(*spec.problem); }

inline const Layout& layout_of(const Run& run) {
  return dynamic_cast<const SudokuSpace&>(run.space()).layout();
}

inline int score_of(const Run& run, GenesView genes) {
  return score(layout_of(run), layout_of(run).to_genome(grid_of(genes)));
}

inline std::string grid_in(const Report& report) {
  return std::get<std::string>(std::ranges::find(report.own, "grid", &Field::name)->value);
}

/// These genomes, each with its fitness.
inline Population population_of(
    std::initializer_list<std::pair<std::string_view, ga::Fitness>> members) {
  Population population(static_cast<int>(members.size()),
                        static_cast<int>(members.begin()->first.size()));
  for (std::uint64_t id = 0; const auto& [genome, fitness] : members) {
    std::ranges::copy(digits(genome), population.child().begin());
    population.add_child(++id, fitness);
  }
  population.renew();
  return population;
}

template <typename T>
std::string error_of(const Result<T>& result) {
  REQUIRE_FALSE(result);
  return result.error().message;
}

inline std::string error_of(const Failure& failure) {
  return failure.value_or(Error{"no error"}).message;
}

}  // namespace evodoku::test
