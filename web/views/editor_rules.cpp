#include "views/editor_rules.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "panels/board.hpp"
#include "panels/keypad.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/grid_view.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void change_rules(App& app, EditorView& editor, const std::function<void(Rules&)>& change) {
  editor.edit(app, [&](Sketch& sketch) {
    Rules rules = sketch.rules();
    change(rules);
    if (const Failure failure = sketch.use_rules(std::move(rules)))
      app.tell(failure->message, true);
  });
}

void drop_rule(Rules& rules, Rule rule) {
  std::erase_if(rules, [&](const Clue& clue) { return clue.rule == rule; });
}

void rule_switches(App& app, EditorView& editor, Column& column) {
  const Rules now = editor.sketch().rules();
  std::vector<std::pair<const char*, Rules>> switches = {
      {"Diagonals", both_diagonals()},
      {"Anti-knight", {{Rule::anti_knight}}},
      {"Anti-king", {{Rule::anti_king}}},
      {"Non-consecutive", {{Rule::non_consecutive, {}, {1}}}},
      {"Disjoint groups", {{Rule::disjoint_groups}}}};
  if (editor.sketch().shape().size() == 9) switches.emplace_back("Windoku", windows());
  std::vector<Button> buttons;
  buttons.reserve(switches.size());
  for (const auto& [name, clues] : switches)
    buttons.push_back({.label = name, .on = has_rule(now, clues[0].rule)});
  const std::optional<int> pressed = button_row(app.ui, column, buttons);
  if (!pressed) return;
  const Rules& clues = switches[*pressed].second;
  change_rules(app, editor, [&](Rules& rules) {
    drop_rule(rules, clues[0].rule);
    if (!has_rule(now, clues[0].rule)) rules.insert(rules.end(), clues.begin(), clues.end());
  });
}

void rule_list(App& app, EditorView& editor, Column& column) {
  const Rules now = editor.sketch().rules();
  for (std::size_t i = 0; i < now.size(); ++i) {
    if (i > 0 && now[i].rule == now[i - 1].rule) continue;
    const std::string name(info_of(now[i].rule).name);
    Rect row = column.row(app.ui.control());
    const Button remove = {
        .label = "Remove " + name, .icon = Icon::close, .look = Look::quiet, .icon_only = true};
    if (button(app.ui, row.cut_right(app.ui.control()), remove))
      change_rules(app, editor, [&](Rules& rules) { drop_rule(rules, now[i].rule); });
    heading(app.ui, row, capitalised(name));
    hint(app.ui, column, rules_in_words({now[i]})[0]);
  }
}

int cells_outside(const Rules& rules, Rule rule, int size) {
  int cells = size * size;
  for (const Clue& clue : rules)
    cells -= clue.rule == rule ? static_cast<int>(clue.cells.size()) : 0;
  return std::max(cells, 0);
}

Message outlining_message(const EditorView& editor) {
  const Rules& rules = editor.sketch().rules();
  const int size = editor.sketch().shape().size();
  const Clue* const open = editor.outliner->open_shape(rules);
  const int left = cells_outside(rules, editor.outliner->rule(), size);
  if (editor.outliner->rule() == Rule::jigsaw) {
    const Failure uneven = check_regions(rules, size);
    return {open != nullptr ? "This region has " + std::to_string(open->cells.size()) + " of " +
                                  count_of(size, "cell") + "."
                            : "Drag across a region's cells.",
            left > 0 ? count_of(left, "cell") + " to go. A tap adds a cell, or takes it out."
                     : uneven.value_or(Error{"All regions are whole."}).message};
  }
  Rules others = rules;
  // The open cage may be half drawn, or its sum half typed.
  if (open != nullptr) std::erase(others, *open);
  if (const std::string fault = impossible_cage(others, size); !fault.empty())
    return {"A cage is wrong.", fault + " Tap it to mend it."};
  int total = 0;
  for (const Clue& clue : rules)
    total += clue.rule == Rule::killer && !clue.values.empty() ? clue.values[0] : 0;
  const int due = size * size * (size + 1) / 2;
  return {open == nullptr ? "Drag across a cage's cells."
          : open->values.empty()
              ? "Now type its sum, if it has one."
              : "Its sum is " + std::to_string(open->values[0]) + ". Draw the next.",
          left > 0 ? count_of(left, "cell") + " in no cage. A tap adds a cell, or takes it out."
          : total == due
              ? "Every cell is in a cage, and the sums make " + with_commas(due) + ", as they must."
              : "The sums make " + with_commas(total) + ", but a full grid makes " +
                    with_commas(due) + "."};
}

void follow_stroke(App& app, EditorView& editor, GridStroke stroke) {
  const int size = editor.sketch().shape().size();
  const int last =
      editor.stroke && editor.stroke->from == stroke.from ? editor.stroke->to : stroke.from;
  editor.stroke = stroke;
  if (last == stroke.to) return;
  // A quick stroke skips cells.
  const int step = last / size == stroke.to / size   ? 1
                   : last % size == stroke.to % size ? size
                                                     : std::abs(stroke.to - last);
  change_rules(app, editor, [&](Rules& rules) {
    for (int cell = last; cell != stroke.to;) {
      cell += stroke.to > last ? step : -step;
      editor.outliner->drag(rules, static_cast<Cell>(stroke.from), static_cast<Cell>(cell));
    }
  });
}

void outlining_grid(App& app, EditorView& editor, const Rect& room) {
  Ui& ui = app.ui;
  const Sketch& sketch = editor.sketch();
  GridLook look = look_of(sketch.sheet(), ui.theme);
  look.numbered = true;
  for (CellLook& cell : look.cells) cell = {.digit = cell.digit, .origin = cell.origin};
  const Clue* const open = editor.outliner->open_shape(sketch.rules());
  for (const Clue& clue : sketch.rules()) {
    for (const Cell cell : clue.rule == editor.outliner->rule() ? clue.cells : std::vector<Cell>())
      look.cells[cell].tint =
          &clue == open ? ui.theme.accent.faded(0.3F) : ui.theme.ink.faded(0.07F);
  }
  const int cursor = sketch.past_end() ? 0 : sketch.cursor();
  if (editor.outlines_by_key) look.selected = cursor;
  offer_arrows(ui, "Puzzle grid");
  const bool by_key = !ui.input.key.empty();
  std::optional<GridStroke> stroke;
  const std::optional<int> cell =
      grid_view(ui, room, "Puzzle grid", look, is_zoomed(app, sketch.shape().size()), &stroke);
  if (stroke) return follow_stroke(app, editor, *stroke);
  editor.stroke.reset();
  if (cell) {
    editor.outlines_by_key = by_key;
    editor.edit(app, [&](Sketch& changed) { changed.move_to(*cell); });
  }
  const bool space = ui.take_key(" ");
  editor.outlines_by_key |= space;
  if ((cell && !by_key) || space)
    change_rules(app, editor, [&](Rules& rules) {
      editor.outliner->tap(rules, static_cast<Cell>(cell.value_or(cursor)));
    });
}

void outlining_keys(App& app, EditorView& editor, Column& column) {
  Ui& ui = app.ui;
  const bool cages = editor.outliner->rule() == Rule::killer;
  const std::vector<Button> others = {
      {.label = "0", .large = true},
      {.label = "Backspace", .icon = Icon::erase, .icon_only = true}};
  std::optional<int> key =
      cages ? keypad(ui, column, sheet_of(Puzzle::empty({})), others) : std::nullopt;
  for (int numeral = 1; numeral <= 10; ++numeral)
    key = ui.take_key(std::to_string(numeral % 10)) ? numeral - 1 : key;
  if (key == 10 || ui.take_key("Backspace") || ui.take_key("Delete")) {
    change_rules(app, editor, [&](Rules& rules) { editor.outliner->backspace(rules); });
  } else if (key) {
    change_rules(app, editor, [&](Rules& rules) { editor.outliner->type(rules, (*key + 1) % 10); });
  }
  const std::optional<int> action = action_row(ui, column,
                                               {undo_button(editor.sketch().can_undo()),
                                                redo_button(editor.sketch().can_redo()),
                                                {.label = cages ? "Next cage" : "Next region",
                                                 .icon = Icon::plus,
                                                 .stacked = true,
                                                 .key = "Enter"},
                                                {.label = "Finish",
                                                 .icon = Icon::check,
                                                 .look = Look::primary,
                                                 .stacked = true,
                                                 .key = "Escape"}});
  if (action == 0) editor.edit(app, &Sketch::undo);
  if (action == 1) editor.edit(app, &Sketch::redo);
  if (action == 2) editor.outliner->close();
  if (action == 3) ui.defer([&editor] { editor.outliner.reset(); });
}

}  // namespace

Dialog rules_dialog(EditorView& editor) {
  return [&editor](App& app) {
    std::optional<int> drawn;
    const bool open = dialog(app.ui, "Rules", 480, [&](Column& column) {
      callout(app.ui, column, editor.sketch().sheet().evidence.unread, app.ui.theme.accent);
      drawn = button_row(app.ui, column,
                         {{.label = "Draw killer cages"}, {.label = "Draw jigsaw regions"}});
      heading(app.ui, column.row(30), "For the whole grid");
      rule_switches(app, editor, column);
      rule_list(app, editor, column);
      column.gap(10);
      hint(app.ui, column,
           "For thermometers, arrows and the like, paste a link from f-puzzles or sudoku.coach.");
    });
    if (drawn)
      editor.outliner.emplace(drawn == 0 ? Rule::killer : Rule::jigsaw,
                              editor.sketch().shape().size());
    if (drawn) app.ui.focus_request = "Puzzle grid";
    return open && !drawn;
  };
}

Stage outlining_stage(App& app, EditorView& editor) {
  const int size = editor.sketch().shape().size();
  return {
      .id = "outlining",
      .size = size,
      .header =
          [&, size](Rect row) {
            zoom_button(app, row, size);
            heading(app.ui, row,
                    editor.outliner->rule() == Rule::killer ? "Drawing cages" : "Drawing regions");
          },
      .grid = [&](const Rect& room, bool /*roomy*/) { outlining_grid(app, editor, room); },
      .message = [&](Column& column) { message_box(app.ui, column, outlining_message(editor)); },
      .keys = [&](Column& column, bool /*crowded*/) { outlining_keys(app, editor, column); },
      .extras = {{{.label = "Rules"}, [&] { app.open(rules_dialog(editor)); }}},
      .help =
          "By keys: the arrows move, the space bar adds a cell or takes it out, and Enter starts "
          "the next "
          "shape. Backspace takes back a numeral, and then the shape."};
}

}  // namespace evodoku
