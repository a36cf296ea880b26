#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "app/navigation.hpp"
#include "base/text.hpp"
#include "lab/lab_state.hpp"
#include "lab/result_tables.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

constexpr int kPage = 30;

std::string outcome_in_words(const lab::Experiment& experiment, const lab::Trial& trial) {
  const std::string effort = with_commas(trial.work) + " " + std::string(experiment.unit());
  if (trial.solved()) return "Solved after " + effort + ".";
  if (trial.ending == lab::Ending::failed)
    return "Stopped by an error in the script after " + effort + ".";
  return (trial.ending == lab::Ending::stall      ? "Stalled at "
          : trial.work < experiment.plan().budget ? "Out of generations at "
                                                  : "Out of budget at ") +
         experiment.measure() + " " + format_number(trial.score()) + " after " + effort + ".";
}

/// Returns the run that was pressed, if any.
const lab::Trial* run_list(Ui& ui, Column& column, const lab::Experiment& experiment,
                           lab::Place first) {
  const lab::Trial* pressed = nullptr;
  for (int run = first.run; run < std::min(experiment.run_count(), first.run + kPage); ++run) {
    const lab::Trial* const trial =
        experiment.trial(experiment.index_of({first.configuration, first.instance, run}));
    if (list_row(ui, column,
                 {.role = "button",
                  .label = "Seed " + std::to_string(experiment.plan().seed + run),
                  .help = trial != nullptr ? outcome_in_words(experiment, *trial) : "Not finished.",
                  .disabled = trial == nullptr}))
      pressed = trial;
  }
  return pressed;
}

}  // namespace

Dialog runs_dialog(int configuration, int puzzle) {
  return [place = lab::Place{configuration, puzzle}](App& app) mutable {
    Ui& ui = app.ui;
    const lab::Experiment& experiment = lab_state(app).study->experiment();
    // A pasted link can replace the experiment under this dialog.
    if (place.configuration >= experiment.configuration_count() ||
        place.instance >= experiment.instance_count())
      return false;

    const lab::Trial* pressed = nullptr;
    const bool open = dialog(ui, "Runs", 480, [&](Column& column) {
      paragraph(ui, column, experiment.configurations()[place.configuration].name, Type::strong,
                ui.theme.accent);
      column.gap(8);
      std::vector<Option> options;
      for (const lab::Instance& each : experiment.plan().instances) options.push_back({each.name});
      if (experiment.plan().has_puzzles()) {
        place.instance = select(ui, labelled_row(ui, column, "Puzzle", false), "Puzzle",
                                std::move(options), place.instance)
                             .value_or(place.instance);
      }
      hint(ui, column, "Choose a run to replay it exactly in Evolve. The results stay here.");
      column.gap(8);
      pressed = run_list(ui, column, experiment, place);
      if (experiment.run_count() <= kPage) return;
      column.gap(8);
      if (const auto turned = button_row(
              ui, column,
              {{.label = "Earlier seeds", .disabled = place.run == 0},
               {.label = "Later seeds", .disabled = place.run + kPage >= experiment.run_count()}}))
        place.run += *turned == 0 ? -kPage : kPage;
    });
    if (pressed == nullptr) return open;
    if (app.classroom.locks("puzzle") || app.classroom.locks("solve")) {
      app.tell("This link has locked what a replay would change.", true);
      return false;
    }

    Link link = experiment.replay_link(*pressed);
    if (experiment.plan().has_puzzles())
      link.page = {{"title", experiment.plan().instances[place.instance].name}};
    open_run(app, std::move(link));
    app.wants_history_entry = true;
    return false;
  };
}

}  // namespace evodoku
