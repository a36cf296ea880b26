#include <string>
#include <string_view>
#include <vector>

#include "app/library.hpp"
#include "app/navigation.hpp"
#include "dialogs/dialogs.hpp"
#include "portraits/portrayer.hpp"
#include "problem/catalogue.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// For each kind, a run on its usual instance that has got some way.
const std::vector<Run>& samples_of_problems() {
  static const std::vector<Run> all = [] {
    std::vector<Run> runs;
    for (const ProblemKind* const kind : problem_kinds()) {
      std::vector<Parameter> none;
      std::vector<std::string> ignored;
      runs.emplace_back(
          RunSpec(is_puzzle(*kind) ? first_of_library().puzzle : *kind->read(*kind, none, ignored),
                  "textbook"));
      // Far enough for a shape to show, and not so far that all are alike.
      runs.back().run_to(runs.back().problem().objective().target ? 200 : 2500);
      if (runs.back().population().size() == 0) runs.back().advance(kNoWorkLimit);
    }
    return runs;
  }();
  return all;
}

bool problem_tile(App& app, const Rect& rect, const Run& sample) {
  Ui& ui = app.ui;
  const ProblemKind& kind = sample.problem().kind();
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
  portrayer_of(sample).paint(ui, inside.cut_left(inside.h, 10), sample,
                             {.genes = sample.genes(0), .with_others = true});
  ui.paint.text(inside.cut_top(22), kind.label, Type::strong, ui.theme.ink);
  for (const std::string_view line : ui.paint.wrap(kind.help, Type::small, inside.w)) {
    if (inside.h >= 14) ui.paint.text(inside.cut_top(17), line, Type::small, ui.theme.muted);
  }
  return response.clicked;
}

}  // namespace

Dialog problems_dialog() {
  return [](App& app) {
    const ProblemKind* chosen = nullptr;
    const bool open = dialog(app.ui, "Problems", 760, [&](Column& column) {
      hint(app.ui, column,
           "One genetic algorithm runs on all of these. Each is kept as you left it.");
      column.gap(10);
      const int across = column.w >= 600 ? 2 : 1;
      Rect row;
      for (int i = 0; const Run& sample : samples_of_problems()) {
        if (i % across == 0) row = column.row(106, 8);
        if (problem_tile(app, row.part(i++ % across, across, 8), sample))
          chosen = &sample.problem().kind();
      }
    });
    if (chosen != nullptr) open_problem(app, *chosen);
    return open && chosen == nullptr;
  };
}

}  // namespace evodoku
