#include "app/shortcuts.hpp"

#include <array>

#include "dialogs/dialogs.hpp"
#include "inspectors/inspectors.hpp"

namespace evodoku {

std::span<const Shortcut> shortcuts() {
  static constexpr std::array<Shortcut, 14> kShortcuts = {{
      {"Space", "Play or pause"},
      {".", "One generation"},
      {"R", "Reset"},
      {"N", "New seed"},
      {"S", "Solve"},
      {"+ and \u2212", "Faster and slower"},
      {"I", "Next inspector"},
      {"E", "Edit the puzzle"},
      {"P", "Projector mode"},
      {"Ctrl+V", "Paste a puzzle"},
      {"Tab", "Next control"},
      {"Arrows", "Move on a grid, slider or chart"},
      {"Enter", "On the fitness chart, go to that generation"},
      {"?", "This sheet"},
  }};
  return kShortcuts;
}

void read_shortcuts(App& app) {
  ui::Ui& ui = app.ui;
  if (ui.take_shortcut("?")) app.open(shortcuts_dialog());
  if (ui.take_shortcut("p")) app.classroom.projector = !app.classroom.projector;
  if (!app.classroom.locks("inspectors") && ui.take_shortcut("i")) next_inspector(app);
}

}  // namespace evodoku
