#include "inspectors/inspectors.hpp"

#include <algorithm>
#include <array>

#include "inspectors/inspection.hpp"
#include "panels/progress.hpp"
#include "panels/setting_control.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

struct Inspector {
  /// In links and lessons.
  std::string_view name;
  const char* label;
  const char* help;
  void (*draw)(App&, Column&);
  bool needs_population;
};

constexpr std::array<Inspector, 6> kInspectors = {{
    {"progress", "Progress", "Fitness and diversity, generation by generation.", progress_charts,
     false},
    {"birth", "Birth", "One child at a time, from selection to replacement.", birth_inspector,
     true},
    {"score", "Score", "Why a grid has the fitness that it has.", score_inspector, true},
    {"population", "Population", "Every grid, and what they hold in one cell.",
     population_inspector, true},
    {"parents", "Parents", "Where children lie between their parents.", parents_inspector, true},
    {"race", "Race", "Two configurations side by side.", race_inspector, false},
}};

int current(const App& app) {
  const auto* const found = std::ranges::find(kInspectors, app.inspection->look, &Inspector::name);
  return found == kInspectors.end() ? 0 : static_cast<int>(found - kInspectors.begin());
}

void tabs(App& app, Column& column) {
  Ui& ui = app.ui;
  std::vector<std::string> labels;
  std::vector<Option> options;
  for (const Inspector& inspector : kInspectors) {
    labels.emplace_back(inspector.label);
    options.push_back({inspector.label, inspector.help});
  }
  const std::optional<int> picked =
      column.w >= 440
          ? segments(ui, column.row(ui.control() + 4), "Inspector", labels, current(app))
          : select(ui, labelled_row(ui, column, "Look at", false), "Look at", options,
                   current(app));
  if (picked) app.inspection->look = kInspectors[*picked].name;
  column.gap(14);
}

}  // namespace

bool Freshness::is_stale(const App& app, double interval) {
  const std::uint64_t work = app.session().run().work();
  const bool moved =
      work != work_ && (!app.session().wants_work() || host::now() >= time_ + interval);
  if (commands_ == app.commands_run() && !moved) return false;
  commands_ = app.commands_run();
  work_ = work;
  time_ = host::now();
  return true;
}

bool is_inspector(std::string_view name) {
  return std::ranges::find(kInspectors, name, &Inspector::name) != kInspectors.end();
}

void next_inspector(App& app) {
  app.inspection->look = kInspectors[(current(app) + 1) % kInspectors.size()].name;
}

void inspector_card(App& app, Column& column) {
  Ui& ui = app.ui;
  card(ui, column, "inspector", [&](Column& inside) {
    if (!app.classroom.locks("inspectors")) tabs(app, inside);
    const Inspector& inspector = kInspectors[current(app)];
    if (!inspector.needs_population || app.session().run().evolution().population().size() > 0) {
      inspector.draw(app, inside);
      return;
    }
    paragraph(ui, inside, std::string(inspector.help) + " There is no population to look at yet.");
    inside.gap(10);
    if (button_row(ui, inside,
                   {{.label = "Make the first generation",
                     .disabled = app.session().status() == Status::no_solution}}))
      app.send(command::Step{});
  });
}

}  // namespace evodoku
