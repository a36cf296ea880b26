#include "dialogs/problems_tab.hpp"

#include <string>

#include "app/navigation.hpp"
#include "panels/problem_samples.hpp"
#include "problem/catalogue.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

bool problem_tile(App& app, const Rect& rect, const ProblemKind& kind) {
  Ui& ui = app.ui;
  const bool current = kind.name == app.home().session.problem().kind().name;
  const Response response = ui.add_control({.role = "button",
                                            .label = std::string(kind.label),
                                            .help = std::string(kind.help),
                                            .rect = rect});
  ui.paint.fill(rect,
                current            ? ui.theme.accent.faded(0.12F)
                : response.hovered ? ui.theme.well
                                   : ui.theme.page,
                8);
  Rect inside = rect.inset(8);
  paint_sample(ui, inside.cut_left(inside.h, 10), kind);
  ui.paint.text(inside.cut_top(22), kind.label, Type::strong, ui.theme.ink);
  for (const std::string_view line : ui.paint.wrap(kind.help, Type::small, inside.w)) {
    if (inside.h >= 14) ui.paint.text(inside.cut_top(17), line, Type::small, ui.theme.muted);
  }
  return response.clicked;
}

}  // namespace

void problems_tab(App& app, Column& column) {
  hint(app.ui, column, "One genetic algorithm runs on all of these. Each is kept as you left it.");
  column.gap(10);
  const int across = column.w >= 600 ? 2 : 1;
  Rect row;
  for (int i = 0; const ProblemKind* const kind : problem_kinds()) {
    if (i % across == 0) row = column.row(106, 8);
    if (!problem_tile(app, row.part(i++ % across, across, 8), *kind)) continue;
    open_problem(app, *kind);
    app.close_dialogs();
  }
}

}  // namespace evodoku
