#include <algorithm>
#include <format>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "exact/generator.hpp"
#include "formats/writers.hpp"
#include "grids/sheet_link.hpp"
#include "settings/spec.hpp"

namespace evodoku::cli {
namespace {

Result<BoxShape> shape_for(const GenerateArguments& arguments) {
  const std::uint64_t size = arguments.size.empty() ? 9 : parse_count(arguments.size).value_or(0);
  const auto usual = size <= kMaxSize ? shape_for_cells(size * size) : std::nullopt;
  if (!usual)
    return Error{
        "size must be a number from 4 to 25 that is no prime, or 5 or 7 for a jigsaw, not " +
        quote(arguments.size) + "."};
  if (arguments.box.empty()) return *usual;
  Result<BoxShape> shape = parse_shape(arguments.box);
  if (shape && !arguments.size.empty() && shape->size() != usual->size()) {
    return Error{std::format("Boxes of {} make a grid of size {}, not {}.", arguments.box,
                             shape->size(), size)};
  }
  return shape;
}

Result<std::optional<Rule>> variant_for(std::string_view name) {
  for (const Rule rule : kGeneratedVariants) {
    if (info_of(rule).name == name) return std::optional(rule);
  }
  if (name.empty()) return std::optional<Rule>();
  return Error{"variant must be killer, jigsaw or diagonal, not " + quote(name) + "."};
}

Result<Recipe> recipe_for(const GenerateArguments& arguments) {
  const Result<BoxShape> shape = shape_for(arguments);
  if (!shape) return shape.error();
  const Result<std::optional<Rule>> variant = variant_for(arguments.variant);
  if (!variant) return variant.error();
  const Result<Grade> grade =
      arguments.difficulty.empty()
          ? std::min(Grade::medium, grades_for(shape->size(), *variant).back())
          : parse_grade(arguments.difficulty);
  if (!grade) return grade.error();
  const Result<std::uint64_t> seed = parse_seed(arguments.seed);
  if (!seed) return seed.error();
  return Recipe{*shape, *grade, *seed, *variant};
}

/// The puzzle and then a comment, so that the output can be read back.
std::string describe(const Generated& made, std::uint64_t seed, bool json) {
  const auto& [puzzle, grading] = made;
  const std::string line = write_word(sheet_of(puzzle));
  if (!json) {
    const bool usual = puzzle.shape() == shape_for_cells(puzzle.givens().size());
    return std::format("{} # {}, needs {}{}", line, to_string(grading.grade), grading.technique,
                       usual ? "" : ", box " + to_string(puzzle.shape()));
  }
  return one_line(object_of({{"puzzle", to_line(puzzle.givens())},
                             {"difficulty", std::string(to_string(grading.grade))},
                             {"technique", std::string(grading.technique)},
                             {"box", to_string(puzzle.shape())},
                             {"givens", static_cast<std::uint64_t>(puzzle.given_count())},
                             {"seed", seed},
                             {"rules", rule_names(puzzle.rules())},
                             {"link", write_fragment(sheet_parameters(sheet_of(puzzle)))}}));
}

}  // namespace

Exit generate_command(const GenerateArguments& arguments) {
  Result<Recipe> recipe = recipe_for(arguments);
  if (!recipe) return refuse(recipe.error());
  const std::uint64_t count = parse_count(arguments.count).value_or(0);
  if (count == 0)
    return refuse({"count must be a whole number from 1 up, not " + quote(arguments.count) + "."});

  Console console;
  for (std::uint64_t made = 0; made < count; ++made) {
    Result<Generator> generator = Generator::make(*recipe);
    if (!generator) return refuse(generator.error());
    for (; !generator->result(); generator->step()) {
      if (!console.progress_due()) continue;
      console.show_progress(std::format("Puzzle {} of {}: {}%", with_commas(made + 1),
                                        with_commas(count),
                                        static_cast<int>(99 * generator->progress())));
    }
    console.print({describe(*generator->result(), recipe->seed, arguments.json)});
    recipe->seed = recipe->seed == kLargestSeed ? 0 : recipe->seed + 1;
  }
  return console.exit();
}

}  // namespace evodoku::cli
