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
#include "views/editor_review.hpp"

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

void start_outlining(App& app, EditorView& editor, Rule rule) {
  editor.outliner.emplace(rule, editor.sketch().shape().size());
  app.ui.focus_request = "Puzzle grid";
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

std::string what_a_tap_does(const EditorView& editor) {
  const bool cages = editor.outliner->rule() == Rule::killer;
  return editor.outliner->tap_adds(editor.sketch().rules()) ? "A tap beside it adds a cell."
         : cages ? "A tap starts a new cage, or opens one."
                 : "A tap starts a new region, or opens one.";
}

std::string verdict_in_words(Solutions solutions) {
  return solutions == Solutions::one       ? " It has one solution."
         : solutions == Solutions::none    ? " Yet it has no solution."
         : solutions == Solutions::several ? " Yet it has several solutions."
                                           : "";
}

Message region_message(const EditorView& editor) {
  const Rules& rules = editor.sketch().rules();
  const int size = editor.sketch().shape().size();
  const Clue* const open = editor.outliner->open_shape(rules);
  const int left = cells_outside(rules, Rule::jigsaw, size);
  const Failure uneven = check_regions(rules, size);
  return {open != nullptr ? "This region has " + std::to_string(open->cells.size()) + " of " +
                                count_of(size, "cell") + "."
                          : "Drag across a region's cells.",
          left > 0 ? count_of(left, "cell") + " to go. " + what_a_tap_does(editor)
          : uneven ? uneven->message + " Drag from a region to a cell that it should have."
                   : "All regions are whole." + verdict_in_words(editor.solutions())};
}

Message cage_message(const EditorView& editor) {
  const Rules& rules = editor.sketch().rules();
  const int size = editor.sketch().shape().size();
  const Clue* const open = editor.outliner->open_shape(rules);
  const int left = cells_outside(rules, Rule::killer, size);
  Rules others = rules;
  // The open cage may be half drawn, or its sum half typed.
  if (open != nullptr && left > 0) std::erase(others, *open);
  const std::string fault = cage_fault(others, size);
  const bool all_summed = std::ranges::none_of(
      rules, [](const Clue& each) { return each.rule == Rule::killer && each.values.empty(); });
  return {open == nullptr
              ? (left > 0 ? "Drag across a cage's cells." : "Tap a cage to retype its sum.")
          : open->values.empty() ? "Now type its sum, if it has one."
                                 : "Its sum is " + std::to_string(open->values[0]) + ".",
          !fault.empty() ? fault
          : left > 0     ? count_of(left, "cell") + " in no cage. " + what_a_tap_does(editor)
          : all_summed   ? "The sums make " + with_commas(size * size * (size + 1) / 2) +
                             ", as they must." + verdict_in_words(editor.solutions())
                       : "Every cell is in a cage, though not every cage has a sum."};
}

void outlining_verdict(App& app, EditorView& editor, Column& column) {
  const bool cages = editor.outliner->rule() == Rule::killer;
  Message message = cages ? cage_message(editor) : region_message(editor);
  if (!editor.side_effect.empty()) {
    message.detail = editor.side_effect;
    message.mood = app.ui.theme.accent;
  } else {
    const std::optional<Misgiving> here = editor.sketch().doubt_here();
    if (here && here->about < Misgiving::About::digit)
      message.headline += cages ? " Check that and its shape." : " Compare it with the picture.";
    offer_review(editor, message);
  }
  if (const std::optional<int> offer = message_box(app.ui, column, message))
    take_review_offer(app, editor, *offer);
}

void follow_stroke(App& app, EditorView& editor, GridStroke now) {
  const int size = editor.sketch().shape().size();
  if (!editor.stroke) editor.stroke = {*editor.outliner, {static_cast<Cell>(now.from)}};
  EditorView::Stroke& stroke = *editor.stroke;
  if (stroke.path.back() == now.to) return;
  // A quick stroke skips cells.
  for (int cell = stroke.path.back(); cell != now.to;) {
    const int across = now.to % size - cell % size;
    cell += across != 0 ? across / std::abs(across) : now.to > cell ? size : -size;
    stroke.path.push_back(static_cast<Cell>(cell));
  }
  std::string effect;
  editor.edit(app, [&](Sketch& sketch) {
    if (stroke.has_changed) sketch.take_back();
    Rules rules = sketch.rules();
    editor.outliner = stroke.before;
    effect = editor.outliner->stroke(rules, stroke.path);
    stroke.has_changed = normalised(rules) != sketch.rules() && !sketch.use_rules(rules);
    sketch.move_to(stroke.path[0]);
  });
  editor.side_effect = effect;
}

void outlining_grid(App& app, EditorView& editor, const Rect& room, bool roomy) {
  Ui& ui = app.ui;
  const Sketch& sketch = editor.sketch();
  GridLook look = sketch_look(app, editor, roomy);
  for (CellLook& cell : look.cells)
    cell = {.digit = cell.digit, .origin = cell.origin, .doubted = cell.doubted};
  const Clue* const open = editor.outliner->open_shape(sketch.rules());
  for (const Clue& clue : sketch.rules()) {
    for (const Cell cell : clue.rule == editor.outliner->rule() ? clue.cells : std::vector<Cell>())
      look.cells[cell].tint =
          &clue == open ? ui.theme.accent.faded(0.3F) : ui.theme.ink.faded(0.07F);
  }
  const int cursor = sketch.past_end() ? 0 : sketch.cursor();
  look.selected.reset();
  if (open != nullptr) look.selected = editor.outliner->chosen();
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
  if (key == 10 || ui.take_key("Backspace")) {
    change_rules(app, editor, [&](Rules& rules) { editor.outliner->backspace(rules); });
  } else if (key) {
    change_rules(app, editor, [&](Rules& rules) { editor.outliner->type(rules, (*key + 1) % 10); });
  }
  const std::optional<int> action =
      action_row(ui, column,
                 {undo_button(editor.sketch().can_undo()),
                  redo_button(editor.sketch().can_redo()),
                  {.label = "Take out",
                   .icon = Icon::erase,
                   .stacked = true,
                   .disabled = editor.outliner->open_shape(editor.sketch().rules()) == nullptr,
                   .key = "Delete"},
                  {.label = cages ? "Next cage" : "Next region",
                   .icon = Icon::plus,
                   .stacked = true,
                   .key = "Enter"},
                  {.label = "Done",
                   .icon = Icon::check,
                   .look = Look::primary,
                   .stacked = true,
                   .key = "Escape"}});
  if (action == 0) editor.edit(app, &Sketch::undo);
  if (action == 1) editor.edit(app, &Sketch::redo);
  if (action == 2) {
    std::string effect;
    // By keys, it is the cell under the cursor that is meant.
    if (editor.outlines_by_key && !editor.sketch().past_end())
      editor.outliner->choose(static_cast<Cell>(editor.sketch().cursor()));
    change_rules(app, editor, [&](Rules& rules) { effect = editor.outliner->take_out(rules); });
    editor.side_effect = effect;
  }
  if (action == 3) editor.outliner->choose(std::nullopt);
  if (action == 4) ui.defer([&editor] { editor.outliner.reset(); });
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
    if (drawn) start_outlining(app, editor, drawn == 0 ? Rule::killer : Rule::jigsaw);
    return open && !drawn;
  };
}

std::vector<Stage::Extra> outlining_extras(App& app, EditorView& editor) {
  std::vector<Stage::Extra> extras;
  for (const Rule rule : {Rule::killer, Rule::jigsaw}) {
    if (has_rule(editor.sketch().rules(), rule))
      extras.push_back({{.label = rule == Rule::killer ? "Mend cages" : "Mend regions"},
                        [&, rule] { start_outlining(app, editor, rule); }});
  }
  return extras;
}

Stage outlining_stage(App& app, EditorView& editor) {
  const int size = editor.sketch().shape().size();
  std::vector<Stage::Extra> extras = {
      {{.label = "Rules"}, [&] { app.open(rules_dialog(editor)); }}};
  if (editor.picture() != nullptr) extras.push_back(picture_switch(editor));
  return {.id = "outlining",
          .size = size,
          .header =
              [&, size](Rect row) {
                zoom_button(app, row, size);
                heading(
                    app.ui, row,
                    editor.outliner->rule() == Rule::killer ? "Drawing cages" : "Drawing regions");
              },
          .grid = [&](const Rect& room, bool roomy) { outlining_grid(app, editor, room, roomy); },
          .message = [&](Column& column) { outlining_verdict(app, editor, column); },
          .keys = [&](Column& column, bool /*crowded*/) { outlining_keys(app, editor, column); },
          .extras = extras,
          .help =
              "A drag from a shape takes cells from others. By keys: the arrows move, the space "
              "bar is a tap, Delete takes a cell out, and Enter starts the next shape. Backspace "
              "takes back a numeral, and then the shape.",
          .aside = picture_aside(app, editor)};
}

}  // namespace evodoku
