#include "dialogs/export_panel.hpp"

#include <array>

#include "exact/doubt.hpp"
#include "formats/f_puzzles.hpp"
#include "formats/writers.hpp"
#include "panels/print_dialog.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

enum Format : std::uint8_t { kLine, kGrid, kSvg, kPng };
enum Way : std::uint8_t { kCopy, kDownload, kPrint };

void send_out(const Sheet& sheet, const std::string& title, const std::string& name, int format,
              int way) {
  const std::string svg = write_svg(sheet, title);
  if (way == kPrint) return host::print(svg);
  if (format == kPng)
    return way == kCopy ? host::copy_png(svg) : host::download_png(name + ".png", svg);
  const std::string text = format == kSvg                           ? svg
                           : format == kGrid && sheet.rules.empty() ? write_grid(sheet)
                                                                    : write_line(sheet);
  if (way == kCopy) return host::copy(text);
  host::download(name + (format == kSvg ? ".svg" : ".txt"),
                 format == kSvg ? "image/svg+xml" : "text/plain",
                 format == kLine ? text + "\n" : text);
}

/// Of several, the one on screen.
std::optional<Grid> solution_for(App& app, const play::Game& game) {
  const bool run_shows_one = app.at_home() && app.session().status() == Status::solved;
  const bool played_one = game.finished() && !doubt_about_answer(game.puzzle, game.sheet().filled(),
                                                                 app.desk().solver().verdict());
  if (played_one && !run_shows_one) return game.sheet().filled();
  app.desk().aids.want_solution();
  return app.desk().aids.solution();
}

void other_sites(App& app, Column& column, const play::Game& game) {
  Ui& ui = app.ui;
  const Puzzle& puzzle = game.puzzle;
  column.gap(10);
  heading(ui, column.row(28), "Open the puzzle on another site");
  const std::optional<int> site =
      button_row(ui, column,
                 {{.label = "SudokuPad"},
                  {.label = "f-puzzles"},
                  {.label = "SudokuWiki", .disabled = !sudokuwiki_link(puzzle)},
                  {.label = "Sudoku Exchange", .disabled = !sudoku_exchange_link(puzzle)}});
  if (!sudokuwiki_link(puzzle)) hint(ui, column, "The last two take only plain 9\u00D79 puzzles.");
  if (!site) return;
  const Result<std::string> link = site == 0   ? sudokupad_link(puzzle, game.title)
                                   : site == 1 ? f_puzzles_link(puzzle, game.title)
                                   : site == 2 ? sudokuwiki_link(puzzle)
                                               : sudoku_exchange_link(puzzle);
  if (link) return host::open_tab(*link);
  app.tell(link.error().message, true);
}

}  // namespace

void ExportPanel::draw(App& app, Column& column, const play::Game& game) {
  Ui& ui = app.ui;
  const Puzzle& puzzle = game.puzzle;
  const auto choice = [&](int& chosen, std::string_view name,
                          const std::vector<std::string>& choices) {
    chosen = std::min(chosen, static_cast<int>(choices.size()) - 1);
    const std::optional<int> picked =
        segments(ui, column.row(ui.control() + 4, 8), name, choices, chosen);
    copying_ &= !picked;
    chosen = picked.value_or(chosen);
    return choices[chosen];
  };
  std::vector<std::string> contents = {"Puzzle"};
  if (!app.classroom.withholds_answer()) contents.emplace_back("Solution");
  if (count_digits(game.position.entries) > 0) contents.emplace_back("My grid");
  const std::string content =
      contents.size() > 1 ? choice(content_, "Content", contents) : contents[0];
  choice(format_, "Format", {"Line", "Grid", "Printable SVG", "PNG"});

  if (format_ == kGrid && !puzzle.rules().empty())
    hint(ui, column, "A grid of text cannot hold the rules, so this is the line, which does.");
  const bool solution = content == "Solution";
  const std::optional<Grid> grid = solution              ? solution_for(app, game)
                                   : content == "Puzzle" ? Grid{}
                                                         : game.position.entries;
  const bool copied = copying_ && host::copied();
  const std::optional<int> way = button_row(ui, column,
                                            {{.label = copied ? "Copied" : "Copy",
                                              .icon = copied ? Icon::check : Icon::none,
                                              .disabled = !grid,
                                              .id = "Copy"},
                                             {.label = "Download", .disabled = !grid},
                                             {.label = "Print", .disabled = !grid}});
  if (!grid)
    hint(ui, column,
         app.desk().aids.is_looking()
             ? "Working out the solution\u2026"
             : app.session().checker().doubt().value_or(Error{"No solution was found."}).message);
  if (const Checker& checker = app.session().checker(); solution && grid && checker.finished())
    callout(ui, column, checker.judge(Genes(grid->begin(), grid->end())).note, ui.theme.alert);
  if (content == "My grid" && game.position.has_marks())
    hint(ui, column, "Notes are left out. The link to My position has them.");
  if (way) {
    copying_ = way == kCopy;
    send_out(sheet_of(puzzle, *grid), game.title, solution ? "sudoku-solution" : "sudoku", format_,
             *way);
  }
  if (is_large(puzzle.size())) return;
  if (button_row(ui, column,
                 {{.label = "Print with a QR code and the solution", .look = Look::quiet}}))
    app.open(print_dialog(puzzle, game.title, std::nullopt));
  other_sites(app, column, game);
}

}  // namespace evodoku
