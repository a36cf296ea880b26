#include "panels/prompt_dialog.hpp"

#include <utility>

#include "base/text.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {

namespace {

/// The page writes 5,000, so people type that; and some phones offer only a decimal comma.
std::string without_separators(std::string_view typed) {
  std::string text(typed);
  if (text.starts_with("0,")) text[1] = '.';
  std::string digits = text;
  std::erase(digits, ',');
  return with_commas(parse_count(digits).value_or(0)) == text ? digits : text;
}

}  // namespace

using namespace ui;

Dialog prompt_dialog(std::string title, std::string help, std::string text,
                     std::function<Failure(App&, std::string_view)> accept, FieldKind kind,
                     bool verbatim) {
  return [title = std::move(title), help = std::move(help), text = std::move(text),
          accept = std::move(accept), kind, verbatim, error = std::string(),
          fresh = true](App& app) mutable {
    Ui& ui = app.ui;
    bool done = false;
    const bool open = dialog(ui, title, 420, [&](Column& column) {
      Rect row = column.row(44, 10);
      const Rect set = row.cut_right(72, 8);
      if (text_field(ui, row, "Value", text, kind)) error.clear();
      if (std::exchange(fresh, false)) ui.focus_request = ui.id_for("Value");
      if (button(ui, set, {.label = "Set", .look = Look::primary, .key = "Enter"})) {
        const Failure failure = accept(app, verbatim ? text : without_separators(trim(text)));
        done = !failure;
        if (failure) host::announce(error = failure->message);
      }
      callout(ui, column, error, ui.theme.alert);
      hint(ui, column, help);
      column.gap(8);
    });
    return open && !done;
  };
}

}  // namespace evodoku
