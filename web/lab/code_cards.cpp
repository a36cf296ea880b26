#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "lab/lab_state.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

void code_cards(App& app, Column& column, const std::vector<lab::Listing>& listings,
                const std::function<void(const Script& old, const Script& now)>& replace) {
  constexpr int kLinesAtFirst = 12;
  Ui& ui = app.ui;
  const Script now = listings.empty() ? Script() : app.session().fresh_spec().script;
  const bool outdated =
      !now.empty() && std::ranges::count(listings, now, &lab::Listing::script) == 0;
  for (std::size_t i = 0; i < listings.size(); ++i) {
    const lab::Listing& listing = listings[i];
    card(ui, column, "code" + std::to_string(i), [&](Column& inside) {
      heading(ui, inside.row(24, 2), "Code", Type::heading);
      paragraph(ui, inside, listing.users);
      inside.gap(8);
      const std::string_view source = listing.script.source();
      bool& whole = lab_state(app).shows_all_code;
      std::size_t end = 0;
      for (int line = 0; line < kLinesAtFirst && end != kNowhere; ++line)
        end = source.find('\n', end + 1);
      const bool is_long = end != kNowhere && !trim(source.substr(end)).empty();
      callout(ui, inside, trim(is_long && !whole ? source.substr(0, end) : source), ui.theme.muted);
      if (is_long && button_row(ui, inside,
                                {{.label = whole ? "Show less code" : "Show all the code",
                                  .id = "all code"}})) {
        whole = !whole;
        ui.redraw();
      }
      if (outdated) {
        callout(ui, inside, "This is not the code that Evolve has now.", ui.theme.alert);
        if (replace && button_row(ui, inside, {{.label = "Use Evolve's code"}}))
          replace(listing.script, now);
      }
      inside.gap(-8);
    });
  }
}

}  // namespace evodoku
