#include <algorithm>
#include <memory>

#include "app/library.hpp"
#include "base/text.hpp"
#include "dialogs/dialogs.hpp"
#include "dialogs/importing.hpp"
#include "panels/notice.hpp"
#include "panels/prompt_dialog.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

constexpr std::size_t kPage = 10;

Node row_for(const Reading& reading, std::size_t number) {
  Node row = {
      .role = "button",
      .label = with_commas(number) + ". " +
               (reading.title.empty() ? "Line " + with_commas(reading.line) : reading.title)};
  if (reading.puzzle) {
    row.value = size_in_words(reading.puzzle->size()) + " \u00B7 " +
                count_of(reading.puzzle->given_count(), "given");
  } else {
    row.value = reading.clashing       ? "has a clash"
                : reading.link.empty() ? "cannot be read"
                                       : "a link";
    row.help = reading.error;
  }
  return row;
}

void pager(App& app, Column& column, const std::shared_ptr<std::size_t>& first, std::size_t count) {
  Ui& ui = app.ui;
  const std::size_t last = std::min(*first + kPage, count);
  Rect row = column.row(ui.control(), 8);
  if (button(ui, row.cut_left(44, 8),
             {.label = "Previous",
              .icon = Icon::left,
              .icon_only = true,
              .disabled = *first == 0,
              .key = "ArrowLeft"})) {
    *first -= std::min(*first, kPage);
  }
  const Rect next = row.cut_right(44, 8);
  if (value_button(ui, row, "Go to puzzle", with_commas(*first + 1) + " to " + with_commas(last))) {
    app.open(prompt_dialog("Go to puzzle", "", std::to_string(*first + 1),
                           [first, count](App& /*later*/, std::string_view text) -> Failure {
                             const std::uint64_t number = parse_count(text).value_or(0);
                             if (number < 1 || number > count)
                               return Error{"The number must be from 1 to " + with_commas(count) +
                                            ", not " + quote(text) + "."};
                             *first = static_cast<std::size_t>(number - 1);
                             return std::nullopt;
                           }));
  }
  if (button(ui, next,
             {.label = "Next",
              .icon = Icon::right,
              .icon_only = true,
              .disabled = last == count,
              .key = "ArrowRight"}))
    *first = last;
}

}  // namespace

Dialog collection_dialog() {
  return [first = std::make_shared<std::size_t>(0)](App& app) {
    Ui& ui = app.ui;
    const std::shared_ptr<const Collection> collection = app.importer.collection;
    const std::string name = app.importer.collection_name;
    return dialog(ui, "Choose a puzzle", 540, [&](Column& column) {
      const std::size_t bad = collection->invalid_count();
      paragraph(ui, column,
                name + ": " + count_of(collection->size(), "puzzle") +
                    (bad > 0 ? ", of which " + with_commas(bad) + " cannot be read." : "."));
      column.gap(10);
      if (collection->size() > kPage) pager(app, column, first, collection->size());
      show_notice(app, column);
      for (std::size_t i = *first; i < std::min(*first + kPage, collection->size()); ++i) {
        const Reading reading = collection->at(i);
        if (list_row(ui, column, row_for(reading, i + 1)))
          open_reading(app, reading, "", name + ", no. " + with_commas(i + 1));
      }
    });
  };
}

Dialog import_progress_dialog() {
  return [](App& app) {
    Ui& ui = app.ui;
    Importer& importer = app.importer;
    if (!importer.incoming) return false;
    bool cancelled = false;
    const bool open = dialog(ui, "Reading puzzles", 420, [&](Column& column) {
      paragraph(ui, column, count_of(importer.incoming->size(), "puzzle") + " so far");
      progress_bar(ui, column.row(24, 10), "Reading",
                   static_cast<float>(importer.received) / static_cast<float>(importer.size));
      cancelled = button_row(ui, column, {{.label = "Cancel"}}).has_value();
    });
    if (cancelled || !open) importer.incoming.reset();
    return importer.incoming.has_value();
  };
}

}  // namespace evodoku
