#include <array>
#include <span>

#include "app/preferences.hpp"
#include "dialogs/dialogs.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"

namespace evodoku {
namespace {

using namespace ui;

struct Shortcut {
  const char* keys;
  const char* action;
};

constexpr std::array<Shortcut, 14> kShortcuts = {{
    {"Space", "Run or pause"},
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
    {"Arrows", "Move on a grid, map, slider or chart"},
    {"Enter", "Open a tile, or go to a chart's generation"},
    {"?", "This sheet"},
}};

constexpr std::array<Shortcut, 11> kInPlay = {{
    {"Arrows", "Choose a cell"},
    {"1 to 9", "Write a digit, or the puzzle's own symbol"},
    {"Shift+1", "Make a note"},
    {"Space", "Notes on or off"},
    {"Delete", "Erase"},
    {"Ctrl+Z", "Undo"},
    {"Ctrl+Y", "Redo"},
    {"C", "Check, and then show where"},
    {"H", "Hint, a stage at a time"},
    {"Tab", "Next control"},
    {"?", "This sheet"},
}};

}  // namespace

Dialog shortcuts_dialog() {
  return [](App& app) {
    Ui& ui = app.ui;
    return dialog(ui, "Keyboard shortcuts", 460, [&](Column& column) {
      for (const Shortcut& shortcut :
           app.view().name() == "play" ? std::span<const Shortcut>(kInPlay) : kShortcuts) {
        Rect row = column.row(28);
        ui.add({.role = "text", .label = shortcut.keys, .value = shortcut.action, .rect = row});
        ui.paint.text(row.cut_left(76), shortcut.keys, Type::strong, ui.theme.ink);
        ui.paint.text(row, shortcut.action, ui.narrow() ? Type::small : Type::body, ui.theme.muted);
      }
      column.gap(10);
      // Speech input types letters by accident.
      if (button_row(ui, column, {{.label = "Single-key shortcuts", .on = ui.single_keys}}))
        choose_single_keys(app, !ui.single_keys);
    });
  };
}

}  // namespace evodoku
