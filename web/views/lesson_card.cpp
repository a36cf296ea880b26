#include "base/text.hpp"
#include "learn/figures.hpp"
#include "panels/code_editor.hpp"
#include "panels/setting_control.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"
#include "views/learn_view.hpp"

namespace evodoku {
namespace {

using namespace ui;

void try_change(App& app, Assignment change) {
  auto& view = app.find_view<LearnView>();
  if (view.learning.lesson == nullptr) return;
  if (const Failure failure = view.try_change(app, change)) app.tell(failure->message, true);
}

bool can_be_told(const LessonStep& step, const Run& run) {
  return !step.speaks_of_the_end() || run.stopped() ||
         run.work() >= step.run->until.value_or(kNoWorkLimit);
}

void step_text(App& app, Column& column, const LessonStep& step) {
  Ui& ui = app.ui;
  const Run& run = app.session().run();
  if (!run.problem().kind().huge) app.desk().aids.want_solution();
  if (can_be_told(step, run)) {
    const Grid solution = app.desk().aids.solution().value_or(Grid());
    std::string text = step.text;
    for (const auto& [control, sentence] : step.tips) {
      if (control == "solve" ? !app.classroom.withholds_answer() : !app.classroom.locks(control))
        text += " " + sentence;
    }
    paragraph(ui, column, fill_in(text, run, Genes(solution.begin(), solution.end())));
    column.gap(10);
    return;
  }
  paragraph(ui, column, "This step is about how the run ends, and it has not ended yet.",
            Type::body, ui.theme.muted);
  column.gap(10);
  if (!app.session().wants_work() &&
      button_row(ui, column, {{.label = "Finish the run", .icon = Icon::play}})) {
    app.send(command::Open{*step.run, {}, step.baseline});
    app.send(command::UseSpeed{kFlatOut});
  }
}

void prediction_outcome(App& app, const LearnView& view, Column& column) {
  const Lesson& lesson = *view.learning.lesson;
  const auto prediction = view.learning.predictions.find(lesson.name);
  if (prediction == view.learning.predictions.end()) return;
  const LessonStep& step = lesson.question();
  const std::string said = "You predicted \u201C" + step.options[prediction->second] + "\u201D";
  const bool right = prediction->second == step.right_option;
  callout(app.ui, column,
          right ? said + ", and that is what happens."
                : said + ". What happens is \u201C" + step.options[step.right_option] + "\u201D.",
          right ? app.ui.theme.accent : app.ui.theme.series[1]);
}

bool coding_task(App& app, LearnView& view, Column& column, const Exercise& exercise) {
  Ui& ui = app.ui;
  Desk& desk = app.desk();
  if (app.classroom.locks("code")) {
    if (!app.classroom.hides("code")) code_editor(app, column, "", 330, true);
    hint(ui, column,
         "This link has locked the code. The lesson goes on with an answer of its own.");
    return true;
  }
  desk.code.follow_storage();
  code_editor(app, column, desk.code_error, 330);
  const bool passed = view.learning.passed &&
                      printable(desk.code.text()) == app.session().run().spec().script.source();
  if (passed) callout(ui, column, "It passes the checks, and this run uses it.", ui.theme.accent);
  if (!passed) hint(ui, column, "The run is not of this code until it passes the checks.");
  column.gap(4);
  const std::optional<int> pressed = button_row(ui, column,
                                                {{.label = "Check and run",
                                                  .icon = Icon::play,
                                                  .look = passed ? Look::plain : Look::primary,
                                                  .key = "Ctrl+Enter"},
                                                 {.label = "Show an answer",
                                                  .look = Look::quiet,
                                                  .disabled = app.classroom.locks("examples")},
                                                 {.label = "My drafts", .look = Look::quiet}});
  if (pressed == 1) desk.code.start_from(std::string(exercise.answer));
  if (pressed == 2) app.open(code_drafts_dialog());
  if (pressed.value_or(2) < 2) view.try_code(app);
  printed_output(ui, column, app.session().run().output());
  return passed;
}

/// The step's question, change or code. Returns whether the learner has done it.
bool task(App& app, LearnView& view, Column& column, const LessonStep& step) {
  Ui& ui = app.ui;
  std::map<std::string, int>& predictions = view.learning.predictions;
  const std::string& name = view.learning.lesson->name;
  for (int i = 0; can_be_told(step, app.session().run()) && i < std::ssize(step.options); ++i) {
    if (answer_row(ui, column, step.options[i],
                   predictions.contains(name) && predictions[name] == i))
      view.predict(i);
  }
  if (step.exercise != nullptr) return coding_task(app, view, column, *step.exercise);
  if (!step.change) return step.options.empty() || predictions.contains(name);

  const Settings settings = app.session().settings();
  setting_control(app, column, *step.change->setting, settings, try_change,
                  {.locked = app.classroom.locks(step.change->setting->key)});
  column.gap(-6);
  const bool done = step.change->setting->get(settings) == step.change->value;
  if (!done && view.learning.tried) {
    callout(ui, column,
            "Try as many as you like. The lesson goes on from " +
                value_text(*step.change->setting, step.change->value) + ".",
            ui.theme.series[1]);
  }
  return done;
}

void navigation(App& app, LearnView& view, Column& column, bool task_done) {
  Ui& ui = app.ui;
  Learning& learning = view.learning;
  const Lesson& lesson = *learning.lesson;
  const LessonStep& step = learning.now;
  const bool last_step = learning.step + 1 == std::ssize(lesson.steps);
  const bool last_lesson = &lesson == &lessons().back();
  Rect row = column.row(44);
  const bool back = button(ui, row.cut_left(44, 8),
                           {.label = "Previous step",
                            .icon = Icon::left,
                            .icon_only = true,
                            .disabled = learning.step == 0});
  const Rect forward = row.cut_right(last_step ? 132 : 96, 8);
  if (step.change && !task_done &&
      button(ui, row.cut_right(std::min(row.w, 130.0F)), {.label = "Do it for me"}))
    try_change(app, *step.change);
  const char* const onward = !last_step ? "Next" : last_lesson ? "Finish" : "Next lesson";
  const bool next = button(
      ui, forward, {.label = onward, .look = Look::primary, .disabled = !task_done, .id = "Next"});
  if (!back && !next) return;

  app.wants_history_entry = true;
  if (next && last_step && last_lesson) {
    learning.lesson = nullptr;
    return;
  }
  if (next && last_step) {
    view.go_to_step(app, *(&lesson + 1), 0);
  } else {
    view.go_to_step(app, lesson, learning.step + (next ? 1 : -1));
  }
  // The figures of a step are not known until its run has ended.
  const LessonStep& now = learning.now;
  host::announce(now.title + ". " + (now.speaks_of_the_end() ? "" : now.text));
}

}  // namespace

void lesson_card(App& app, LearnView& view, Column& column) {
  Ui& ui = app.ui;
  const Lesson& lesson = *view.learning.lesson;
  const LessonStep step = view.learning.now;
  const int number = view.learning.step + 1;
  card(ui, column, "lesson", [&](Column& inside) {
    inside.gap(-10);
    Rect top = inside.row(ui.control(), -4);
    top.w += 10;
    const bool leave = button(
        ui, top.cut_right(top.h),
        {.label = "All lessons", .icon = Icon::close, .look = Look::quiet, .icon_only = true});
    label(ui, top.cut_right(40),
          std::to_string(number) + " of " + std::to_string(lesson.steps.size()), Type::small,
          ui.theme.muted, Align::right);
    label(ui, top, std::to_string(&lesson - lessons().data() + 1) + ". " + lesson.title,
          Type::small_strong, ui.theme.accent);
    heading(ui, inside.row(30, 6), step.title,
            ui.paint.width(step.title, Type::title) > inside.w ? Type::heading : Type::title);

    if (step.explains) prediction_outcome(app, view, inside);
    step_text(app, inside, step);
    if (lesson.exercise() != nullptr && step.exercise == nullptr && !view.learning.passed) {
      hint(ui, inside, "No code of yours has passed, so this is the lesson's own answer.");
      inside.gap(8);
    }
    const bool done = task(app, view, inside, step);
    inside.gap(6);
    navigation(app, view, inside, done);
    if (leave) {
      view.learning.lesson = nullptr;
      app.wants_history_entry = true;
    }
  });
}

}  // namespace evodoku
