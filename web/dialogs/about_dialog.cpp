#include "app/preferences.hpp"
#include "base/text.hpp"
#include "dialogs/backup_row.hpp"
#include "dialogs/dialogs.hpp"
#include "evodoku.hpp"
#include "panels/notice.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

/// NOTICES.md uses no more of Markdown than headings and bullets.
void show_licences(Ui& ui, Column& column, std::string_view markdown) {
  for (const std::string_view line : split(markdown, '\n')) {
    if (line.empty()) {
      column.gap(8);
    } else if (line.starts_with('#')) {
      paragraph(ui, column, line.substr(line.find(' ') + 1), Type::small_strong, ui.theme.ink);
    } else {
      hint(ui, column,
           line.starts_with("- ") ? "\u2022" + std::string(line.substr(1)) : std::string(line));
    }
  }
}

}  // namespace

Dialog about_dialog() {
  return [notices = host::page_text("notices"), notices_open = false](App& app) mutable {
    Ui& ui = app.ui;
    return dialog(ui, "About and options", 560, [&](Column& column) {
      if (const auto theme =
              segments(ui, column.row(ui.control() + 4, 12), "Theme",
                       {"System theme", "Light", "Dark"}, static_cast<int>(app.theme))) {
        choose_theme(app, static_cast<ThemeChoice>(*theme));
      }
      const std::optional<int> pressed =
          button_row(ui, column,
                     {{.label = "Projector mode", .on = app.classroom.projector},
                      {.label = "Keyboard shortcuts"},
                      {.label = "Save as one file"}});
      if (pressed == 0) app.classroom.projector = !app.classroom.projector;
      if (pressed == 1) app.open(shortcuts_dialog());
      if (pressed == 2) host::save_app();
      show_notice(app, column);
      hint(ui, column,
           "Save as one file gives the page itself, which works offline on a computer. An iPhone "
           "only previews it: there, choose Add to "
           "Home Screen in the browser's share menu.");

      column.gap(10);
      backup_row(app, column);
      paragraph(ui, column,
                "Evodoku solves Sudoku with a genetic algorithm. It keeps a population of filled "
                "grids, lets those with the fewest "
                "clashes have children, and repeats until one grid has none. Everything runs on "
                "your device; nothing is sent anywhere.");
      column.gap(10);
      hint(ui, column,
           "It follows BuschnicK's \"Genetic Sudoku Solver\", Julian Togelius's \"Evolutionary "
           "sudoku solving\", and \"Product Geometric "
           "Crossover for the Sudoku Puzzle\" by Moraglio, Togelius and Lucas, all of 2006. "
           "Version " +
               std::string(version()) + ", engine revision " + std::to_string(kEngineRevision) +
               ", MIT licence.");
      column.gap(6);
      if (fold(ui, column, "Licences", notices_open)) show_licences(ui, column, notices);
    });
  };
}

}  // namespace evodoku
