#include <algorithm>

#include "coursework/coursework_view.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"
#include "views/learn_view.hpp"
#include "views/run_stage.hpp"

namespace evodoku {
namespace {

using namespace ui;

constexpr float kPadding = 16;
constexpr float kBadge = 34;

float tile_height(const Ui& ui, const Lesson& lesson, float width) {
  const float text_width = width - 3 * kPadding - kBadge;
  return 2 * kPadding + 24 + paragraph_height(ui, lesson.title, Type::heading, text_width) +
         paragraph_height(ui, lesson.summary, Type::body, text_width);
}

void lesson_tile(App& app, LearnView& view, const Rect& rect, const Lesson& lesson, int number) {
  Ui& ui = app.ui;
  const int steps = static_cast<int>(lesson.steps.size());
  const auto found = view.learning.reached.find(lesson.name);
  const int reached = found == view.learning.reached.end() ? 0 : found->second;
  const bool done = reached == steps;
  const std::string progress = done          ? "Done"
                               : reached > 0 ? "Go on from step " + std::to_string(reached)
                                             : "About 4 minutes";
  const Response response = ui.add_control({.role = "button",
                                            .label = lesson.title,
                                            .value = progress,
                                            .help = lesson.summary,
                                            .rect = rect});
  ui.paint.fill(rect, ui.theme.card, 12);
  ui.paint.outline(rect, response.hovered ? ui.theme.accent : ui.theme.hairline, 12);

  Rect inside = rect.inset(kPadding);
  const Rect badge = inside.cut_left(kBadge, kPadding).cut_top(kBadge);
  ui.paint.disc(badge.centre(), kBadge / 2, ui.theme.accent.faded(done ? 1 : 0.14F));
  draw_icon(ui.paint, done ? Icon::check : Icon::none, badge.centre(), ui.theme.on_accent);
  if (!done)
    ui.paint.text(badge, std::to_string(number), Type::strong, ui.theme.accent, Align::centre);
  for (const std::string_view line : ui.paint.wrap(lesson.title, Type::heading, inside.w))
    ui.paint.text(inside.cut_top(line_height(Type::heading)), line, Type::heading, ui.theme.ink);
  for (const std::string_view line : ui.paint.wrap(lesson.summary, Type::body, inside.w))
    ui.paint.text(inside.cut_top(line_height(Type::body)), line, Type::body, ui.theme.muted);
  ui.paint.text(inside.cut_bottom(18), progress, Type::small_strong, ui.theme.accent);

  if (!response.clicked) return;
  app.wants_history_entry = true;
  view.go_to_step(app, lesson, done ? 0 : std::max(0, reached - 1));
}

void lesson_list(App& app, LearnView& view, const Rect& area) {
  Ui& ui = app.ui;
  const Rect page = area.centred(std::min(area.w - 28, 900.0F), area.h);
  const int per_row = page.w >= 640 ? 2 : 1;
  const float width = page.part(0, per_row, 12).w;
  scroll_area(ui, "lessons", page, [&](Column& column) {
    column.gap(ui.narrow() ? 16 : 36);
    heading(ui, column.row(34, 4), "How evolution solves a problem", Type::title);
    paragraph(ui, column,
              "Short lessons, for someone who has never heard of a genetic algorithm. In each you "
              "watch a real run, predict what one change will do, and try it. The last two need a "
              "little Python.",
              Type::body, ui.theme.muted);
    column.gap(18);
    const int count = static_cast<int>(lessons().size());
    for (int first = 0; first < count; first += per_row) {
      const int end = std::min(count, first + per_row);
      const Rect row = column.row(std::max(tile_height(ui, lessons()[first], width),
                                           tile_height(ui, lessons()[end - 1], width)),
                                  12);
      for (int i = first; i < end; ++i)
        lesson_tile(app, view, row.part(i - first, per_row, 12), lessons()[i], i + 1);
    }
    const std::optional<int> pressed = button_row(
        ui, column,
        {{.label = "Glossary"},
         {.label = "Set or mark coursework", .disabled = app.classroom.brief().has_value()}});
    if (pressed == 0) app.open(glossary_dialog());
    if (pressed == 1) ui.defer([&app] { app.go_to(app.find_view<CourseworkView>()); });
  });
}

}  // namespace

void LearnView::draw(App& app, const Rect& area) {
  if (learning.lesson == nullptr) {
    recall_progress();
    lesson_list(app, *this, area);
    return;
  }
  // A scroll area of its own for each step opens every step at the top.
  show_run(app, area,
           {.id = learning.lesson->name + std::to_string(learning.step),
            .freedom = Freedom::set_run,
            .lesson = [&](Column& column) { lesson_card(app, *this, column); },
            .has_code = learning.now.exercise != nullptr});
}

}  // namespace evodoku
