#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/packing.hpp"
#include "problem/catalogue.hpp"
#include "problem/setting_values.hpp"

// For the problems that have files.

namespace evodoku::test::instances {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

inline Parameter file(std::string_view text) { return {"instance", pack(text)}; }

inline Result<AnyProblem> attempt(std::string_view kind, std::vector<Parameter> keys,
                                  std::vector<std::string>& warnings) {
  keys.push_back({"problem", std::string(kind)});
  return read_problem(keys, warnings);
}

inline AnyProblem problem(std::string_view kind, std::vector<Parameter> keys = {}) {
  std::vector<std::string> warnings;
  const Result<AnyProblem> read = attempt(kind, std::move(keys), warnings);
  INFO((read ? "" : read.error().message));
  REQUIRE(read);
  return *read;
}

inline std::string refusal(std::string_view kind, std::vector<Parameter> keys) {
  std::vector<std::string> warnings;
  const Result<AnyProblem> read = attempt(kind, std::move(keys), warnings);
  return read ? "It was read." : read.error().message;
}

inline Settings preset(const AnyProblem& problem, std::string_view name,
                       const std::vector<Parameter>& changes = {}) {
  Settings settings = problem->settings(problem->table().preset(name));
  for (const auto& [key, value] : changes) {
    const Result<Assignment> assignment = parse_assignment(problem->table(), key, value);
    REQUIRE(assignment);
    assignment->apply_to(settings);
  }
  REQUIRE_FALSE(check_settings(settings, *problem));
  return settings;
}

/// To its end. With a `slice`, it pauses after each such amount of work, and a copy goes on.
inline std::unique_ptr<Engine> evolved(const AnyProblem& problem, const Settings& settings,
                                       std::uint64_t seed, std::uint64_t slice = 0) {
  std::unique_ptr<Engine> engine = problem->engine(settings, seed, {});
  while (engine->state().stop() == ga::Stop::none) {
    engine->advance(slice == 0 ? kNoWorkLimit : engine->work() + slice, ~ga::Id{0}, nullptr);
    if (slice != 0) engine = engine->clone();
  }
  return engine;
}

inline std::shared_ptr<const Space> space_of(const AnyProblem& problem) {
  return problem->engine(preset(problem, "textbook"), 1, {})->space();
}

}  // namespace evodoku::test::instances
