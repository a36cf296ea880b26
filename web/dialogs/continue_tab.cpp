#include "dialogs/continue_tab.hpp"

#include <algorithm>
#include <cstdint>

#include "app/library.hpp"
#include "base/text.hpp"
#include "dialogs/backup_row.hpp"
#include "panels/notice.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/grid_look.hpp"
#include "ui/text.hpp"
#include "views/editor_view.hpp"
#include "views/play_view.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// ", starting 5 3 7": the first givens, or else the first cages' sums.
std::string opening_of(const Sheet& sheet) {
  constexpr std::size_t kNamed = 5;
  std::vector<std::string> first;
  for (const Digit digit : sheet.givens) {
    if (digit != kBlank) first.push_back(sheet.symbols.of(digit));
  }
  const bool has_givens = !first.empty();
  for (const Clue& clue : has_givens ? Rules() : sheet.rules) {
    if (clue.rule == Rule::killer && !clue.values.empty())
      first.push_back(std::to_string(clue.values[0]));
  }
  std::string text = first.empty() ? "" : has_givens ? ", starting" : ", cages";
  for (const std::string& each : std::span(first).first(std::min(first.size(), kNamed)))
    text.append(" ").append(each);
  return text;
}

Node row_of(const Shelved& item) {
  const std::string size = size_in_words(item.sheet.shape.size()) +
                           (item.sheet.rules.empty() ? "" : " " + rule_names(item.sheet.rules)[0]);
  const Grid grid = item.sheet.filled();
  const std::string state =
      item.is_draft
          ? count_of(count_digits(grid), "digit") +
                (item.sheet.rules.empty() ? "" : ", " + count_of(item.sheet.rules.size(), "clue"))
      : item.done ? (item.sheet.evidence.unread.empty() ? "Solved" : "Finished")
                  : count_of(grid.size() - count_digits(grid), "cell") + " to go";
  const bool is_second = !item.is_draft && std::ranges::count(item.slot.key(), '.') > 1;
  return {.role = "button",
          .label = item.title.empty()
                       ? size + (item.is_draft ? " draft" : " puzzle") + opening_of(item.sheet)
                       : item.title,
          .help = (is_second ? "A second game \u00B7 " : "") + state + age_in_words(item.time),
          .id = item.slot.key()};
}

/// Too small for digits, but the pattern tells one puzzle from another.
void paint_thumbnail(Ui& ui, const Rect& square, const Sheet& sheet) {
  const GridFrame frame = frame_grid(ui, square, sheet.shape.size());
  ui.paint.fill(frame.rect, ui.theme.well);
  for (int shade = 0; const Clue& clue : sheet.rules) {
    const Colour colour = ui.theme.series[shade++ % ui.theme.series.size()].faded(0.3F);
    for (const Cell cell : clue.cells) ui.paint.fill(frame.cell(cell), colour);
  }
  const Grid grid = sheet.filled();
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    if (grid[cell] != kBlank)
      ui.paint.fill(frame.cell(cell),
                    sheet.givens[cell] != kBlank ? ui.theme.outline : ui.theme.accent);
  }
}

void shelved_row(App& app, Column& column, const Shelved& item, float margin) {
  Column words = {column.x + 46, column.y, column.w - 46 - margin};
  const bool pressed = list_row(app.ui, words, row_of(item));
  paint_thumbnail(app.ui, column.row(words.y - column.y, 2).cut_left(44).centred(44, 44),
                  item.sheet);
  if (!pressed) return;
  View& view =
      item.is_draft ? static_cast<View&>(app.find_view<EditorView>()) : app.find_view<PlayView>();
  if (!view.reopen(app, item.slot.key())) return app.tell("That was removed in another tab.", true);
  app.show(view);
  app.wants_history_entry = true;
  app.close_dialogs();
}

}  // namespace

ContinueTab::ContinueTab() {
  const std::vector<Shelved> all = everything_shelved();
  for (const Shelved& item : all) {
    // A draft that went on to be played is that game.
    const auto is_its_game = [&](const Shelved& other) {
      return !other.is_draft && other.sheet.shape == item.sheet.shape &&
             other.sheet.givens == item.sheet.givens && other.sheet.rules == item.sheet.rules;
    };
    if (!item.is_draft || !item.done || std::ranges::none_of(all, is_its_game))
      all_.push_back(item);
  }
}

void ContinueTab::draw_latest(App& app, Column& column) const {
  const auto latest = std::ranges::find_if(all_, [&](const Shelved& item) {
    return (item.is_draft || !item.done) && !removed_.contains(item.slot.key()) &&
           item.slot.key() != app.view().storage_key();
  });
  if (latest == all_.end()) return;
  heading(app.ui, column.row(26), "Where you left off", Type::small_strong);
  shelved_row(app, column, *latest, 0);
  column.gap(10);
}

void ContinueTab::draw(App& app, Column& column) {
  Ui& ui = app.ui;
  hint(ui, column,
       all_.empty()
           ? "Puzzles that you play or type are kept here, in this browser. There are none yet."
           : "Puzzles that you have played or typed in this browser.");
  column.gap(10);
  for (std::size_t i = 0; i < std::min(shown_, all_.size()); ++i) {
    const Shelved& item = all_[i];
    const std::string& key = item.slot.key();
    if (removed_.contains(key)) {
      if (!button_row(ui, column,
                      {{.label = "Bring back " + row_of(item).label,
                        .icon = Icon::undo,
                        .look = Look::quiet,
                        .id = "Remove " + key}}))
        continue;
      if (host::recall(key).empty()) host::remember(key, item.slot.text());
      removed_.erase(key);
      continue;
    }
    const Rect corner = {column.x + column.w - 44, column.y + 4, 44, 44};
    shelved_row(app, column, item, 48);
    if (key == app.view().storage_key() || !button(ui, corner,
                                                   {.label = "Remove",
                                                    .icon = Icon::close,
                                                    .look = Look::quiet,
                                                    .icon_only = true,
                                                    .id = "Remove " + key}))
      continue;
    all_[i].slot.refresh();
    host::remember(key, "");
    removed_.insert(key);
  }
  if (shown_ < all_.size() && button_row(ui, column, {{.label = "Show more"}})) shown_ *= 2;
  column.gap(6);
  show_notice(app, column);
  backup_row(app, column);
}

}  // namespace evodoku
