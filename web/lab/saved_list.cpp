#include <algorithm>
#include <utility>

#include "app/shelf.hpp"
#include "base/text.hpp"
#include "lab/lab_state.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

bool is_in_hand(const LabState& state, const archive::Entry& entry) {
  return state.study && state.study->plan_link() == entry.link;
}

std::string state_in_words(const LabState& state, const archive::Entry& entry) {
  if (is_in_hand(state, entry) && state.study->running())
    return "Running: " + state.study->status();
  return (entry.total == 0 ? "Draft"
          : entry.finished == entry.total
              ? "Finished"
              : "Paused at " + with_commas(entry.finished) + " of " + with_commas(entry.total)) +
         age_in_words(entry.time) + ". " + entry.size + ".";
}

Dialog delete_dialog(archive::Entry entry) {
  return [entry = std::move(entry)](App& app) {
    std::optional<int> pressed;
    const bool open = dialog(app.ui, "Delete?", 420, [&](Column& column) {
      paragraph(app.ui, column,
                "\u201C" + entry.title + "\u201D" +
                    (entry.finished > 0 ? " and its " + count_of(entry.finished, "run") : "") +
                    " will be gone from this browser.");
      column.gap(12);
      pressed = button_row(app.ui, column,
                           {{.label = "Delete", .look = Look::primary}, {.label = "Keep it"}});
    });
    if (pressed != 0) return open && !pressed;
    if (LabState& state = lab_state(app); is_in_hand(state, entry)) {
      workers::close();
      state.study.reset();
    }
    archive::remove(entry.link);
    return false;
  };
}

}  // namespace

void saved_list(App& app, Column& column) {
  constexpr std::size_t kShownAtFirst = 3;
  Ui& ui = app.ui;
  LabState& state = lab_state(app);
  const std::vector<archive::Entry>& entries = state.entries;
  if (entries.empty()) return;
  card(ui, column, "saved", [&](Column& inside) {
    heading(ui, inside.row(24, 6), "Your experiments", Type::heading);
    const std::size_t shown =
        state.lists_all ? entries.size() : std::min(entries.size(), kShownAtFirst);
    for (const archive::Entry& entry : std::span(entries).first(shown)) {
      Rect corner = {inside.x + inside.w - 88, inside.y + 4, 88, 44};
      Column words = {inside.x, inside.y, inside.w - 92};
      if (list_row(ui, words,
                   {.role = "button", .label = entry.title, .help = state_in_words(state, entry)}))
        open_entry(app, entry);
      inside.y = words.y;
      if (button(ui, corner.cut_left(44),
                 {.label = "Rename " + entry.title,
                  .icon = Icon::pencil,
                  .look = Look::quiet,
                  .icon_only = true}))
        app.open(renaming_dialog(entry.link, entry.title));
      if (button(ui, corner,
                 {.label = "Delete " + entry.title,
                  .icon = Icon::close,
                  .look = Look::quiet,
                  .icon_only = true}))
        app.open(delete_dialog(entry));
    }
    if (shown == entries.size()) return;
    inside.gap(6);
    state.lists_all =
        button_row(ui, inside, {{.label = "Show all " + with_commas(entries.size())}}).has_value();
    if (state.lists_all) ui.redraw();
    inside.gap(-8);
  });
  column.gap(8);
}

}  // namespace evodoku
