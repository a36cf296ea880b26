#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "fixtures.hpp"
#include "problem/catalogue.hpp"

// What is tested in this folder holds for every kind of problem, so a new one needs no more of it.

namespace evodoku::test {

/// Of keys such as "onemax&size=20".
inline AnyProblem problem_named(const std::string& keys) {
  std::vector<Parameter> parameters = *parse_fragment("#problem=" + keys);
  std::vector<std::string> warnings;
  const Result<AnyProblem> problem = read_problem(parameters, warnings);
  INFO(keys << (problem ? "" : ": " + problem.error().message));
  REQUIRE(problem);
  REQUIRE(parameters.empty());
  return *problem;
}

/// One of each kind, with those of these keys that it has.
inline std::vector<AnyProblem> every_problem(Pairs keys = {{"size", "20"}}) {
  std::vector<AnyProblem> all;
  all.reserve(problem_kinds().size());
  for (const ProblemKind* const kind : problem_kinds()) {
    std::string text(kind->name);
    if (is_puzzle(*kind)) text.append("&p=").append(kHard);
    for (const auto& [key, value] : keys) {
      if (std::ranges::count(kind->keys, key, &InstanceKey::key) > 0)
        text.append("&").append(key).append("=").append(value);
    }
    all.push_back(problem_named(text));
  }
  return all;
}

inline RunSpec short_run(const AnyProblem& problem, std::string_view preset = "textbook") {
  return spec_for(problem, preset, {{"population", "12"}, {"max-generations", "6"}});
}

/// Whole sentences, in which no number has gone wrong.
inline bool reads_well(const std::string& text) {
  constexpr std::array kSlips = {" nan", "-nan", " inf ", " inf.", "-inf",
                                 "  ",   " .",   "..",    " -0.",  " -0 "};
  const auto has = [&](std::string_view slip) {
    const std::size_t at = text.find(slip);
    // A fraction may start with -0.
    return at != kNowhere && (slip != " -0." || at + 4 == text.size() || text[at + 4] == ' ');
  };
  return text.ends_with('.') && !text.starts_with(' ') && std::ranges::none_of(kSlips, has);
}

}  // namespace evodoku::test
