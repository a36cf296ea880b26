#include "page/page.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "coursework/task_card.hpp"
#include "dialogs/dialogs.hpp"
#include "inspectors/inspectors.hpp"
#include "ui/buttons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void view_tabs(App& app, const Rect& room) {
  std::vector<View*> tabs;
  std::vector<std::string> labels;
  int current = -1;
  for (const auto& view : app.views()) {
    if (view->label().empty()) continue;
    if (view.get() == &app.view()) current = static_cast<int>(tabs.size());
    tabs.push_back(view.get());
    labels.emplace_back(view->label());
  }

  if (const auto picked = segments(app.ui, room, "View", labels, current, Look::quiet))
    app.go_to(*tabs[*picked]);
}

void bar_surface(Ui& ui, const Rect& bar, float line_y) {
  ui.paint.fill(bar, ui.theme.card);
  ui.paint.fill({bar.x, line_y, bar.w, 1}, ui.theme.hairline);
}

void top_bar(App& app, Rect bar, bool with_tabs) {
  Ui& ui = app.ui;
  bar_surface(ui, bar, bar.bottom() - 1);
  bar = bar.centred(bar.w - (ui.narrow() ? 16 : 40), ui.control());
  const bool roomy = bar.w >= 700;

  std::vector<std::pair<Button, Dialog (*)()>> buttons;

  if (!app.classroom.hides("puzzle")) {
    buttons.push_back({{.label = "Open",
                        .icon = roomy ? Icon::grid : Icon::none,
                        .look = Look::quiet,
                        .disabled = app.classroom.locks("puzzle")},
                       open_dialog});
  }
  if (!app.classroom.hides("share")) {
    buttons.push_back({{.label = "Share",
                        .icon = roomy ? Icon::share : Icon::none,
                        .look = Look::quiet,
                        .disabled = app.classroom.locks("share")},
                       app.classroom.brief() && app.at_home() ? hand_in_dialog : share_dialog});
  }
  buttons.push_back(
      {{.label = "About", .icon = roomy ? Icon::more : Icon::none, .look = Look::quiet},
       about_dialog});
  float width = 0;
  for (const auto& [each, opens] : buttons) width += width_of(ui, each);
  Rect right = bar.cut_right(width);

  draw_logo(ui.paint, bar.cut_left(30, 8).centred(26, 26), ui.theme);
  if (const float name = ui.paint.width("Evodoku", Type::heading); name <= bar.w)
    ui.paint.text(bar.cut_left(name, roomy ? 24 : 10), "Evodoku", Type::heading, ui.theme.ink);
  if (with_tabs) view_tabs(app, bar.cut_left(std::min(bar.w, 296.0F)));
  for (const auto& [each, opens] : buttons) {
    if (button(ui, right.cut_left(width_of(ui, each)), each)) app.open(opens());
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

/// The shortcuts that have no button. The view has first call on a key, so this comes after it.
void read_shortcuts(App& app) {
  Ui& ui = app.ui;
  if (ui.take_shortcut("?")) app.open(shortcuts_dialog());
  if (ui.take_shortcut("p")) app.classroom.projector = !app.classroom.projector;
  if (app.at_home() && !app.classroom.locks("inspectors") && ui.take_shortcut("i"))
    next_inspector(app);
}

Dialog dialog_for(Sought sought) {
  switch (sought) {
    case Sought::own_puzzle: return open_dialog();
    case Sought::new_puzzle: return new_puzzle_dialog();
    case Sought::run_export: return run_export_dialog();
    case Sought::hand_in: return hand_in_dialog();
    case Sought::share: break;
  }
  return share_dialog();
}

}  // namespace

void draw_page(App& app) {
  Ui& ui = app.ui;
  Rect rest = ui.screen();
  const bool bars = !app.classroom.hides("bar");
  const bool tabs = bars && !app.classroom.locks("views");
  if (bars) top_bar(app, rest.cut_top(rest.h < 500 ? 46 : 52), tabs && !ui.narrow());
  if (app.notice && !app.notice->shown_in_dialog && !app.view().shows_notices())
    notice_bar(app, rest);
  // On a phone the views are at the bottom, within reach of a thumb.
  const Rect bottom = rest.cut_bottom(tabs && ui.narrow() ? 48 : 0);
  app.desk().follow_session();
  app.view().draw(app, rest);
  if (bottom.h > 0) {
    bar_surface(ui, bottom, bottom.y);
    view_tabs(app, bottom.inset(12, 2));
  }
  read_shortcuts(app);
  if (const auto sought = std::exchange(app.sought, std::nullopt)) app.open(dialog_for(*sought));
  app.draw_dialogs();
}

}  // namespace evodoku
