#include "dialogs/export_panel.hpp"

#include <array>

#include "formats/writers.hpp"
#include "platform/host.hpp"
#include "session/uniqueness.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

enum Format : std::uint8_t { kLine, kGrid, kSvg };

std::string written(const App& app, GridView grid, int format) {
  const Puzzle& puzzle = app.session().puzzle();
  if (format == kSvg) return write_svg(puzzle, grid, app.desk().title);
  return format == kGrid ? write_grid(puzzle.shape(), grid) : write_line(puzzle.shape(), grid);
}

}  // namespace

using namespace ui;

void ExportPanel::draw(App& app, Column& column) {
  Ui& ui = app.ui;
  const Puzzle& puzzle = app.session().puzzle();
  const auto choice = [&](int& chosen, std::string_view name,
                          const std::vector<std::string>& choices) {
    const std::optional<int> picked =
        segments(ui, column.row(ui.control() + 4, 8), name, choices, chosen);
    copied_ &= !picked;
    chosen = picked.value_or(chosen);
  };
  if (!app.classroom.withholds_answer()) choice(content_, "Content", {"Puzzle", "Solution"});
  choice(format_, "Format", {"Line", "Grid", "Printable SVG"});

  const bool solution = content_ == 1;
  if (solution) app.desk().aids.want_solution();
  const bool missing = solution && !app.desk().aids.solution();
  const std::optional<int> pressed = button_row(ui, column,
                                                {{.label = copied_ ? "Copied" : "Copy",
                                                  .icon = copied_ ? Icon::check : Icon::none,
                                                  .disabled = missing,
                                                  .id = "Copy"},
                                                 {.label = "Download", .disabled = missing}});
  if (missing)
    hint(
        ui, column,
        app.desk().aids.is_looking() ? "Working out the solution\u2026" : "No solution was found.");
  if (const ExactSolver& checker = app.session().checker();
      solution && !missing && checker.finished())
    callout(ui, column, std::string(caveat_for(checker.verdict())), ui.theme.alert);
  if (pressed) {
    const std::string text =
        written(app, solution ? *app.desk().aids.solution() : puzzle.givens(), format_);
    const std::string name = solution ? "sudoku-solution" : "sudoku";
    copied_ = pressed == 0;
    if (copied_) {
      host::copy(text);
    } else {
      host::download(name + (format_ == kSvg ? ".svg" : ".txt"),
                     format_ == kSvg ? "image/svg+xml" : "text/plain",
                     format_ == kLine ? text + "\n" : text);
    }
  }

  column.gap(10);
  heading(ui, column.row(28), "Open the puzzle on another site");
  const std::array links = {sudokuwiki_link(puzzle), sudoku_exchange_link(puzzle)};
  const std::optional<int> site = button_row(ui, column,
                                             {{.label = "SudokuWiki", .disabled = !links[0]},
                                              {.label = "Sudoku Exchange", .disabled = !links[1]}});
  if (site) host::open_tab(*links[*site]);
  if (!links[0]) hint(ui, column, "These sites take only 9\u00D79 puzzles.");
}

}  // namespace evodoku
