#include "panels/progress.hpp"

#include "base/text.hpp"
#include "run/run_charts.hpp"
#include "ui/chart_view.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void counters(Ui& ui, Column& column, const Session& session) {
  const Counters& counters = session.run().evolution().counters();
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

void progress_card(App& app, Column& column) {
  Ui& ui = app.ui;
  const Session& session = app.session();
  card(ui, column, "progress", [&](Column& inside) {
    counters(ui, inside, session);
    const Chart fitness = fitness_chart(session.run().spec(), session.history());
    chart_heading(ui, inside, fitness);
    chart_view(ui, inside.row(ui.screen().h > 1000 ? 260 : 190, 6), fitness);
    const Chart diversity = diversity_chart(session.history());
    chart_heading(ui, inside, diversity);
    chart_view(ui, inside.row(88), diversity);
    inside.gap(-6);
  });
}

}  // namespace evodoku
