#include "inspectors/inspectors.hpp"

#include <array>
#include <span>
#include <utility>

#include "app/inspection.hpp"
#include "panels/progress.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

struct Inspector {
  /// What one comes to it to ask.
  const char* question;
  const char* label;
  const char* help;
  void (*draw)(App&, Column&);
  bool needs_population;
  bool sees_births = false;
};

constexpr const char* kHow = "How is the run going?";
constexpr const char* kChild = "How is a child made?";
constexpr const char* kBest = "What makes the best the best?";
constexpr const char* kWhatIf = "What if it were done another way?";

constexpr std::array<Inspector, kInspectorNames.size()> kInspectors = {{
    {kHow, "Progress", "Counts and diversity, generation by generation.", progress_charts, false},
    {kHow, "Population", "Every individual, and what they hold in one gene.", population_inspector,
     true},
    {kChild, "Birth", "One child, from selection to replacement.", birth_inspector, true, true},
    {kChild, "Parents", "Where children lie between their parents.", parents_inspector, true, true},
    {kBest, "Fitness", "How an individual's fitness adds up.", score_inspector, true},
    {kBest, "Ancestry", "Where the winner's genes arose.", ancestry_inspector, false, true},
    {kWhatIf, "Race", "Two configurations side by side.", race_inspector, false},
    {kWhatIf, "Code", "Write any part of the GA yourself, in Python.", code_inspector, false},
}};

/// Code is the last. All but the first draw individuals too small
/// to show a huge one.
std::size_t count_offered(const App& app) {
  if (app.session().problem().kind().huge) return 1;
  return kInspectors.size() -
         (app.session().problem().kind().no_scripts.empty() && !app.classroom.hides("code") ? 0
                                                                                            : 1);
}

int current(const App& app) {
  return find_inspector(app.desk().inspection.look).value_or(0) %
         static_cast<int>(count_offered(app));
}

void look_at(App& app, std::size_t index) {
  Inspection& inspection = app.desk().inspection;
  inspection.look = kInspectorNames[index];
  inspection.summoned = inspection.look != "progress";
  // Or else the run would leave that birth behind.
  if (inspection.look == "birth" && app.session().status() == Status::running)
    app.send(command::Pause{});
}

void chooser(App& app, Column& column) {
  Ui& ui = app.ui;
  std::vector<Option> options;
  for (const Inspector& inspector : std::span(kInspectors).first(count_offered(app)))
    options.push_back({inspector.label, inspector.help, inspector.question});
  const std::optional<int> picked =
      select(ui, labelled_row(ui, column, "Look at", false), "Look at", options, current(app));
  if (picked) look_at(app, *picked);
  column.gap(14);
}

}  // namespace

void next_inspector(App& app) { look_at(app, (current(app) + 1) % count_offered(app)); }

void inspector_card(App& app, Column& column) {
  Ui& ui = app.ui;
  const float top = column.y;
  bool grows = false;
  card(ui, column, "inspector", [&](Column& inside) {
    inside.floor = column.floor;
    if (!app.classroom.locks("inspectors") && count_offered(app) > 1) chooser(app, inside);
    const Inspector& inspector = kInspectors[current(app)];
    if (inspector.sees_births && app.session().run().settings().has_own_loop())
      return paragraph(ui, inside,
                       "Your own loop breeds out of the engine's sight. To see births, parents and "
                       "ancestry, write crossover and mutate, and leave evolve out.");
    if (!inspector.needs_population || app.session().run().population().size() > 0) {
      inspector.draw(app, inside);
      return;
    }
    paragraph(ui, inside, std::string(inspector.help) + " There is no population to look at yet.");
    inside.gap(10);
    if (button_row(ui, inside,
                   {{.label = "Make the first generation",
                     .disabled = app.session().status() == Status::no_solution}})) {
      app.send(command::Step{});
      grows = true;
    }
  });
  // Its height is not known until it has something to show.
  if (!app.desk().lineage.busy() && std::exchange(app.desk().inspection.summoned, false))
    ui.newly_focused = Rect{column.x, top, column.w, column.y - top};
  app.desk().inspection.summoned |= grows;
}

}  // namespace evodoku
