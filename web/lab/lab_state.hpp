#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "lab/plan.hpp"
#include "lab/study.hpp"

namespace evodoku {

/// A plan being edited. It need not be one that can be run.
struct PlanDraft {
  lab::Plan plan;
  /// As typed, where the plan has it tidied.
  std::string title = plan.title;
  /// The numbers to sweep, as typed so far.
  std::map<const Setting*, std::string> typed;
  bool settings_shown = false;
};

enum class LabScreen : std::uint8_t { home, design, results };

struct LabState {
  LabScreen screen = LabScreen::home;
  bool full_form = false;
  std::optional<PlanDraft> draft;
  std::optional<Study> study;
  /// What the latest link had to leave out.
  std::string warnings;
};

LabState& lab_state(App& app);

// Each takes effect once the frame is drawn, since the screen in hand may be reading the state.
void go_to(App& app, LabScreen screen);
void edit_plan(App& app, lab::Plan plan);
/// In place of any other experiment. The plan must pass check_plan().
void run_plan(App& app, lab::Plan plan);

// The three screens.
void lab_home(App& app, ui::Column& column);
void lab_design(App& app, ui::Column& column);
void lab_results(App& app, ui::Column& column);

/// A screen's title, after a button that leads back to the first screen.
void screen_title(App& app, ui::Column& column, const std::string& title);

/// Two columns where there is room, and else one after the other.
void side_by_side(ui::Column& column, const std::function<void(ui::Column&)>& left,
                  const std::function<void(ui::Column&)>& right);

}  // namespace evodoku
