#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "settings/link.hpp"

// assets/lessons.txt describes its own format.

namespace evodoku {

/// What a step can show of its run.
enum class Exhibit : std::uint8_t {
  best,
  map,
  chart,
  flaws,
  diversity,
  birth,
  score,
  parents,
  solution,
  status
};

struct LessonStep {
  std::string title;
  /// May hold {names} that fill_in() replaces with figures of the live run.
  std::string text;
  /// Sentences to add to it, each only if a class link has left the control that it names.
  std::vector<std::pair<std::string, std::string>> tips;
  /// The run as it is when the step opens.
  std::optional<Link> run;
  /// That run as it was before the learner's change.
  std::optional<Link> baseline;
  std::vector<Exhibit> exhibits;
  /// The answers to a prediction, and the right one.
  std::vector<std::string> options;
  int right_option = 0;
  /// The one thing that the learner changes.
  std::optional<Assignment> change;
  /// The function that the learner completes.
  const Exercise* exercise = nullptr;
  /// For the run with that change.
  std::optional<int> speed;
  /// Whether it says how the prediction turned out.
  bool explains = false;
  /// What the text asserts of the run, for the tests to check.
  std::vector<std::string> claims;

  bool shows(Exhibit exhibit) const { return std::ranges::count(exhibits, exhibit) > 0; }
  /// With the change made from generation 0.
  Link run_with(const Assignment& made) const;
  /// Then its text can be shown only once the run has ended.
  bool speaks_of_the_end() const { return explains || text.find('{') != std::string::npos; }
};

struct Lesson {
  std::string name;
  std::string title;
  std::string summary;
  std::vector<LessonStep> steps;

  /// Its later steps run the learner's answer, or else the model one. Null if it has none.
  const Exercise* exercise() const;
  /// Each lesson asks for one prediction.
  const LessonStep& question() const;
};

/// With that script in its runs.
LessonStep with_script(LessonStep step, const Script& script);

Result<std::vector<Lesson>> parse_lessons(std::string_view text);

}  // namespace evodoku
