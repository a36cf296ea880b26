#include "panels/notice.hpp"

#include "ui/text.hpp"

namespace evodoku {

void show_notice(App& app, ui::Column& column) {
  if (!app.notice) return;
  callout(app.ui, column, app.notice->text,
          app.notice->is_error ? app.ui.theme.alert : app.ui.theme.accent);
  app.notice->shown_in_dialog = true;
}

}  // namespace evodoku
