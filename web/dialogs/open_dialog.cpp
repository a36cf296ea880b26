#include <algorithm>
#include <cstdint>

#include "app/library.hpp"
#include "app/preferences.hpp"
#include "base/text.hpp"
#include "dialogs/continue_tab.hpp"
#include "dialogs/dialogs.hpp"
#include "dialogs/make_tab.hpp"
#include "dialogs/problems_tab.hpp"
#include "grids/large_sample.hpp"
#include "panels/notice.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"
#include "views/editor_view.hpp"
#include "views/evolve_view.hpp"

namespace evodoku {
namespace {

using namespace ui;

void reading_options(Ui& ui, Column& column, ReadOptions& options) {
  std::vector<Option> boxes = {
      {"auto",
       "The squarest shape with no more rows than columns, unless the text draws its boxes."}};
  std::vector<BoxShape> shapes(supported_shapes().begin(), supported_shapes().end());
  for (int rows = 3; rows <= 9; ++rows) {
    for (int columns = 1 + kMaxSize / rows; columns <= 9; ++columns)
      shapes.push_back({rows, columns});
  }
  for (const BoxShape shape : shapes) boxes.push_back({to_string(shape)});
  const auto box = options.box ? 1 + std::ranges::find(shapes, *options.box) - shapes.begin() : 0;
  if (const auto picked = select(ui, labelled_row(ui, column, "Box", false), "Box",
                                 std::move(boxes), static_cast<int>(box))) {
    options.box = *picked == 0 ? std::nullopt : std::optional(shapes[*picked - 1]);
  }
  hint(ui, column, "A box's rows by its columns.");
  column.gap(10);

  std::vector<Option> alphabets;
  for (const char* help :
       {"Worked out from the symbols used.", "1 to 9, then letters; 0 is a blank.",
        "0 is the first value.", "Letters only."}) {
    alphabets.push_back({std::string(to_string(static_cast<Alphabet>(alphabets.size()))), help});
  }
  if (const auto picked = select(ui, labelled_row(ui, column, "Alphabet", false), "Alphabet",
                                 std::move(alphabets), static_cast<int>(options.alphabet))) {
    options.alphabet = static_cast<Alphabet>(*picked);
  }
  hint(ui, column, "The symbols of a grid larger than 9\u00D79.");
  column.gap(10);
}

void own_puzzle_tab(App& app, Column& column, bool& options_open, const ContinueTab& saved) {
  Ui& ui = app.ui;
  Importer& importer = app.importer;
  const std::optional<int> way = button_row(
      ui, column,
      {{.label = ui.by_touch() ? "Take a photo" : "Choose a picture", .icon = Icon::camera},
       {.label = "Type it in", .icon = Icon::pencil},
       {.label = "Choose a file"}});
  if (way == 0) host::choose_picture();
  if (way == 1) {
    app.find_view<EditorView>().begin_anew(app, Sketch(sheet_of(Puzzle::empty({}))));
    app.close_dialogs();
  }
  if (way == 2) host::choose_file();

  column.gap(6);
  saved.draw_latest(app, column);
  if (text_field(ui, column.row(132, 10), "Puzzle text", importer.typed, FieldKind::lines,
                 "Or paste it here: 81 digits, a grid, spreadsheet cells or a link")) {
    app.notice.reset();
    keep_pasted(app, importer.typed);
  }
  show_notice(app, column);
  const std::optional<int> pressed =
      importer.typed.empty()
          ? std::nullopt
          : button_row(ui, column,
                       {{.label = "Open it", .look = Look::primary, .key = "Ctrl+Enter"},
                        {.label = "Clear"}});
  if (pressed == 0) {
    importer.reading_typed = true;
    host::import_text(importer.typed);
  }
  if (pressed == 1) {
    app.notice.reset();
    keep_pasted(app, "");
  }
  hint(ui, column,
       ui.by_touch()
           ? "Choose a file also takes a screenshot, or a photo that you have."
           : "You can also paste or drop a puzzle, or a screenshot of one, anywhere on the page.");
  column.gap(4);
  if (importer.collection && list_row(ui, column,
                                      {.role = "button",
                                       .label = importer.collection_name,
                                       .value = count_of(importer.collection->size(), "puzzle"),
                                       .help = "Choose another from this list."})) {
    app.close_dialogs();
    app.open(collection_dialog());
  }
  if (fold(ui, column, "If text is read wrongly", options_open))
    reading_options(ui, column, importer.options);
}

void library_tab(App& app, Column& column) {
  const auto chosen = [&](const std::string& name, int size, const std::string& grade,
                          const std::string& note) {
    const bool pressed = list_row(app.ui, column,
                                  {.role = "button",
                                   .label = name,
                                   .value = size_in_words(size) + " \u00B7 " + grade,
                                   .help = note});
    if (pressed) app.close_dialogs();
    return pressed;
  };
  for (const LibraryPuzzle& entry : library()) {
    if (chosen(entry.name, entry.puzzle.size(), entry.grade, entry.note))
      open_puzzle(app, entry.puzzle, entry.name);
  }
  for (const auto& [name, side] : {std::pair{"Courtyard", 6}, {"Province", 7}, {"Continent", 9}}) {
    if (chosen(name, side * side, "large",
               "To solve or watch, but not to play. It has many solutions."))
      open_puzzle(app, large_sample({side, side}), name);
  }
}

enum class OpenTab : std::uint8_t { own, library, made, saved, problems };

/// With no source, it starts where what is on screen came from.
Dialog open_dialog_on(std::optional<OpenTab> source) {
  return
      [source, options_open = false, maker = MakeTab(), saved = ContinueTab()](App& app) mutable {
        Ui& ui = app.ui;
        if (!source)
          source = app.at_home() && !app.desk().has_puzzle() ? OpenTab::problems : OpenTab::own;
        return dialog(ui, "Open", 680, [&](Column& column) {
          if (const auto tab = segments(ui, column.row(ui.control() + 4, 16), "Source",
                                        {"Your puzzle", "Library", "Make", "Continue", "Problems"},
                                        static_cast<int>(*source)))
            source = static_cast<OpenTab>(*tab);
          switch (*source) {
            case OpenTab::own: return own_puzzle_tab(app, column, options_open, saved);
            case OpenTab::library: return library_tab(app, column);
            case OpenTab::made: return maker.draw(app, column);
            case OpenTab::saved: return saved.draw(app, column);
            case OpenTab::problems: return problems_tab(app, column);
          }
        });
      };
}

}  // namespace

Dialog open_dialog() { return open_dialog_on(std::nullopt); }
Dialog new_puzzle_dialog() { return open_dialog_on(OpenTab::made); }

}  // namespace evodoku
