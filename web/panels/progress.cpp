#include "panels/progress.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "progress/run_charts.hpp"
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

void travelling_chart(App& app, Column& column, const Chart& chart, float height) {
  constexpr float kLeast = 70;
  const float bottom = column.y + height;
  chart_heading(app.ui, column, chart);
  const std::optional<double> generation =
      chart_view(app.ui, column.row(std::max(kLeast, bottom - column.y), 4), chart).dropped;
  if (generation && !app.session().history().samples().empty())
    app.send(command::Rewind{static_cast<std::uint64_t>(std::llround(*generation))});
}

}  // namespace

void fitness_curve(App& app, Column& column, float height) {
  const Session& session = app.session();
  Chart chart = fitness_chart(session.run(), session.history(), session.ghost());
  if (height < 130) chart.goal_name.clear();
  travelling_chart(app, column, chart, height);
}

void progress_charts(App& app, Column& column) {
  const Session& session = app.session();
  counters(app.ui, column, session);
  travelling_chart(app, column, diversity_chart(session.run(), session.history(), session.ghost()),
                   104);
  hint(app.ui, column, "Drag along a chart to go back to any generation.");
  column.gap(-4);
}

}  // namespace evodoku
