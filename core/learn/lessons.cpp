#include "learn/lessons.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/text.hpp"

namespace evodoku {
namespace {

/// A step goes on with the run of the one before, as the learner left it.
LessonStep step_after(const Lesson& lesson, std::string_view title) {
  LessonStep step = {.title = std::string(title)};
  if (lesson.steps.empty()) return step;
  const LessonStep& before = lesson.steps.back();
  step.run = before.run && before.change ? before.run_with(*before.change) : before.run;
  step.baseline = before.change ? before.run : before.baseline;
  step.exhibits = before.exhibits;
  return step;
}

Failure read_exhibits(LessonStep& step, std::string_view names) {
  constexpr std::array<std::string_view, 10> kNames = {"best",      "map",   "chart", "flaws",
                                                       "diversity", "birth", "score", "parents",
                                                       "solution",  "status"};
  step.exhibits.clear();
  for (const std::string_view name : split(names, ' ')) {
    const auto index = std::ranges::find(kNames, name) - kNames.begin();
    if (index == std::ssize(kNames)) return Error{"A step cannot show " + quote(name) + "."};
    step.exhibits.push_back(static_cast<Exhibit>(index));
  }
  return std::nullopt;
}

Failure read_step_field(LessonStep& step, std::string_view key, std::string_view value) {
  if (key == "show") return read_exhibits(step, value);
  if (key == "text") {
    step.text.append(step.text.empty() ? "" : "\n\n").append(value);

  } else if (key == "option" || key == "right") {
    if (key == "right") step.right_option = static_cast<int>(step.options.size());
    step.options.emplace_back(value);
  } else if (key == "claim") {
    step.claims.emplace_back(value);
  } else if (key == "run") {
    std::vector<std::string> warnings;
    const Result<Link> link = parse_link(value, warnings);
    if (!link || !warnings.empty()) return link ? Error{warnings[0]} : link.error();
    step.run = *link;
    step.baseline.reset();
  } else if (!step.run && (key == "write" || key == "change")) {
    return Error{"A step needs a run before its " + std::string(key) + "."};
  } else if (key == "write") {
    const std::span<const Exercise> all = step.run->spec.problem->kind().exercises;
    const auto found =
        std::ranges::find(all, value, [](const Exercise& each) { return to_string(each.part); });
    if (found == all.end()) return Error{"There is no exercise called " + quote(value) + "."};
    step.exercise = &*found;
  } else if (key == "tip") {
    step.tips.emplace_back(trim(split(value, '|').front()), trim(split(value, '|').back()));
  } else if (key == "speed") {
    const Result<int> speed = parse_speed(value);
    if (!speed) return speed.error();
    step.speed = *speed;
  } else if (key == "change") {
    const Result<Assignment> change =
        parse_assignment(step.run->spec.table(), value.substr(0, value.find('=')),
                         value.substr(value.find('=') + 1));
    if (!change) return change.error();
    step.change = *change;
  } else {
    return Error{"A step has no field called " + quote(key) + "."};
  }
  return std::nullopt;
}

}  // namespace

Link LessonStep::run_with(const Assignment& made) const {
  Link link = *run;
  made.apply_to(link.spec.settings);
  mend_settings(link.spec.settings, *link.spec.problem);
  if (speed) link.speed = speed;
  return link;
}

const Exercise* Lesson::exercise() const {
  const auto found = std::ranges::find_if(steps, &LessonStep::exercise);
  return found == steps.end() ? nullptr : found->exercise;
}

const LessonStep& Lesson::question() const {
  return *std::ranges::find_if(steps, [](const LessonStep& step) { return !step.options.empty(); });
}

LessonStep with_script(LessonStep step, const Script& script) {
  for (std::optional<Link>* const link : {&step.run, &step.baseline}) {
    if (*link) (*link)->spec.script = (*link)->spec.problem->bound(script);
  }
  return step;
}

Result<std::vector<Lesson>> parse_lessons(std::string_view text) {
  // An indented line continues the one above.
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("#") || trim(line).empty()) continue;
    if (line.starts_with(" ") && !lines.empty()) {
      lines.back().append(" ").append(trim(line));
    } else {
      lines.emplace_back(line);
    }
  }

  std::vector<Lesson> lessons;
  for (const std::string_view line : lines) {
    const std::string_view key = line.substr(0, line.find(':'));
    const std::string_view value = trim(line.substr(line.find(':') + 1));
    const std::vector<std::string_view> parts = split(value, '|');
    if (key == "lesson" && parts.size() == 3) {
      lessons.push_back(
          {std::string(trim(parts[0])), std::string(trim(parts[1])), std::string(trim(parts[2]))});
    } else if ((key == "step" || key == "outcome") && !lessons.empty()) {
      lessons.back().steps.push_back(step_after(lessons.back(), value));
      lessons.back().steps.back().explains = key == "outcome";
    } else if (lessons.empty() || lessons.back().steps.empty()) {
      return Error{"The line " + quote(line) + " belongs to no step."};
    } else if (Failure failure = read_step_field(lessons.back().steps.back(), key, value)) {
      return *failure;
    }
  }
  return lessons;
}

}  // namespace evodoku
