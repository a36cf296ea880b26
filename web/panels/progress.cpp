#include "panels/progress.hpp"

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
  const float width = row.w;
  figure(ui, row.cut_left(width * 0.27F), "Generation", number(counters.generations));
  figure(ui, row.cut_left(width * 0.28F), "Evaluations", number(counters.evaluations));
  figure(ui, row.cut_left(width * 0.22F), "Rate",
         session.seconds() > 0 ? abbreviate(evaluations / session.seconds()) + "/s" : "\u2013");
  figure(ui, row, "Time", session.run().begun() ? format_duration(session.seconds()) : "\u2013");
}

}  // namespace

void progress_charts(App& app, Column& column) {
  Ui& ui = app.ui;
  const Session& session = app.session();
  const bool can_travel = !session.history().samples().empty();
  const auto draw = [&](const Chart& chart, float height) {
    chart_heading(ui, column, chart);
    const std::optional<double> generation = chart_view(ui, column.row(height, 6), chart).dropped;
    if (generation && can_travel)
      app.send(command::Rewind{static_cast<std::uint64_t>(std::llround(*generation))});
  };
  counters(ui, column, session);
  draw(fitness_chart(session.run().spec(), session.history(), session.ghost()),
       ui.screen().h > 1000 ? 260 : 180);
  draw(diversity_chart(session.history(), session.ghost()), 84);
  hint(ui, column, "Drag along a chart to go back to any generation.");
  column.gap(-4);
}

}  // namespace evodoku
