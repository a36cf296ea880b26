#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "formats/collection.hpp"
#include "lab/builtins.hpp"
#include "lab/draft.hpp"
#include "lab/runs_file.hpp"
#include "lab/study.hpp"

namespace evodoku {

enum class LabScreen : std::uint8_t { home, design, results };

struct LabState {
  LabScreen screen = LabScreen::home;
  /// The question whose experiments are on show.
  std::optional<lab::Topic> topic;
  bool full_form = false;
  bool lists_all = false;
  bool shows_spread = false;
  bool shows_all_code = false;
  std::optional<PlanDraft> draft;
  std::optional<Study> study;
  /// The archive's, as of this version.
  std::vector<archive::Entry> entries;
  int entries_version = 0;
  /// A runs CSV on its way in.
  std::optional<lab::RunsReader> incoming;
  /// What the latest link or file had to leave out.
  std::string warnings;
  /// The title of an experiment that another has just paused, until the user is told.
  std::string paused;
};

LabState& lab_state(App& app);

// Each takes effect once the frame is drawn, since the screen in hand may be reading the state.
void go_to(App& app, LabScreen screen);
void edit_plan(App& app, lab::Plan plan);
/// Any other experiment pauses, and the user is told. The plan must pass check_plan().
void run_plan(App& app, lab::Plan plan, lab::Focus focus = {});
void open_entry(App& app, const archive::Entry& entry);

/// For the experiment or draft with this link.
Dialog renaming_dialog(const std::string& link, const std::string& title);
/// Shows the experiment of the runs CSV that has come in whole.
Failure open_runs(App& app, const std::string& name);
/// Whether the designer is on screen, and so is where these puzzles go.
bool designer_takes(App& app, const Collection& puzzles);
/// Says why not, if a rule of it may be missing.
bool takes_evolves_puzzle(App& app);
/// Adds all or none.
Failure add_own_puzzles(App& app, const Collection& collection, const std::string& name);

// The three screens.
void lab_home(App& app, ui::Column& page);
void lab_design(App& app, ui::Column& column);
void lab_results(App& app, ui::Column& column);

/// The experiments and drafts that the browser keeps.
void saved_list(App& app, ui::Column& column);
void puzzles_card(App& app, ui::Column& column, lab::Plan& plan);
Dialog lab_export_dialog();
/// A card for each script, with who runs it. If Evolve has other code, the card says so, and can
/// offer to `replace` the script with that.
void code_cards(App& app, ui::Column& column, const std::vector<lab::Listing>& listings,
                const std::function<void(const Script& old, const Script& now)>& replace = {});

/// A screen's title, after a button that leads back to the first screen.
void screen_title(App& app, ui::Column& column, const std::string& title);

/// Two columns where there is room, and else one after the other.
void side_by_side(ui::Column& column, const std::function<void(ui::Column&)>& left,
                  const std::function<void(ui::Column&)>& right);

}  // namespace evodoku
