#include "views/learn_view.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "embedded.hpp"
#include "platform/host.hpp"

namespace evodoku {
namespace {

/// A number for each lesson, stored as "fitness:5,selection:2".
using ByLesson = std::map<std::string, int>;
constexpr std::string_view kProgressKey = "lessons";
constexpr std::string_view kPredictionsKey = "predictions";

/// `most` gives the largest number that makes sense.
ByLesson recall_numbers(std::string_view key, std::size_t (*most)(const Lesson&)) {
  ByLesson numbers;
  const std::string stored = host::recall(key);
  for (const std::string_view entry : split(stored, ',')) {
    const std::vector<std::string_view> parts = split(entry, ':');
    if (parts.size() != 2) continue;  // So a first visit need not parse the lessons.
    const auto lesson = std::ranges::find(lessons(), parts[0], &Lesson::name);
    if (lesson != lessons().end())
      numbers[lesson->name] = static_cast<int>(
          std::min<std::uint64_t>(parse_count(parts[1]).value_or(0), most(*lesson)));
  }
  return numbers;
}

void remember_numbers(std::string_view key, const ByLesson& numbers) {
  std::string text;
  for (const auto& [name, number] : numbers)
    text += (text.empty() ? "" : ",") + name + ":" + std::to_string(number);
  host::remember(key, text);
}

}  // namespace

void LearnView::recall_progress() {
  for (const auto& [name, step] :
       recall_numbers(kProgressKey, [](const Lesson& each) { return each.steps.size(); }))
    learning.reached[name] = std::max(learning.reached[name], step);
  for (const auto& [name, option] : recall_numbers(
           kPredictionsKey, [](const Lesson& each) { return each.question().options.size() - 1; }))
    learning.predictions[name] = option;
}

std::span<const Lesson> lessons() {
  static const std::vector<Lesson> all = *parse_lessons(embedded::lessons());
  return all;
}

void LearnView::go_to_step(App& app, const Lesson& lesson, int step) {
  Script script;
  if (const Exercise* const exercise = lesson.exercise()) {
    if (const bool locked = app.classroom.locks("code");
        learning.lesson != &lesson || code_was_locked_ != locked) {
      code_was_locked_ = locked;
      desk_.code.open(lesson.name, exercise->starter);
      if (!locked) desk_.code.take_up_earlier();
    }
    desk_.code_error.clear();
    script = Script(desk_.code.text());
    learning.passed = !exercise->check(script);
    if (!learning.passed)
      script =
          Script(lesson.steps[step].exercise != nullptr ? exercise->starter : exercise->answer);
  }
  const LessonStep& next = learning.now = with_script(lesson.steps[step], script);
  const bool same_lesson = learning.lesson == &lesson;
  const bool same_run = same_lesson && app.session().run().spec() == next.run->spec &&
                        lesson.steps[learning.step].run->until == next.run->until;
  // A step that speaks of how a run ended, or compares another with it, should not wait for it.
  const bool needs_the_end = next.speaks_of_the_end() || next.change;

  if (!same_run) {
    app.send(command::Open{*next.run, {}, next.baseline});
    desk_.inspection = {};
  }
  if (needs_the_end) app.send(command::UseSpeed{kFlatOut});
  // That is where the true solution is laid over the grid.
  desk_.inspection.look = next.shows(Exhibit::solution) ? "population" : "progress";
  learning.lesson = &lesson;
  learning.step = step;
  learning.tried.reset();
  reach(std::min(step + 1, static_cast<int>(lesson.steps.size()) - 1));
}

void LearnView::reach(int steps) {
  recall_progress();
  int& reached = learning.reached[learning.lesson->name];
  reached = std::max(reached, steps);
  remember_numbers(kProgressKey, learning.reached);
}

void LearnView::finish_lesson(App& app) {
  reach(static_cast<int>(learning.lesson->steps.size()));
  if (learning.lesson != &lessons().back()) return go_to_step(app, *(learning.lesson + 1), 0);
  learning.lesson = nullptr;
}

Failure LearnView::try_change(App& app, const Assignment& change) {
  const LessonStep& step = learning.now;
  Settings wanted = step.run->spec.settings;
  change.apply_to(wanted);
  // A new encoding takes its operators along.
  if (change.setting->key != "encoding") {
    if (Failure failure = check_settings(wanted, *step.run->spec.problem)) return failure;
  }
  learning.tried = change;
  app.send(command::Open{step.run_with(change), {}, step.run});
  return std::nullopt;
}

void LearnView::try_code(App& app) {
  go_to_step(app, *learning.lesson, learning.step);
  desk_.code_error =
      learning.now.exercise->check(Script(desk_.code.text())).value_or(Error{}).message;
  host::announce(learning.passed ? "It passes the checks." : desk_.code_error);
  if (learning.passed) app.send(command::Open{*learning.now.run});
}

void LearnView::predict(int option) {
  recall_progress();
  learning.predictions[learning.lesson->name] = option;
  remember_numbers(kPredictionsKey, learning.predictions);
}

std::string LearnView::address(const App& /*app*/) const {
  std::vector<Parameter> parameters = {{"v", std::to_string(kLinkVersion)},
                                       {"view", std::string(name())}};
  if (learning.lesson != nullptr)
    parameters.insert(parameters.end(), {{"lesson", learning.lesson->name},
                                         {"step", std::to_string(learning.step + 1)}});
  if (learning.lesson != nullptr && learning.tried)
    parameters.push_back({"try", value_text(*learning.tried->setting, learning.tried->value)});
  return write_fragment(parameters);
}

Failure LearnView::open(App& app, std::string_view link, std::vector<std::string>& warnings) {
  Result<std::vector<Parameter>> parameters = parse_fragment(link);
  if (!parameters) return parameters.error();
  read_versions(*parameters, warnings);
  const std::string wanted = value_of(*parameters, "lesson");
  if (wanted.empty()) {
    learning.lesson = nullptr;
    return std::nullopt;
  }
  const auto lesson = std::ranges::find(lessons(), wanted, &Lesson::name);
  if (lesson == lessons().end())
    return Error{"There is no lesson called " + quote(wanted) + ". The Learn view lists them all."};
  const std::uint64_t step = std::clamp<std::uint64_t>(
      parse_count(value_of(*parameters, "step")).value_or(1), 1, lesson->steps.size());
  go_to_step(app, *lesson, static_cast<int>(step) - 1);
  const std::optional<Assignment>& asked = lesson->steps[learning.step].change;
  if (const std::optional<std::string> value = take(*parameters, "try"); value && asked) {
    const Result<Assignment> change = parse_assignment(*asked->setting, *value);
    if (const Failure failure = change ? try_change(app, *change) : change.error())
      note_ignored(*failure, warnings);
  }
  return std::nullopt;
}

}  // namespace evodoku
