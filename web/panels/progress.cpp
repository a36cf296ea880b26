#include "panels/progress.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "progress/run_charts.hpp"
#include "ui/buttons.hpp"
#include "ui/chart_view.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void counters(Ui& ui, Column& column, const Session& session) {
  const Counters counters = session.run().counters();
  const auto evaluations = static_cast<double>(counters.evaluations);
  const auto number = [&](std::uint64_t count) {
    return count < (column.w < 420 ? 1'000'000U : 1'000'000'000U)
               ? with_commas(count)
               : abbreviate(static_cast<double>(count));
  };
  Rect row = column.row(42, 12);
  // A run that is held back to be watched says nothing about speed.
  const bool timed = session.run().begun() && !session.was_paced();
  const float width = row.w;
  figure(ui, row.cut_left(width * 0.27F), "Generation", number(counters.generations));
  figure(ui, row.cut_left(width * 0.28F), "Evaluations", number(counters.evaluations));
  if (!timed) return;
  figure(ui, row.cut_left(width * 0.22F), "Rate",
         session.seconds() > 0 ? abbreviate(evaluations / session.seconds()) + "/s" : "\u2013");
  figure(ui, row, "Time", format_duration(session.seconds()));
}

}  // namespace

void travelling_chart(App& app, Column& column, const Chart& chart, float height) {
  constexpr float kLeast = 70;
  const float bottom = column.y + height;
  chart_heading(app.ui, column, chart);
  const std::optional<double> generation =
      chart_view(app.ui, column.row(std::max(kLeast, bottom - column.y), 4), chart).dropped;
  if (generation && !app.session().history().samples().empty())
    app.send(command::Rewind{static_cast<std::uint64_t>(std::llround(*generation))});
}

void fitness_curve(App& app, Column& column, float height) {
  const Session& session = app.session();
  const auto faults = [&] {
    return flaws_chart(session.run(), session.history(), session.ghost());
  };
  const Space::Facts& facts = session.run().space().facts();
  if (leaves_gaps(session.run()) && facts.fitness_is_objective)
    return travelling_chart(app, column, faults(), height);
  Chart chart = fitness_chart(session.run(), session.history(), session.ghost());
  if (height < 130) chart.goal_name.clear();
  if (facts.fitness_is_objective || facts.flaws.empty())
    return travelling_chart(app, column, chart, height);

  const Chart truth = faults();
  if (column.w < 520) {
    travelling_chart(app, column, chart, std::max(height * 0.6F, 110.0F));
    return travelling_chart(app, column, truth, std::max(height * 0.4F, 92.0F));
  }
  Rect row = column.row(0);
  Column left = Column::in(row.cut_left(row.w * 0.58F, 14));
  Column right = Column::in(row);
  travelling_chart(app, left, chart, height);
  travelling_chart(app, right, truth, height);
  column.y = std::max(left.y, right.y);
}

void progress_charts(App& app, Column& column) {
  const Session& session = app.session();
  counters(app.ui, column, session);
  if (!is_lone_search(session.table(), session.run().settings()))
    travelling_chart(app, column,
                     diversity_chart(session.run(), session.history(), session.ghost()), 104);
  hint(app.ui, column, "Drag along a chart to go back to any generation.");
  column.gap(6);
  if (button_row(app.ui, column,
                 {{.label = "Export the charts or the history",
                   .disabled = session.history().samples().empty()}}))
    app.sought = Sought::run_export;
  column.gap(-10);
}

}  // namespace evodoku
