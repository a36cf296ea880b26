#include "base/text.hpp"
#include "learn/figures.hpp"
#include "panels/code_editor.hpp"
#include "panels/setting_control.hpp"
#include "panels/transport.hpp"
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

void step_text(App& app, Column& column, const LessonStep& step, Type type) {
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
    paragraph(ui, column, fill_in(text, run, Genes(solution.begin(), solution.end())), type,
              ui.theme.ink);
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

void prediction_outcome(App& app, const LearnView& view, Column& column, Type type) {
  const Lesson& lesson = *view.learning.lesson;
  const auto prediction = view.learning.predictions.find(lesson.name);
  if (prediction == view.learning.predictions.end()) return;
  const LessonStep& step = lesson.question();
  const std::string said = "You predicted \u201C" + step.options[prediction->second] + "\u201D";
  const bool right = prediction->second == step.right_option;
  paragraph(app.ui, column,
            right ? said + ", and that is what happens."
                  : said + ". What happens is \u201C" + step.options[step.right_option] + "\u201D.",
            type == Type::small ? Type::small_strong : Type::strong,
            right ? app.ui.theme.accent : app.ui.theme.series[1]);
  column.gap(8);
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
  const bool passed = view.learning.passed &&
                      printable(desk.code.text()) == app.session().run().spec().script.source();
  const float top = column.y;
  const std::optional<int> pressed = button_row(ui, column,
                                                {{.label = "Check and run",
                                                  .icon = Icon::play,
                                                  .look = passed ? Look::plain : Look::primary,
                                                  .key = "Ctrl+Enter"},
                                                 {.label = "Show an answer",
                                                  .look = Look::quiet,
                                                  .disabled = app.classroom.locks("examples")}});
  if (pressed == 1) desk.code.start_from(std::string(exercise.answer));

  if (pressed) view.try_code(app);
  // A finger needs room beside the editor to scroll by.
  code_editor(app, column, desk.code_error,
              is_landscape(ui.screen()) ? std::clamp(ui.screen().h - 270, 140.0F, 400.0F)
                                        : std::min(330.0F, ui.screen().h * 0.36F));
  if (passed) callout(ui, column, "It passes the checks, and this run uses it.", ui.theme.accent);
  if (pressed) ui.newly_focused = Rect{column.x, top, column.w, column.y - top};
  if (!passed) hint(ui, column, "The run is not of this code until it passes the checks.");
  printed_output(ui, column, app.session().run().output());
  if (button_row(ui, column, {{.label = "My drafts", .look = Look::quiet}}))
    app.open(code_drafts_dialog());
  return passed;
}

/// The step's question, change or code. Returns whether the learner has done it.
bool task(App& app, LearnView& view, Column& column, const LessonStep& step, Type type) {
  Ui& ui = app.ui;
  std::map<std::string, int>& predictions = view.learning.predictions;
  const std::string& name = view.learning.lesson->name;
  for (int i = 0; can_be_told(step, app.session().run()) && i < std::ssize(step.options); ++i) {
    if (answer_row(ui, column, step.options[i],
                   predictions.contains(name) && predictions[name] == i, type))
      view.predict(i);
  }
  if (step.exercise != nullptr) return coding_task(app, view, column, *step.exercise);
  if (!step.change) return step.options.empty() || predictions.contains(name);

  const Settings settings = app.session().settings();
  setting_control(app, column, *step.change->setting, settings, try_change,
                  {.locked = app.classroom.locks(step.change->setting->key), .with_help = false});
  column.gap(4);
  const bool done = step.change->setting->get(settings) == step.change->value;
  if (button_row(ui, column, {{.label = "Do it for me", .disabled = done}}))
    try_change(app, *step.change);
  if (!done && view.learning.tried) {
    callout(ui, column,
            "Try as many as you like. The lesson goes on from " +
                value_text(*step.change->setting, step.change->value) + ".",
            ui.theme.series[1]);
  }
  return done;
}

void pace_controls(App& app, Rect row) {
  run_button(app, row.cut_left(std::min(row.w, 100.0F), 4), Look::quiet);
  if (row.w >= 56) step_button(app, row.cut_left(56, 12));
  if (row.w >= 160) speed_slider(app, row.cut_left(std::min(row.w, 320.0F)));
}

void turn_page(App& app, LearnView& view, int by) {
  const Learning& learning = view.learning;
  app.wants_history_entry = true;
  app.ui.redraw();
  if (learning.step + by == std::ssize(learning.lesson->steps)) {
    view.finish_lesson(app);
  } else {
    view.go_to_step(app, *learning.lesson, learning.step + by);
  }
  // The figures of a step are not known until its run has ended.
  const LessonStep& now = learning.now;
  if (learning.lesson != nullptr)
    host::announce(now.title + ". " + (now.speaks_of_the_end() ? "" : now.text));
}

}  // namespace

bool lesson_words(App& app, LearnView& view, Column& column, Type type) {
  Ui& ui = app.ui;
  const Lesson& lesson = *view.learning.lesson;
  const LessonStep step = view.learning.now;
  Rect top = column.row(48, 2);
  const Rect corner = top.cut_right(44);
  if (button(
          ui, {corner.x, corner.y, 44, 44},
          {.label = "All lessons", .icon = Icon::close, .look = Look::quiet, .icon_only = true})) {
    app.wants_history_entry = true;
    ui.defer([&view] { view.learning.lesson = nullptr; });
  }
  Rect place = top.cut_top(20);
  label(ui, place.cut_right(40),
        std::to_string(view.learning.step + 1) + " of " + std::to_string(lesson.steps.size()),
        Type::small, ui.theme.muted, Align::right);
  label(ui, place, std::to_string(&lesson - lessons().data() + 1) + ". " + lesson.title,
        Type::small_strong, ui.theme.accent);
  heading(ui, top, step.title,
          ui.paint.width(step.title, Type::title) > top.w ? Type::heading : Type::title);
  if (step.explains) prediction_outcome(app, view, column, type);
  step_text(app, column, step, type);
  if (lesson.exercise() != nullptr && step.exercise == nullptr && !view.learning.passed) {
    hint(ui, column, "No code of yours has passed, so this is the lesson's own answer.");
    column.gap(8);
  }
  return task(app, view, column, step, type);
}

void lesson_bar(App& app, LearnView& view, Rect row, bool task_done) {
  Ui& ui = app.ui;
  const Learning& learning = view.learning;
  const bool last_step = learning.step + 1 == std::ssize(learning.lesson->steps);
  const bool waits_for_code = learning.now.exercise != nullptr && !task_done;
  // The stages of a birth come before the next step.
  Inspection& inspection = app.desk().inspection;
  const bool staged = learning.now.shows(Exhibit::birth) && inspection.story;
  const bool has_later = staged && inspection.chapter + 1 < std::ssize(inspection.story->chapters);
  const bool has_earlier = staged && inspection.chapter > 0;
  const Rect forward = row.cut_right(last_step || staged ? 124 : 96, 8);
  const Rect backward = row.cut_right(44, 12);
  // A run that has been stopped for a closer look stays so.
  if (learning.now.run->run) pace_controls(app, row);
  const bool back = button(ui, backward,
                           {.label = has_earlier ? "Previous stage" : "Previous step",
                            .icon = Icon::left,
                            .icon_only = true,
                            .disabled = learning.step == 0 && !has_earlier,
                            .id = "Previous"});
  const bool next = button(ui, forward,
                           {.label = has_later                              ? "Next stage"
                                     : !last_step                           ? "Next"
                                     : learning.lesson == &lessons().back() ? "Finish"
                                                                            : "Next lesson",
                            .look = waits_for_code ? Look::plain : Look::primary,
                            .disabled = !task_done,
                            .id = "Next"});
  if ((next && has_later) || (back && has_earlier)) {
    inspection.chapter += next ? 1 : -1;
    ui.redraw();
  } else if (back || next) {
    ui.defer([&app, &view, next] { turn_page(app, view, next ? 1 : -1); });
  }
}

}  // namespace evodoku
