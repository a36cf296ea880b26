#include "problem/catalogue.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/packing.hpp"
#include "base/text.hpp"
#include "script/outline.hpp"

namespace evodoku {

Result<const ProblemKind*> find_kind(std::string_view name) {
  std::vector<std::string> names;
  for (const ProblemKind* const kind : problem_kinds()) {
    if (kind->name == name) return kind;
    names.emplace_back(kind->name);
  }
  return Error{"problem must be " + list_in_words(names, "or") + ", not " + quote(name) + "."};
}

Result<AnyProblem> read_problem(std::vector<Parameter>& parameters,
                                std::vector<std::string>& warnings) {
  const std::optional<std::string> name = take(parameters, "problem");
  const Result<const ProblemKind*> kind = name ? find_kind(*name) : problem_kinds()[0];
  return kind ? (*kind)->read(**kind, parameters, warnings) : kind.error();
}

bool defines_a_problem(std::string_view source) {
  // A Sudoku's script may have a constant of that name.
  return statement_of(source, "GENOME").text.find_first_of("\"'") != kNowhere;
}

Result<AnyProblem> problem_in(std::string_view source, const Problem& before) {
  std::vector<Parameter> keys = {{"problem", "own"}};
  if (!before.own_script().empty()) keys = before.parameters();
  if (uses_of(source, "TARGET") > 0) take(keys, "target");
  if (const Failure failure =
          source.size() > Script::kLongest ? Script(source).failure() : std::nullopt)
    return *failure;
  keys.push_back({"source", pack(source)});
  std::vector<std::string> ignored;
  return read_problem(keys, ignored);
}

std::vector<const Setting*> every_setting() {
  std::vector<const Setting*> all;
  for (const ProblemKind* const kind : problem_kinds()) {
    for (const Setting& setting : kind->table()) {
      if (std::ranges::count(all, setting.key, &Setting::key) == 0) all.push_back(&setting);
    }
  }
  return all;
}

}  // namespace evodoku
