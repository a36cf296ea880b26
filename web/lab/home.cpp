#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "lab/lab_state.hpp"
#include "lab/suggestions.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// Evolve's run, with a first question to ask of it.
lab::Plan plan_from_evolve(App& app) {
  const Session& session = app.session();
  lab::Plan plan;
  lab::take_run(plan, session.fresh_spec());
  if (!app.desk().has_puzzle() || takes_evolves_puzzle(app))
    lab::add_instance(plan, app.desk().title, session.run().spec().problem);
  plan.factors.push_back(lab::suggested_factor(
      plan.table()[plan.settings.has_own_loop() ? "loop" : "crossover"], plan));
  return plan;
}

void topic_experiments(App& app, Column& column, lab::Topic topic) {
  Ui& ui = app.ui;
  // Working the sizes out takes too long to do in each frame.
  static const std::vector<std::uint64_t> cells = [] {
    std::vector<std::uint64_t> counts;
    for (const lab::Builtin& builtin : lab::builtins()) {
      const lab::Plan plan = lab::plan_of(builtin, true);
      counts.push_back(lab::configuration_count(plan) * plan.instances.size());
    }
    return counts;
  }();
  bool& full = lab_state(app).full_form;
  for (const lab::Builtin& builtin : lab::builtins()) {
    const std::uint64_t runs =
        cells[&builtin - lab::builtins().data()] * (full ? lab::kFullRuns : builtin.quick_runs);
    if (builtin.topic == topic && list_row(ui, column,
                                           {.role = "button",
                                            .label = std::string(builtin.title),
                                            .value = count_of(runs, "run") + " \u2192",
                                            .help = std::string(builtin.question)}))
      run_plan(app, lab::plan_of(builtin, !full));
  }
  column.gap(10);
  full = segments(ui, column.row(ui.control() + 4, 4).cut_left(220), "Form", {"Quick", "Full"},
                  full ? 1 : 0)
             .value_or(full ? 1 : 0) == 1;
  hint(
      ui, column,
      full ? "30 seeds for each case. Takes minutes." : "A few seeds. Takes up to about a minute.");
  column.gap(8);
}

}  // namespace

void lab_home(App& app, Column& page) {
  // In the order of lab::Topic.
  constexpr std::array kQuestions = {"Does crossover help?", "Which settings work best?",
                                     "Is it evolution that does the work?",
                                     "Do the published results hold?"};
  Ui& ui = app.ui;
  LabState& state = lab_state(app);
  Column column = Column::in(page.row(0).centred(std::min(page.w, 720.0F), 0));
  heading(ui, column.row(line_height(Type::title), 4), "What do you want to know?", Type::title);
  paragraph(ui, column,
            "One run proves nothing. An experiment repeats each configuration over many seeds, and "
            "says which differences are more than chance.",
            Type::body, ui.theme.muted);
  column.gap(14);
  for (int i = 0; i < std::ssize(kQuestions); ++i) {
    const auto topic = static_cast<lab::Topic>(i);
    card(ui, column, kQuestions[i], [&](Column& inside) {
      inside.gap(-8);
      bool open = state.topic == topic;
      if (fold(ui, inside, kQuestions[i], open)) topic_experiments(app, inside, topic);
      if (open != (state.topic == topic)) state.topic = open ? std::optional(topic) : std::nullopt;
      inside.gap(-8);
    });
  }
  const std::optional<int> pressed = button_row(ui, column,
                                                {{.label = "Ask your own question",
                                                  .icon = Icon::plus,
                                                  .look = Look::primary,
                                                  .disabled = app.classroom.locks("settings")},
                                                 {.label = "Open a runs CSV",
                                                  .look = Look::quiet,
                                                  .disabled = app.classroom.locks("puzzle")}});
  if (pressed == 0) edit_plan(app, plan_from_evolve(app));
  if (pressed == 1) host::choose_file();
  column.gap(12);
  saved_list(app, column);
  page.y = column.y;
}

}  // namespace evodoku
