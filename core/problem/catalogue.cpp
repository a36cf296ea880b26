#include "problem/catalogue.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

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
