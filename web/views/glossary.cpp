#include <string>
#include <vector>

#include "base/text.hpp"
#include "embedded.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"
#include "views/learn_view.hpp"

namespace evodoku {

Dialog glossary_dialog() {
  // The manual's own table, so that the two cannot differ.
  std::string table(embedded::glossary().substr(embedded::glossary().rfind("---|")));
  std::erase(table, '`');
  return [table](App& app) {
    return ui::dialog(app.ui, "Glossary", 520, [&](ui::Column& column) {
      for (const std::string_view row : split(table, '\n')) {
        const std::vector<std::string_view> cells = split(row, '|');
        if (cells.size() != 5) continue;
        ui::heading(app.ui, column.row(22), trim(cells[1]));
        ui::paragraph(app.ui, column, std::string(trim(cells[3])) + ".");
        ui::hint(app.ui, column, "Here: " + std::string(trim(cells[2])));
        column.gap(12);
      }
    });
  };
}

}  // namespace evodoku
