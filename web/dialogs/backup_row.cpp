#include "dialogs/backup_row.hpp"

#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

void backup_row(App& app, ui::Column& column) {
  const std::optional<int> pressed =
      button_row(app.ui, column, {{.label = "Save my work"}, {.label = "Restore my work"}});
  if (pressed == 0) host::save_backup();
  if (pressed == 1) host::choose_backup();
  hint(app.ui, column,
       "One file holds your games, drafts, code, lessons and experiments, for another device or in "
       "case the browser clears them. Restoring replaces nothing.");
  column.gap(10);
}

}  // namespace evodoku
