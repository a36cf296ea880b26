#include <algorithm>
#include <cmath>
#include <utility>

#include "coursework/coursework_view.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"
#include "views/learn_view.hpp"

namespace evodoku {

using namespace ui;

namespace {

int steps_reached(const LearnView& view, const Lesson& lesson) {
  const auto found = view.learning.reached.find(lesson.name);
  return found == view.learning.reached.end() ? 0 : found->second;
}

bool is_done(const LearnView& view, const Lesson& lesson) {
  return steps_reached(view, lesson) == std::ssize(lesson.steps);
}

void take_up_lesson(App& app, LearnView& view, const Lesson& lesson) {
  app.wants_history_entry = true;
  view.go_to_step(app, lesson,
                  is_done(view, lesson) ? 0 : std::max(0, steps_reached(view, lesson) - 1));
}

void lesson_row(App& app, LearnView& view, Column& column, const Lesson& lesson) {
  Ui& ui = app.ui;
  const int reached = steps_reached(view, lesson);
  const bool done = is_done(view, lesson);
  const Rect badge = {column.x, column.y + 8, 30, 30};
  ui.paint.disc(badge.centre(), 15, ui.theme.accent.faded(done ? 1 : 0.14F));
  if (done) draw_icon(ui.paint, Icon::check, badge.centre(), ui.theme.on_accent);
  if (!done)
    ui.paint.text(badge, std::to_string(&lesson - lessons().data() + 1), Type::strong,
                  ui.theme.accent, Align::centre);
  Column words = {column.x + 34, column.y, column.w - 34};
  if (list_row(ui, words,
               {.role = "button",
                .label = lesson.title,
                .value = done          ? "Done"
                         : reached > 0 ? "At step " + std::to_string(reached)
                                       : "",
                .help = lesson.summary}))
    take_up_lesson(app, view, lesson);
  column.y = words.y + 6;
}

void lesson_list(App& app, LearnView& view, const Rect& area) {
  Ui& ui = app.ui;
  const Rect page = area.centred(std::min(area.w - 28, 1020.0F), area.h);
  scroll_area(ui, "lessons", page, [&](Column& column) {
    column.gap(ui.narrow() ? 16 : 36);
    heading(ui, column.row(34, 4), "How evolution solves a problem", Type::title);
    paragraph(ui, column,
              "Lessons of about four minutes, for someone who has never heard of a genetic "
              "algorithm. In each you "
              "watch a real run, predict what one change will do, and try it. The last two need a "
              "little Python.",
              Type::body, ui.theme.muted);
    column.gap(14);
    const auto due =
        std::ranges::find_if(lessons(), [&](const Lesson& each) { return !is_done(view, each); });
    const Lesson& next = due == lessons().end() ? lessons().front() : *due;
    if (button_row(ui, column,
                   {{.label = (steps_reached(view, next) > 0 && due != lessons().end()
                                   ? "Go on with lesson "
                                   : "Start lesson ") +
                              std::to_string(&next - lessons().data() + 1),
                     .look = Look::primary,
                     .id = "Start"}}))
      take_up_lesson(app, view, next);
    column.gap(10);

    const int across = page.w >= 640 ? 2 : 1;
    const std::size_t each = (lessons().size() + across - 1) / across;
    const Rect row = column.row(0);
    for (int i = 0; i < across; ++i) {
      Column part = Column::in(row.part(i, across, 24));
      for (const Lesson& lesson :
           lessons().subspan(i * each, std::min(each, lessons().size() - i * each)))
        lesson_row(app, view, part, lesson);
      column.y = std::max(column.y, part.y + 10);
    }
    const std::optional<int> pressed = button_row(
        ui, column,
        {{.label = "Glossary"},
         {.label = "Set or mark coursework", .disabled = app.classroom.brief().has_value()}});
    if (pressed == 0) app.open(glossary_dialog());
    if (pressed == 1) ui.defer([&app] { app.go_to(app.find_view<CourseworkView>()); });
  });
}

/// Small type, if the usual would need more than this height.
Type type_for(const Ui& ui, const LessonStep& step, float width, float height) {
  const float besides = step.change     ? 170
                        : step.explains ? 130
                                        : 60 + 58 * static_cast<float>(step.options.size());
  return paragraph_height(ui, step.text, Type::body, width) + besides > height ? Type::small
                                                                               : Type::body;
}

/// The words and what they are about share the screen, and neither scrolls unless it is very small.
void lesson_step(App& app, LearnView& view, const Rect& area) {
  Ui& ui = app.ui;
  const LessonStep step = view.learning.now;
  const bool beside = is_landscape(area);
  Rect page =
      area.centred(beside ? std::min(area.w - 32, 1180.0F) : std::min(area.w - 24, 760.0F), area.h);
  if (beside) page.h = std::min(page.h, 700.0F);
  const Rect bar = page.cut_bottom(56).inset(0, 6);
  page.cut_top(page.h < 500 || !beside ? 4 : 32);
  float& needed = ui.memory("lesson/words");
  const Type type = beside ? type_for(ui, step, std::max(page.w * 0.4F, 300.0F), page.h)
                           : type_for(ui, step, page.w, page.h - 300);
  const Rect words =
      beside ? page.cut_left(std::max(page.w * (step.exercise != nullptr ? 0.5F : 0.4F), 300.0F),
                             page.w < 900 ? 20 : 48)
             : page.cut_bottom(std::min(needed, page.h - 170), 4);
  bool done = false;
  // An area of its own for each step opens every step at the top.
  const float height =
      scroll_area(ui, view.learning.lesson->name + std::to_string(view.learning.step), words,
                  [&](Column& column) {
                    ui.scoped("lesson", [&] { done = lesson_words(app, view, column, type); });
                  });
  if (std::abs(std::exchange(needed, height) - height) > 0.5F) ui.redraw();
  lesson_exhibits(app, step, page);
  lesson_bar(app, view, bar, done);
}

}  // namespace

void LearnView::draw(App& app, const Rect& area) {
  if (learning.lesson != nullptr) return lesson_step(app, *this, area);
  recall_progress();
  lesson_list(app, *this, area);
}

}  // namespace evodoku
