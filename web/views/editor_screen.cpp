#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "app/library.hpp"
#include "base/text.hpp"
#include "formats/line.hpp"
#include "panels/board.hpp"
#include "panels/mends.hpp"
#include "panels/stage.hpp"
#include "platform/host.hpp"
#include "progress/narration.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"
#include "views/editor_view.hpp"

namespace evodoku {
namespace {

using namespace ui;

void read_keys(App& app, EditorView& editor) {
  Ui& ui = app.ui;
  const std::string key = ui.input.key;
  const std::optional<Digit> digit = key == " "        ? kBlank
                                     : key.size() == 1 ? digit_of(key[0])
                                                       : std::nullopt;
  if (digit && *digit <= editor.sketch().shape().size() && ui.take_key(key))
    editor.edit(app, [&](Sketch& sketch) { sketch.type(*digit); });
  if (ui.take_key("Backspace")) editor.edit(app, &Sketch::backspace);
  if (ui.take_key("Delete")) editor.edit(app, [](Sketch& sketch) { sketch.put(kBlank); });
  if (ui.take_key("Ctrl+Shift+z")) editor.edit(app, &Sketch::redo);
}

void grid(App& app, EditorView& editor, const Rect& square) {
  const Sketch& sketch = editor.sketch();
  GridLook look = look_of(Geometry::of(sketch.shape()), sketch.grid(), sketch.grid());
  look.selected = sketch.cursor();
  for (CellLook& cell : look.cells) {
    if (cell.conflict) cell.tint = app.ui.theme.alert.faded(0.14F);
  }
  if (sketch.puzzle()) ring_mends(app, look);
  // The arrows belong to the grid unless the keyboard is on some other control.
  if (app.ui.focus().empty() && app.ui.input.key.starts_with("Arrow"))
    app.ui.set_focus("Puzzle grid", false);
  if (const auto cell = grid_view(app.ui, square, "Puzzle grid", look,
                                  zoom_for(app, square, sketch.shape().size())))
    editor.sketch().move_to(*cell);
}

void keypad(App& app, EditorView& editor, Column& column) {
  constexpr float kGap = 5;
  const int size = editor.sketch().shape().size();
  const int keys = size + 1;
  const int fitting = std::max(1, static_cast<int>((column.w + kGap) / (44 + kGap)));
  const int rows = (keys + fitting - 1) / fitting;
  const int per_row = (keys + rows - 1) / rows;
  Rect row;
  for (int i = 0; i < keys; ++i) {
    if (i % per_row == 0) row = column.row(44, kGap);
    const auto digit = static_cast<Digit>(i < size ? i + 1 : kBlank);
    const Button key = i < size ? Button{.label = std::string(1, symbol_of(digit))}
                                : Button{.label = "Blank", .icon = Icon::erase, .stacked = true};
    if (button(app.ui, row.part(i % per_row, per_row, kGap), key))
      editor.edit(app, [digit](Sketch& sketch) { sketch.type(digit); });
  }
}

void actions(App& app, EditorView& editor, Column& column) {
  Ui& ui = app.ui;
  const bool clashes = !editor.sketch().puzzle();
  Rect row = column.row(44, 10);
  const Button undo = {.label = "Undo",
                       .icon = Icon::undo,
                       .stacked = true,
                       .disabled = !editor.sketch().can_undo(),
                       .key = "Ctrl+z"};
  const Button redo = {.label = "Redo",
                       .icon = Icon::redo,
                       .stacked = true,
                       .disabled = !editor.sketch().can_redo(),
                       .key = "Ctrl+y"};
  if (button(ui, row.cut_left(52, 5), undo)) editor.edit(app, &Sketch::undo);
  if (button(ui, row.cut_left(52, 5), redo)) editor.edit(app, &Sketch::redo);
  if (button(ui, row.cut_left(row.w * 0.3F, 5),
             {.label = "Done", .disabled = clashes, .key = "Escape"}))
    EditorView::end(app);
  const bool hopeless = clashes || app.session().status() == Status::no_solution;
  if (button(ui, row,
             {.label = "Solve",
              .icon = Icon::bolt,
              .look = Look::primary,
              .disabled = hopeless || app.classroom.locks("solve"),
              .key = "Enter"})) {
    EditorView::end(app);
    app.send(command::Solve{});
  }
}

void verdict(App& app, EditorView& editor, Column& column) {
  Ui& ui = app.ui;
  const Result<Puzzle> puzzle = editor.sketch().puzzle();
  const ExactSolver& checker = app.session().checker();
  const bool bad = !puzzle || checker.verdict() == Solutions::none;
  const std::string text =
      puzzle ? count_of(puzzle->given_count(), "given") + " \u00B7 " + verdict_in_words(checker)
             : puzzle.error().message;
  paragraph(ui, column, text, Type::strong,
            bad                                   ? ui.theme.alert
            : checker.verdict() == Solutions::one ? ui.theme.accent
                                                  : ui.theme.ink);
  if (puzzle) paragraph(ui, column, mends_in_words(app), Type::body, ui.theme.muted);

  // Read out when it changes, which is not at every key.
  const auto kind = static_cast<float>(puzzle ? 1 + static_cast<int>(checker.verdict()) : 9);
  if ((!puzzle || checker.finished()) && std::exchange(ui.memory("verdict"), kind) != kind)
    host::announce(text);
}

void size_card(App& app, EditorView& editor, Column& column) {
  Ui& ui = app.ui;
  card(ui, column, "size", [&](Column& inside) {
    std::vector<Option> options;
    for (const BoxShape shape : supported_shapes()) {
      options.push_back(
          {size_in_words(shape.size()),
           "Boxes of " + count_of(shape.rows, "row") + " by " + count_of(shape.columns, "column")});
      if (shape.rows != shape.columns) options.back().label += ", boxes " + to_string(shape);
    }
    const auto chosen =
        static_cast<int>(std::ranges::find(supported_shapes(), editor.sketch().shape()) -
                         supported_shapes().begin());
    if (const auto picked = select(ui, labelled_row(ui, inside, "Size", false), "Size",
                                   std::move(options), chosen)) {
      editor.edit(app, [&](Sketch& sketch) { sketch.reshape(supported_shapes()[*picked]); });
    }
    hint(ui, inside, "A new size starts from an empty grid. Undo brings this one back.");
    inside.gap(12);
    if (button_row(ui, inside, {{.label = "Clear the grid"}})) editor.edit(app, &Sketch::clear);
    inside.gap(6);
    heading(ui, inside.row(26), "Typing");
    paragraph(ui, inside,
              "Choose a cell and type its digit; the cursor then moves on. 0, a full stop or the "
              "space bar leaves a blank, so a whole "
              "puzzle can be typed row by row. Arrow keys move, and Delete blanks a cell.\n\nWhat "
              "you type is kept if the page is reloaded.",
              Type::body, ui.theme.muted);
  });
}

}  // namespace

void EditorView::draw(App& app, const Rect& area) {
  read_keys(app, *this);
  const int size = sketch_->shape().size();
  lay_out(app.ui, area,
          {.id = "editor",
           .above =
               [&](Column& column) {
                 Rect row = column.row(app.ui.control());
                 zoom_button(app, row, size);
                 heading(app.ui, row, "Type your puzzle");
               },
           .grid = [&](const Rect& square) { grid(app, *this, square); },
           .below =
               [&](Column& column) {
                 keypad(app, *this, column);
                 actions(app, *this, column);
                 verdict(app, *this, column);
               },
           .reserve = size > 16  ? 330.0F
                      : size > 9 ? 280.0F
                                 : 230.0F,
           .beside = [&](Column& column) { size_card(app, *this, column); }});
}

}  // namespace evodoku
