#include <algorithm>
#include <vector>

#include "inspectors/inspectors.hpp"
#include "inspectors/population_map.hpp"
#include "panels/progress.hpp"
#include "panels/status.hpp"
#include "portraits/portrayer.hpp"
#include "progress/narration.hpp"
#include "progress/run_charts.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"
#include "views/learn_view.hpp"
#include "views/run_pictures.hpp"

namespace evodoku {

using namespace ui;

namespace {

/// With its label above and its legend below.
void square_exhibit(App& app, Exhibit exhibit, Rect rect) {
  const Rect legend = rect.cut_bottom(kLabelHeight, 2);
  if (exhibit == Exhibit::map) {
    map_picture(app, rect);
    return map_legend(app, legend);
  }
  best_picture(app, rect);
  if (app.session().run().population().size() > 0) board_legend(app, legend);
}

/// It takes the room down to the column's floor.
void wide_exhibit(App& app, Exhibit exhibit, Column& column) {
  const Session& session = app.session();
  const Run& run = session.run();
  const auto chart = [&](auto make) {
    travelling_chart(app, column, make(run, session.history(), session.ghost()),
                     std::min(column.room() - 4, 460.0F));
  };
  if (exhibit == Exhibit::chart) return chart(fitness_chart);
  if (exhibit == Exhibit::flaws) return chart(flaws_chart);
  if (exhibit == Exhibit::diversity) return chart(diversity_chart);
  if (run.population().size() == 0) return;
  if (exhibit == Exhibit::birth) return birth_inspector(app, column);
  if (exhibit == Exhibit::parents) return parents_plot(app, column);
  if (exhibit == Exhibit::solution) return portrayer_of(run).offer_solution(app, column);
  portrayer_of(run).account(app, column, run.genes(0), run.population().fitness(0), false);
}

/// Takes their place from the top of the room or, where that is low, from its left.
void square_exhibits(App& app, const std::vector<Exhibit>& squares, Rect& room, bool shared) {
  constexpr float kGap = 12;
  constexpr float kWords = 2 * kLabelHeight + 2;
  const auto count = static_cast<float>(squares.size());
  const bool beside = shared && count == 1 && room.h < 0.8F * room.w;
  const float widest = beside ? room.w * 0.44F : (room.w + kGap) / count - kGap;
  const float side = std::max(
      60.0F,
      std::min(widest, (shared && !beside ? (count == 1 ? 0.5F : 0.62F) : 1) * room.h - kWords));
  Rect row = (beside   ? room.cut_left(side, kGap)
              : shared ? room.cut_top(side + kWords, 6)
                       : room)
                 .centred(count * (side + kGap) - kGap, side + kWords);
  for (const Exhibit exhibit : squares) square_exhibit(app, exhibit, row.cut_left(side, kGap));
}

}  // namespace

void lesson_exhibits(App& app, const LessonStep& step, Rect room) {
  Ui& ui = app.ui;
  std::vector<Exhibit> squares;
  std::vector<Exhibit> others;
  for (const Exhibit exhibit : step.exhibits) {
    if (exhibit == Exhibit::status ||
        (exhibit == Exhibit::solution && app.classroom.withholds_answer()))
      continue;
    (exhibit == Exhibit::best || exhibit == Exhibit::map ? squares : others).push_back(exhibit);
  }
  const bool tells_all = step.shows(Exhibit::status);
  const Rect foot = room.cut_bottom(tells_all ? status_height(ui) : step.run->run ? 22 : 0);
  if (!squares.empty()) square_exhibits(app, squares, room, !others.empty());
  if (!others.empty()) {
    scroll_area(ui, "exhibits", room, [&](Column& column) {
      const float top = column.y;
      for (float shown = 0; const Exhibit exhibit : others) {
        column.floor = top + room.h * ++shown / static_cast<float>(others.size());
        wide_exhibit(app, exhibit, column);
      }
    });
  }
  Column column = Column::in(foot);
  if (tells_all) return status_line(app, column, Freedom::set_run);
  if (step.run->run)
    label(ui, foot, narrate(app.session()).headline,
          ui.narrow() ? Type::small_strong : Type::strong, ui.theme.ink, Align::centre);
}

}  // namespace evodoku
