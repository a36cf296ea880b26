#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <format>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <variant>
#include <vector>

#include "base/decode.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "formats/writers.hpp"
#include "grids/sheet_link.hpp"
#include "setter/maker.hpp"
#include "setter/patterns.hpp"
#include "setter/setter.hpp"
#include "settings/link.hpp"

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

/// One kind of puzzle to make.
struct Wanted {
  setter::Request request;
  /// "file.txt:12: ", or empty.
  std::string place{};
};

/// The value of `pattern` for each, with its place.
Result<std::vector<Parameter>> patterns_for(const GenerateArguments& arguments, int size) {
  const std::string& path = arguments.pattern;
  std::error_code ignored;
  if (path.empty()) return std::vector<Parameter>{{"", "none"}};
  if (setter::find_pattern(path) != nullptr && !std::filesystem::exists(path, ignored))
    return std::vector<Parameter>{{"", path}};
  const Result<std::string> bytes = read_file(path, setter::kLongestPatternFile, "patterns");
  if (!bytes) return bytes.error();
  const Result<std::string> text = decoded_text(*bytes);
  const Result<std::vector<setter::ListedPattern>> listed =
      text ? setter::read_patterns(*text, size) : text.error();
  if (!listed) return Error{path + ": " + listed.error().message};
  std::vector<Parameter> all;
  all.reserve(listed->size());
  for (const auto& [cells, line] : *listed)
    all.push_back({std::format("{}:{}: ", path, line), setter::write_pattern(cells)});
  return all;
}

Result<std::vector<Wanted>> wanted_by(const GenerateArguments& arguments) {
  const Result<Recipe> recipe = recipe_for(arguments);
  if (!recipe) return recipe.error();
  if ((arguments.pattern + arguments.fixed + arguments.givens + arguments.technique).empty())
    return std::vector<Wanted>{{*recipe}};

  const bool is_sized = !(arguments.size + arguments.box).empty();
  const auto patterns = patterns_for(arguments, is_sized ? recipe->shape.size() : 0);
  if (!patterns) return patterns.error();
  std::vector<Wanted> all;
  for (const auto& [place, pattern] : *patterns) {
    std::vector<Parameter> keys = {{"pattern", pattern},
                                   {"boxes", is_sized ? to_string(recipe->shape) : ""},
                                   {"variant", arguments.variant},
                                   {"fixed", arguments.fixed},
                                   {"givens", arguments.givens},
                                   {"difficulty", arguments.difficulty},
                                   {"technique", arguments.technique}};
    // An empty pattern is to be refused, and not taken for none.
    if (!place.empty() && !contains(pattern, "x") && arguments.givens.empty())
      keys.push_back({"givens", "0"});
    const Result<setter::Order> order = setter::take_order(keys);
    if (!order) return Error{place + order.error().message};
    all.push_back({*order, place});
  }
  return all;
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

/// A sentence, and the shape with a + for each added given.
std::string nearest_to(const setter::Order& order, std::uint64_t seed) {
  setter::Nearest nearest(order, seed);
  while (!nearest.finished()) nearest.step();
  if (nearest.found() == nullptr) return "";
  const Puzzle puzzle = setter::bred_by(*nearest.found())->puzzle;
  std::string shape = setter::write_pattern(order.pattern);
  for (int cell = 0; cell < std::ssize(shape); ++cell) {
    if (puzzle.is_given(cell) && !order.pattern[cell]) shape[cell] = '+';
  }
  return " " + nearest.change_in_words() + (order.drawn() > 0 ? " Its shape is " + shape : "");
}

/// What is refused or stalls spoils only its own line.
Printout make_one(const Wanted& wanted, std::uint64_t seed, bool json,
                  const std::function<void(double)>& on_progress) {
  const auto failed = [&](const std::string& cause, std::string_view status, Exit exit) {
    return Printout{.line = json ? one_line(object_of({{"puzzle", {}},
                                                       {"status", std::string(status)},
                                                       {"seed", seed},
                                                       {"error", cause}}))
                                 : "",
                    .messages = {wanted.place + cause},
                    .exit = exit};
  };
  Result<setter::Maker> maker = setter::Maker::make(wanted.request, seed);
  if (!maker) return failed(maker.error().message, "invalid", Exit::bad_input);
  for (; !maker->finished(); maker->step()) on_progress(maker->progress());
  if (maker->result()) return {describe(*maker->result(), seed, json)};
  return failed("The search stalled: there may be no such puzzle." +
                    nearest_to(std::get<setter::Order>(wanted.request), seed),
                "gave-up", Exit::unsolved);
}

}  // namespace

Exit generate_command(const GenerateArguments& arguments) {
  const Result<std::vector<Wanted>> all = wanted_by(arguments);
  if (!all) return refuse(all.error());
  const std::uint64_t count = parse_count(arguments.count).value_or(0);
  if (count == 0)
    return refuse({"count must be a whole number from 1 up, not " + quote(arguments.count) + "."});
  if (const auto* const recipe = std::get_if<Recipe>(&all->front().request)) {
    if (const Result<Generator> generator = Generator::make(*recipe); !generator)
      return refuse(generator.error());
  }

  Console console;
  std::uint64_t number = 0;
  for (const Wanted& wanted : *all) {
    for (std::uint64_t i = 0; i < count; ++i) {
      ++number;
      const Printout printout =
          make_one(wanted, (*parse_seed(arguments.seed) + i) & kLargestSeed, arguments.json,
                   [&](double share) {
                     if (console.progress_due())
                       console.show_progress(std::format(
                           "Puzzle {} of {}: {}%", with_commas(number),
                           with_commas(count * all->size()), static_cast<int>(99 * share)));
                   });
      console.print(printout);
      if (printout.exit == Exit::bad_input) break;
    }
  }
  return console.exit();
}

}  // namespace evodoku::cli
