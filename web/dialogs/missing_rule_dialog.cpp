#include <string>

#include "dialogs/dialogs.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"

namespace evodoku {

Dialog missing_rule_dialog(const std::string& warnings, const Rules& rules) {
  return [warnings, read = rules.empty() ? "Plain Sudoku." : rules_text(rules)](App& app) {
    bool understood = false;
    const bool open =
        ui::dialog(app.ui, "This may not be the whole puzzle", 480, [&](ui::Column& column) {
          ui::callout(
              app.ui, column,
              warnings +
                  "Check, hints and the answer go by the rules that were read, and may be wrong.",
              app.ui.theme.alert);
          ui::heading(app.ui, column.row(28), "The rules that were read");
          ui::paragraph(app.ui, column, read);
          column.gap(10);
          understood = ui::button_row(app.ui, column, {{.label = "Go on with these"}}).has_value();
        });
    return open && !understood;
  };
}

}  // namespace evodoku
