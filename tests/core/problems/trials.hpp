#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "problem/catalogue.hpp"
#include "problem/setting_values.hpp"

// Problems driven through their own interface alone.

namespace evodoku::trials {

using Catch::Matchers::ContainsSubstring;

inline Result<AnyProblem> problem_from(std::vector<Parameter> parameters) {
  std::vector<std::string> warnings;
  return read_problem(parameters, warnings);
}

/// Of keys such as "onemax&size=1".
inline std::string refusal_of(const std::string& keys) {
  const Result<AnyProblem> problem = problem_from(*parse_fragment("#problem=" + keys));
  return problem ? "" : problem.error().message;
}

/// A problem with its settings, from keys such as "onemax&size=20&preset=climber&stall=5".
class Trial {
 public:
  explicit Trial(const std::string& keys)
      : rest_(*parse_fragment("#problem=" + keys)), problem_(*read_problem(rest_, warnings_)) {
    const SettingsTable& table = problem_->table();
    settings_ = problem_->settings(table.preset(take(rest_, "preset").value_or("textbook")));
    REQUIRE_FALSE(check_settings(settings_, *problem_));
    for (const auto& [key, value] : rest_) parse_assignment(table, key, value)->apply_to(settings_);
    mend_settings(settings_, *problem_);
  }

  const Problem& problem() const { return *problem_; }
  std::unique_ptr<Engine> engine(std::uint64_t seed = 1) const {
    return problem_->engine(settings_, seed, Script());
  }

  std::unique_ptr<Engine> finished(std::uint64_t seed = 1) const {
    std::unique_ptr<Engine> run = engine(seed);
    while (run->state().stop() == ga::Stop::none)
      run->advance(kNoWorkLimit, std::numeric_limits<ga::Id>::max(), nullptr);
    return run;
  }

  /// With how many of the first seeds. The independent check must agree.
  int solved_of(int seeds) const {
    int solved = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
      const std::unique_ptr<Engine> run = finished(seed);
      CHECK(run->space()->confirms(run->genes(kBestEver)) == run->state().solved);
      solved += run->state().solved ? 1 : 0;
    }
    return solved;
  }

  /// Checks that the picture is inside its square, with an individual and without one.
  Picture picture() const {
    const std::unique_ptr<Engine> run = engine();
    run->advance(5, std::numeric_limits<ga::Id>::max(), nullptr);
    const Genes genes = run->genes(kBestEver);
    const Picture full = run->space()->picture(genes, std::vector{genes, genes});
    for (const Picture& each : {full, run->space()->picture({}, {})}) {
      CHECK((each.relief || !each.shapes.empty()));
      CHECK(std::ranges::all_of(each.shapes, [&](const Picture::Shape& shape) {
        using enum Picture::Shape::Form;
        const auto [x, y, w, h] = shape.area;
        const bool spans = shape.form == box || shape.form == text;
        return shape.gene < std::ssize(genes) &&
               std::ranges::all_of(
                   std::vector{x, y, w, h, spans ? x + w : x, spans ? y + h : y},
                   [](double at) { return std::abs(at - 0.5) < 0.5001; });
      }));
    }
    return full;
  }

 private:
  std::vector<std::string> warnings_;
  std::vector<Parameter> rest_;
  AnyProblem problem_;
  Settings settings_;
};

}  // namespace evodoku::trials
