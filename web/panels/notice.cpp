#include "panels/notice.hpp"

#include <utility>

#include "panels/stage.hpp"
#include "ui/text.hpp"

namespace evodoku {

void show_notice(App& app, ui::Column& column) {
  if (!app.notice) return;
  callout(app.ui, column, app.notice->text,
          app.notice->is_error ? app.ui.theme.alert : app.ui.theme.accent);
  app.notice->shown_in_dialog = true;
}

void notice_box(App& app, ui::Column& column) {
  if (!app.notice || app.notice->shown_in_dialog) return;
  ui::Ui& ui = app.ui;
  const float top = column.y;
  const Message message = {.detail = app.notice->text,
                           .mood = app.notice->is_error ? ui.theme.alert : ui.theme.series[1],
                           .offer = {{.label = "Dismiss",
                                      .icon = ui::Icon::close,
                                      .look = ui::Look::quiet,
                                      .icon_only = true}}};
  bool dismissed = false;
  ui.scoped("notice", [&] { dismissed = message_box(ui, column, message).has_value(); });
  if (!std::exchange(app.notice->scrolled_to, true))
    ui.newly_focused = ui::Rect{column.x, top, column.w, column.y - top};
  if (dismissed) app.notice.reset();
}

}  // namespace evodoku
