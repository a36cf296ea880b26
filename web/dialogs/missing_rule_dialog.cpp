#include <string>

#include "dialogs/dialogs.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"

namespace evodoku {

Dialog missing_rule_dialog(const std::string& warnings) {
  return [warnings](App& app) {
    bool understood = false;
    const bool open =
        ui::dialog(app.ui, "This may not be the whole puzzle", 480, [&](ui::Column& column) {
          ui::callout(
              app.ui, column,
              warnings +
                  "Check, hints and the answer go by the rules that were read, and may be wrong.",
              app.ui.theme.alert);
          understood = ui::button_row(app.ui, column, {{.label = "Go on without it"}}).has_value();
        });
    return open && !understood;
  };
}

}  // namespace evodoku
