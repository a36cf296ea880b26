#include "panels/page.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "dialogs/dialogs.hpp"
#include "panels/views.hpp"
#include "ui/buttons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void view_tabs(App& app, Rect room) {
  std::vector<const View*> tabs;
  std::vector<std::string> labels;
  int current = 0;
  for (const View& view : views()) {
    if (view.label.empty()) continue;
    if (view.name == app.view) current = static_cast<int>(tabs.size());
    tabs.push_back(&view);
    labels.emplace_back(view.label);
  }
  if (tabs.size() < 2) return;
  room.w = std::min(room.w, 78.0F * static_cast<float>(tabs.size()));
  if (const auto picked = segments(app.ui, room, "View", labels, current, Look::quiet)) {
    app.view = tabs[*picked]->name;
    app.wants_history_entry = true;
    app.notice.reset();
  }
}

void top_bar(App& app, Rect bar) {
  Ui& ui = app.ui;
  ui.paint.fill(bar, ui.theme.card);
  ui.paint.fill({bar.x, bar.bottom() - 1, bar.w, 1}, ui.theme.hairline);
  bar = bar.centred(bar.w - (ui.narrow() ? 16 : 40), ui.control());

  const bool roomy = bar.w >= 640;
  const std::vector<Button> buttons = {
      {.label = "Puzzle", .icon = Icon::grid, .look = Look::quiet, .icon_only = !roomy},
      {.label = "Share", .icon = Icon::share, .look = Look::quiet, .icon_only = !roomy},
      {.label = "About and options", .icon = Icon::more, .look = Look::quiet, .icon_only = true}};
  const std::array dialogs = {puzzle_dialog, share_dialog, about_dialog};
  float width = 0;
  for (const Button& each : buttons) width += width_of(ui, each);
  Rect right = bar.cut_right(width);

  draw_logo(ui.paint, bar.cut_left(30, roomy ? 8 : 4).centred(26, 26), ui.theme);
  if (bar.w > 320) {
    ui.paint.text(bar.cut_left(ui.paint.width("Evodoku", Type::heading), roomy ? 24 : 10),
                  "Evodoku", Type::heading, ui.theme.ink);
  }
  view_tabs(app, bar);
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    if (button(ui, right.cut_left(width_of(ui, buttons[i])), buttons[i])) app.open(dialogs[i]());
  }
}

/// Takes its height from the top of `rest`.
void notice_bar(App& app, Rect& rest) {
  Ui& ui = app.ui;
  constexpr float kPadding = 11;
  const Notice notice = *app.notice;
  const float margin = ui.narrow() ? 14 : 24;
  const float text_height = paragraph_height(ui, notice.text, Type::body, rest.w - margin - 68);
  Rect bar = rest.cut_top(std::min(text_height + 2 * kPadding, rest.h * 0.4F));
  const Colour tint = notice.is_error ? ui.theme.alert : ui.theme.accent;
  ui.paint.fill(bar, tint.faded(0.14F));
  ui.paint.fill({bar.x, bar.y, 4, bar.h}, tint);

  const Rect close = bar.cut_right(56, 12).cut_top(44).centred(ui.control(), ui.control());
  bar.cut_left(margin);
  ui.scoped("notice", [&] {
    scroll_area(ui, "notice", bar, [&](Column& column) {
      column.gap(kPadding);
      paragraph(ui, column, notice.text);
      column.gap(kPadding);
    });
    if (button(ui, close,
               {.label = "Dismiss", .icon = Icon::close, .look = Look::quiet, .icon_only = true}))
      app.notice.reset();
  });
}

}  // namespace

void draw_page(App& app) {
  Rect rest = app.ui.screen();
  top_bar(app, rest.cut_top(rest.h < 500 ? 46 : 52));
  if (app.notice && !app.notice->shown_in_dialog) notice_bar(app, rest);
  current_view(app).draw(app, rest);
  app.draw_dialogs();
}

}  // namespace evodoku
