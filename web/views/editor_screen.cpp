#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "app/library.hpp"
#include "base/text.hpp"
#include "panels/board.hpp"
#include "panels/mends.hpp"
#include "panels/photo_dialogs.hpp"
#include "panels/prompt_dialog.hpp"
#include "panels/stage.hpp"
#include "platform/host.hpp"
#include "ui/fields.hpp"
#include "views/editor_review.hpp"
#include "views/editor_rules.hpp"
#include "views/editor_view.hpp"
#include "views/play_view.hpp"

namespace evodoku {
namespace {

using namespace ui;

void type_digit(App& app, EditorView& editor, Digit digit, bool amends = false) {
  editor.edit(app, [&](Sketch& sketch) {
    if (amends) sketch.backspace();
    sketch.type(digit, editor.own_digits);
  });
}

void read_editor_keys(App& app, EditorView& editor) {
  Ui& ui = app.ui;
  const Sketch& sketch = editor.sketch();
  if (const auto typed = editor.keys.read(ui, sketch.symbols(), sketch.shape().size()))
    type_digit(app, editor, typed->digit, typed->amends);
  if (ui.take_key(" ") || ui.take_key(".") || ui.take_key("0")) type_digit(app, editor, kBlank);
  if (ui.take_key("Delete")) editor.edit(app, &Sketch::erase);
  if (ui.take_key("Backspace")) editor.edit(app, &Sketch::backspace);
  if (ui.take_key("Ctrl+Shift+z")) editor.edit(app, &Sketch::redo);
}

void editor_header(App& app, EditorView& editor, Rect row) {
  Ui& ui = app.ui;
  row = row.centred(row.w, ui.control());
  const BoxShape now = editor.sketch().shape();
  std::vector<BoxShape> shapes(supported_shapes().begin(), supported_shapes().end());
  shapes.insert(shapes.begin() + 1, {1, 5});
  shapes.insert(shapes.begin() + 4, {1, 7});
  if (std::ranges::count(shapes, now) == 0) shapes.push_back(now);
  std::vector<Option> options;
  for (const BoxShape shape : shapes) {
    const bool usual =
        shape.rows > 1 && shape.rows <= shape.columns &&
        (shape.size() <= 10 || shape == BoxShape{3, 4} || shape.rows == shape.columns);
    options.push_back({size_in_words(shape.size()) + (shape.rows == 1 ? " jigsaw"
                                                      : shape.rows == shape.columns
                                                          ? ""
                                                          : ", boxes " + to_string(shape)),
                       shape.rows == 1 ? "Draw its regions under Rules"
                                       : "Boxes of " + count_of(shape.rows, "row") + " by " +
                                             count_of(shape.columns, "column"),
                       usual ? "" : "More"});
  }
  Rect zoom = row.cut_right(now.size() >= 12 ? 86 : 0);
  const Button own = {.label = "My digits", .on = editor.own_digits};
  const Rect own_rect = row.cut_right(width_of(ui, own), 6);
  const auto chosen = static_cast<int>(std::ranges::find(shapes, now) - shapes.begin());
  if (const auto picked = select(ui, row, "Size", std::move(options), chosen))
    editor.edit(app, [&](Sketch& changed) { changed.reshape(shapes[*picked]); });
  if (button(ui, own_rect, own))
    editor.edit(app, [&](Sketch& /*unchanged*/) { editor.own_digits = !editor.own_digits; });
  zoom_button(app, zoom, now.size());
}

void editor_grid(App& app, EditorView& editor, const Rect& room, bool roomy) {
  const Sketch& sketch = editor.sketch();
  const Sheet sheet = sketch.sheet();
  GridLook look = sketch_look(app, editor, roomy);
  if (sheet.puzzle() && sketch.doubts().empty()) ring_mends(app, look);
  offer_arrows(app.ui, "Puzzle grid");
  const bool by_key = !app.ui.input.key.empty();
  // From past the end, an arrow leads back to the last cell.
  const bool returns = by_key && sketch.past_end();
  const std::optional<int> cell =
      grid_view(app.ui, room, "Puzzle grid", look, is_zoomed(app, sheet.shape.size()));
  if (!cell) return;
  editor.edit(app, [&](Sketch& changed) {
    changed.move_to(returns ? changed.cursor() - 1 : *cell);
    if (editor.own_digits && !by_key) changed.flip(*cell);
  });
}

/// The one way on. The tabs lead to the others.
Button way_on(const App& app, const EditorView& editor) {
  const Sheet sheet = editor.sketch().sheet();
  Button way = {.label = "Solve",
                .icon = Icon::bolt,
                .look = Look::primary,
                .disabled = !sheet.puzzle(),
                .key = "Enter",
                .id = "Way on"};
  if ((editor.is_for_play || !sheet.entries.empty()) && !app.classroom.locks("views")) {
    way.label = "Play";
    way.icon = Icon::grid;
  } else if (app.classroom.locks("solve")) {
    way.label = "Done";
    way.icon = Icon::check;
  } else {
    way.disabled |= app.session().status() == Status::no_solution;
  }
  return way;
}

void go_on(App& app, EditorView& editor, const std::string& way) {
  // The rest of the frame is still the editor's.
  app.ui.defer([&app, &editor, way, doubts = doubts_in_words(editor.sketch().doubts())] {
    if (editor.sketch().is_blank()) editor.hand_over(app);
    app.go_to(way == "Play" ? app.find_view<PlayView>() : *app.views()[0]);
    if (way == "Solve") app.send(command::Solve{});
    app.run_commands();
    if (!doubts.empty())
      app.tell_all({"The reading of " + doubts + " was still in doubt. Back leads to it."});
  });
}

void editor_keys(App& app, EditorView& editor, Column& column) {
  Ui& ui = app.ui;
  const Sheet sheet = editor.sketch().sheet();
  const int size = sheet.shape.size();
  const std::optional<int> key = keypad(
      ui, column,
      editor.picture() != nullptr ? Sheet{sheet.shape, Grid(sheet.givens.size()), sheet.symbols}
                                  : sheet,
      {{.label = "Blank", .icon = Icon::blank, .stacked = true}});
  if (key) type_digit(app, editor, static_cast<Digit>(*key < size ? *key + 1 : kBlank));

  if (!editor.sketch().doubts().empty() && ui.take_key("Enter")) take_review_offer(app, editor, 0);
  Rect row = column.row(44, 4);
  const Rect last = row.cut_right(row.w * 0.4F - 2, 4);
  if (button(ui, row.part(0, 3, 4), undo_button(editor.sketch().can_undo())))
    editor.edit(app, &Sketch::undo);
  if (button(ui, row.part(1, 3, 4), redo_button(editor.sketch().can_redo())))
    editor.edit(app, &Sketch::redo);
  if (button(ui, row.part(2, 3, 4), {.label = "Backspace", .icon = Icon::erase, .icon_only = true}))
    editor.edit(app, &Sketch::backspace);
  const Button way = way_on(app, editor);
  if (button(ui, last, way)) go_on(app, editor, way.label);
  // Escape never gives the answer away.
  if (editor.picture() == nullptr && sheet.puzzle() && ui.take_key("Escape"))
    go_on(app, editor, way.label == "Play" ? "Play" : "Done");
}

bool has_clash(const Sheet& sheet) {
  return std::ranges::count(find_conflicts(*sheet.geometry(), sheet.filled()), true) > 0;
}

std::string reading_in_words(const EditorView& editor, Solutions solutions) {
  const Sheet sheet = editor.sketch().sheet();
  const Misgivings in_hand = editor.sketch().doubts_like_this();
  const std::string doubts = doubts_in_words(in_hand.empty() ? editor.sketch().doubts() : in_hand);
  const bool full = count_digits(sheet.filled()) == std::ssize(sheet.givens);
  std::string text = doubts.empty() ? "Read from the picture."
                                    : doubts + " in doubt, in amber: check or type over.";
  if (editor.picture() == nullptr) text += " The picture is not kept.";
  if (const std::string fault = cage_fault(sheet.rules, sheet.shape.size()); !fault.empty())
    return fault + " " + text;
  // What it saw and could not read comes before all else.
  if (sheet.evidence.unread.starts_with("The picture"))
    return sheet.evidence.unread + (solutions == Solutions::one
                                        ? " It has one solution without them."
                                        : " See Rules for those that can be drawn.");
  if (has_clash(sheet)) return text + " Red cells clash.";
  if (full && doubts.empty()) return text + " It is filled in, and right.";
  if (solutions == Solutions::several) return text + " A digit or a rule is missing.";
  if (solutions == Solutions::none && count_digits(sheet.givens) > 0)
    return text + " If any are your own, mark them with My digits.";
  if (!sheet.entries.empty()) return text + " Green digits are yours.";
  return doubts.empty() && sheet.rules.empty() ? text + " Tap a cell to correct it." : text;
}

std::string surplus_in_words(const Sketch& sketch) {
  const Grid surplus = sketch.surplus();
  const std::string first =
      surplus[0] == kBlank ? "A blank" : "The " + sketch.symbols().of(surplus[0]);
  return first +
         (surplus.size() == 1 ? " lies"
                              : " and " + std::to_string(surplus.size() - 1) + " more lie") +
         " after the last cell. If you lost count, choose where, then Take out a cell";
}

Message editor_message(const App& app, const EditorView& editor) {
  const Theme& theme = app.ui.theme;
  const Sheet sheet = editor.sketch().sheet();
  const Result<Puzzle> puzzle = sheet.puzzle();
  Message message = {puzzle ? facts_of(app.desk()) : puzzle.error().message,
                     puzzle ? mends_in_words(app) : ""};
  const Solutions solutions = editor.solutions();
  if (solutions == Solutions::none) message.mood = theme.alert;
  if (solutions == Solutions::one) message.mood = theme.accent;

  const std::string menu = app.ui.narrow() ? ", in the menu." : ".";
  if (editor.held_back) {
    message.detail = "Mend this clash first. Then Evolve and Play can have the puzzle.";
  } else if (!editor.sketch().surplus().empty()) {
    message.detail = surplus_in_words(editor.sketch()) + menu;
    message.offer = {.label = "Drop it", .look = Look::quiet};
    message.mood = theme.alert;
  } else if (editor.own_digits) {
    message.detail = "Tap or type the digits that you wrote in yourself.";
  } else if (const Misgivings& doubts = editor.sketch().doubts();
             !doubts.empty() || editor.picture() != nullptr) {
    message.detail = reading_in_words(editor, solutions);
    offer_review(editor, message);
    if (solutions == Solutions::one && (!doubts.empty() || has_clash(sheet))) message.mood.reset();
  } else if (const std::string fault = cage_fault(sheet.rules, sheet.shape.size());
             !fault.empty()) {
    message.detail = fault;
    message.mood = theme.alert;
  } else if (!puzzle && editor.sketch().cursor() + 1 == std::ssize(sheet.givens)) {
    message.detail = "One cell short? Choose where, then Put in a cell" + menu;
  } else if (solutions != Solutions::none && app.session().checker().doubt()) {
    message.detail = "Add what is missing under Rules. " + puzzle->evidence().unread;
  } else if (editor.sketch().is_blank()) {
    message.detail =
        "Type your puzzle row by row. Blank skips a cell." +
        std::string(app.ui.narrow() ? " Killer or jigsaw? See Rules, in the menu." : "");
  }
  return message;
}

void editor_verdict(App& app, EditorView& editor, Column& column) {
  Message message = editor_message(app, editor);
  const std::vector<Stage::Extra> mends = outlining_extras(app, editor);
  const bool offers_mend = !message.offer && !mends.empty() &&
                           (editor.picture() != nullptr || editor.solutions() == Solutions::none);
  if (offers_mend) message.offer = {.label = "Mend", .id = "Offer"};
  const bool overflows = !editor.sketch().surplus().empty();
  const std::optional<int> offer = message_box(app.ui, column, message);
  if (offer && overflows) editor.edit(app, &Sketch::drop_surplus);
  if (offer && offers_mend) app.ui.defer(mends[0].act);
  if (offer && !overflows && !offers_mend) take_review_offer(app, editor, *offer);
  // Read out when it changes in kind, which is not at every key.
  const bool clashes = !editor.sketch().sheet().puzzle();
  const ExactSolver& checker = app.desk().solver();
  const auto kind = static_cast<float>((clashes ? 9 : 1 + static_cast<int>(checker.verdict())) +
                                       (editor.held_back ? 10 : 0) + (overflows ? 20 : 0));
  if ((clashes || checker.finished()) && std::exchange(app.ui.memory("verdict"), kind) != kind)
    host::announce(message.headline + " " + message.detail);
}

Dialog symbols_dialog(EditorView& editor) {
  const int size = editor.sketch().shape().size();
  return prompt_dialog(
      "Symbols",
      "The puzzle's " + std::to_string(size) +
          " letters or numerals with no spaces, such as a Wordoku's word, or 1-" +
          std::to_string(size) + " for numbers. Leave it empty for the usual ones.",
      editor.sketch().symbols().name(),
      [&editor, size](App& app, std::string_view text) -> Failure {
        const Result<Symbols> symbols =
            Symbols::parse(text == "1-" + std::to_string(size) && size <= 9 ? "" : text, size);
        if (!symbols) return Error{"The " + symbols.error().message};
        editor.edit(app, [&](Sketch& sketch) { sketch.use_symbols(*symbols); });
        return std::nullopt;
      },
      FieldKind::line);
}

std::vector<Stage::Extra> editor_extras(App& app, EditorView& editor) {
  const auto shift = [&](bool later) {
    return
        [&app, &editor, later] { editor.edit(app, [&](Sketch& sketch) { sketch.shift(later); }); };
  };
  const Stage::Extra clear = {{.label = "Clear the grid"},
                              [&] { editor.edit(app, &Sketch::clear); }};
  const Stage::Extra rules = {{.label = "Rules"}, [&] { app.open(rules_dialog(editor)); }};
  std::vector<Stage::Extra> extras = outlining_extras(app, editor);
  const bool past_end = editor.sketch().past_end();
  if (editor.picture() != nullptr) {
    const bool several = app.importer.photo.puzzles.size() > 1;
    extras.insert(extras.end(),
                  {picture_switch(editor),
                   {{.label = several ? "Another of its puzzles" : "Move the corners",
                     .disabled = !editor.shows_latest_picture()},
                    [&, several] { app.open(several ? choice_dialog() : corners_dialog()); }},
                   rules,
                   clear});
  } else {
    extras.insert(extras.end(),
                  {rules,
                   {{.label = "Take out a cell", .disabled = past_end}, shift(false)},
                   {{.label = "Put in a cell", .disabled = past_end}, shift(true)},
                   clear,
                   {{.label = "Symbols"}, [&] { app.open(symbols_dialog(editor)); }}});
  }
  return extras;
}

}  // namespace

void EditorView::draw(App& app, const Rect& area) {
  follow_storage(app);
  if (outliner) return lay_out(app, area, outlining_stage(app, *this));
  read_editor_keys(app, *this);

  lay_out(
      app, area,
      {.id = "editor",
       .size = sketch_->shape().size(),
       .header = [&](Rect row) { editor_header(app, *this, row); },
       .grid = [&](const Rect& room, bool roomy) { editor_grid(app, *this, room, roomy); },
       .message = [&](Column& column) { editor_verdict(app, *this, column); },
       .keys = [&](Column& column, bool /*crowded*/) { editor_keys(app, *this, column); },
       .extras = editor_extras(app, *this),
       .help = "Type a digit and the cursor moves on. 0, a full stop or the space bar leaves a "
               "blank. Arrow keys move, Backspace takes back a key, and Delete blanks a "
               "cell.\n\nHalf way through a puzzle on "
               "paper? Type the printed digits, then your own under My digits, and Play can check "
               "them and give hints.\n\nAll that you type is kept under Open, in Continue.",
       .aside = picture_aside(app, *this)});
}

}  // namespace evodoku
