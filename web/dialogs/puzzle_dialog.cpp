#include "app/navigation.hpp"
#include "dialogs/dialogs.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

Dialog puzzle_dialog() {
  return [text = std::string(), error = std::string()](App& app) mutable {
    Ui& ui = app.ui;
    bool done = false;
    const bool open = dialog(ui, "Puzzle", 560, [&](Column& column) {
      if (text_field(ui, column.row(120, 10), "Puzzle text", text, FieldKind::lines,
                     "Paste 81 digits, with . or 0 for a blank"))
        error.clear();
      callout(ui, column, error, ui.theme.alert);
      if (button_row(ui, column, {{.label = "Load", .look = Look::primary, .key = "Ctrl+Enter"}})) {
        const Problem problem = open_text(app, text);
        done = !problem;
        if (problem) host::announce(error = problem->message);
      }
    });
    return open && !done;
  };
}

}  // namespace evodoku
