#include "grids/sudoku_problem.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "grids/checker.hpp"
#include "grids/exercises.hpp"
#include "grids/presets.hpp"
#include "grids/settings.hpp"
#include "grids/sheet_link.hpp"
#include "solving/fitness.hpp"
#include "solving/scripted.hpp"
#include "solving/sudoku_engine.hpp"

namespace evodoku {
namespace {

class SudokuProblem : public Problem {
 public:
  SudokuProblem(const ProblemKind& kind, const Puzzle& puzzle)
      : Problem({.kind = &kind,
                 .objective = {.name = "score",
                               .target = max_score(puzzle.geometry()),
                               .target_is_best = true},
                 .nouns = {"grid", "cell", "digit", " left", "fitness"},
                 .size = puzzle.geometry().cell_count(),
                 .weight = puzzle.geometry().cell_count(),
                 .largest_population = 8'000'000 / puzzle.geometry().cell_count(),
                 .genome = shape_of_grid(puzzle.size())}),
        puzzle_(puzzle),
        parameters_(puzzle_parameters(sheet_of(puzzle))) {}

  const Puzzle& puzzle() const { return puzzle_; }
  const std::vector<Parameter>& parameters() const override { return parameters_; }

  std::string title() const override {
    const std::string side = std::to_string(puzzle_.size());
    return side + "\u00D7" + side + " puzzle";
  }

  std::string details() const override {
    const std::vector<std::string> rules = rule_names(puzzle_.rules());
    return (rules.empty()
                ? ""
                : (rules.size() > 2 ? count_of(rules.size(), "extra rule") : list_in_words(rules)) +
                      " \u00B7 ") +
           count_of(puzzle_.given_count(), "given");
  }

  Settings settings(const Preset& preset) const override {
    Settings made = sudoku_preset(preset.name, puzzle_.size());
    made.population = std::min(made.population, largest_population());
    return made;
  }

  Prelude prelude_for(std::string_view source) const override {
    return prelude_of(puzzle_.geometry(), puzzle_.givens(), source);
  }

  std::unique_ptr<Engine> engine(const Settings& settings, std::uint64_t seed,
                                 const Script& script) const override {
    return make_sudoku_engine(puzzle_, settings, seed, script);
  }
  std::unique_ptr<Checker> checker(std::uint64_t budget) const override {
    return std::make_unique<SudokuChecker>(puzzle_, budget);
  }

 private:
  Puzzle puzzle_;
  std::vector<Parameter> parameters_;
};

class LargeGridProblem final : public SudokuProblem {
 public:
  using SudokuProblem::SudokuProblem;

  Settings settings(const Preset& preset) const override {
    return preset.name == kFastestPreset ? lone_search(puzzle().size())
                                         : SudokuProblem::settings(preset);
  }

  Failure objection(const Setting& setting, const Choice& choice) const override {
    if (choice.name != "script" && (setting.key != "repair" || choice.name == "off"))
      return std::nullopt;
    return Error{std::string(setting.key) + " " + std::string(choice.name) +
                 " works on grids up to 25x25."};
  }
};

Result<AnyProblem> read_sudoku(const ProblemKind& /*kind*/, std::vector<Parameter>& parameters,
                               std::vector<std::string>& warnings) {
  const Result<Puzzle> puzzle = read_puzzle(parameters, warnings);
  return puzzle ? Result(problem_of(*puzzle)) : puzzle.error();
}

const ProblemKind& large_grid_kind() {
  // Only local search gets anywhere at this size.
  static const ProblemKind kind = [] {
    ProblemKind made = sudoku_kind();
    made.watching_preset = kFastestPreset;
    made.no_scripts = "Your own code works on grids up to 25x25.";
    made.huge = true;
    return made;
  }();
  return kind;
}

}  // namespace

const ProblemKind& sudoku_kind() {
  static const ProblemKind kind = {
      .name = "sudoku",
      .label = "Sudoku",
      .help = "Fill a grid so that no digit repeats in a row, a column or a box.",
      .table = sudoku_table,
      .read = read_sudoku,
      .default_preset = kFastestPreset,
      .watching_preset = "cellular",

      .exercises = sudoku_exercises()};
  return kind;
}

AnyProblem problem_of(const Puzzle& puzzle) {
  if (is_large(puzzle.size()))
    return AnyProblem(std::make_shared<const LargeGridProblem>(large_grid_kind(), puzzle));
  return AnyProblem(std::make_shared<const SudokuProblem>(sudoku_kind(), puzzle));
}

const Puzzle* puzzle_in(const Problem& problem) {
  return problem.kind().name == sudoku_kind().name
             ? &static_cast<const SudokuProblem&>(problem).puzzle()
             : nullptr;
}

}  // namespace evodoku
