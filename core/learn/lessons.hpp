#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "settings/link.hpp"

// assets/lessons.txt describes its own format.

namespace evodoku {

struct LessonStep {
  std::string title;
  /// May hold {names} that fill_in() replaces with figures of the live run.
  std::string text;
  /// The run as it is when the step opens.
  std::optional<Link> run;
  /// The inspector to show.
  std::string look;
  /// The answers to a prediction, and the right one.
  std::vector<std::string> options;
  int right_option = 0;
  /// The one thing that the learner changes.
  std::optional<Assignment> change;
  /// Whether it says how the prediction turned out.
  bool explains = false;
  /// What the text asserts of the run, for the tests to check.
  std::vector<std::string> claims;

  /// Then its text can be shown only once the run has ended.
  bool speaks_of_the_end() const { return explains || text.find('{') != std::string::npos; }
};

struct Lesson {
  std::string name;
  std::string title;
  std::string summary;
  std::vector<LessonStep> steps;
};

Result<std::vector<Lesson>> parse_lessons(std::string_view text);

/// The link with the change made from generation 0.
Link with_change(Link link, const Assignment& change);

}  // namespace evodoku
