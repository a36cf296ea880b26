#include "views/learn_view.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "embedded.hpp"
#include "platform/host.hpp"

namespace evodoku {
namespace {

/// Stored as "fitness:5,selection:2".
constexpr std::string_view kProgressKey = "lessons";

void restore_progress(Learning& learning) {
  const std::string stored = host::recall(kProgressKey);
  for (const std::string_view entry : split(stored, ',')) {
    const std::vector<std::string_view> parts = split(entry, ':');
    const auto lesson = std::ranges::find(lessons(), parts[0], &Lesson::name);
    if (lesson == lessons().end() || parts.size() != 2) continue;
    int& reached = learning.reached[lesson->name];
    reached = std::max(reached, static_cast<int>(std::min<std::uint64_t>(
                                    parse_count(parts[1]).value_or(0), lesson->steps.size())));
  }
}

void record_progress(Learning& learning) {
  // Another tab may have got further meanwhile.
  restore_progress(learning);
  int& reached = learning.reached[learning.lesson->name];
  reached = std::max(reached, learning.step + 1);
  std::string text;
  for (const auto& [name, step] : learning.reached)
    text += (text.empty() ? "" : ",") + name + ":" + std::to_string(step);
  host::remember(kProgressKey, text);
}

}  // namespace

std::span<const Lesson> lessons() {
  static const std::vector<Lesson> all = *parse_lessons(embedded::lessons());
  return all;
}

LearnView::LearnView() : View("learn", "Learn") { restore_progress(learning); }

void LearnView::go_to_step(App& app, const Lesson& lesson, int step) {
  const LessonStep& next = lesson.steps[step];
  const bool same_lesson = learning.lesson == &lesson;
  const bool same_run = same_lesson && app.session().run().spec() == next.run->spec &&
                        lesson.steps[learning.step].run->until == next.run->until;
  // A step that speaks of how a run ended, or compares another with it, should not wait for it.
  const bool needs_the_end = next.speaks_of_the_end() || next.change;

  if (!same_run) {
    app.send(command::Open{*next.run, {}, same_lesson && next.explains});
    desk_.inspection = {};
  }
  if (needs_the_end) app.send(command::UseSpeed{kFlatOut});
  desk_.inspection.look = next.look;
  learning.lesson = &lesson;
  learning.step = step;
  record_progress(learning);
}

std::string LearnView::address(const App& /*app*/) const {
  std::vector<Parameter> parameters = {{"v", std::to_string(kLinkVersion)},
                                       {"view", std::string(name())}};
  if (learning.lesson != nullptr)
    parameters.insert(parameters.end(), {{"lesson", learning.lesson->name},
                                         {"step", std::to_string(learning.step + 1)}});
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
  return std::nullopt;
}

}  // namespace evodoku
