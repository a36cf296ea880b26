#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/shelf.hpp"
#include "base/text.hpp"
#include "course/ready_made.hpp"
#include "coursework/coursework_view.hpp"
#include "embedded.hpp"
#include "panels/prompt_dialog.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// Goes to the one that is kept, if this link is.
Failure take_assignment(App& app, std::string_view link, bool to_mark) {
  Result<Coursework> work = parse_assignment_link(link);
  if (!work) return work.error();
  if (!work->classroom.student.empty() || !work->classroom.answers.empty())
    return Error{"That is a student's hand-in. Give the link that you sent out."};
  auto& view = app.find_view<CourseworkView>();
  const std::string wanted = write_coursework(*work) + "\n";
  for (const std::string& key : host::keys_from(kAssignmentKeys)) {
    if (!host::recall(key).starts_with(wanted)) continue;
    view.show(app, key, to_mark);
    return std::nullopt;
  }
  view.begin(app, std::move(*work), to_mark);
  return std::nullopt;
}

std::string title_in(std::string_view stored) {
  const Result<std::vector<Parameter>> keys = parse_fragment(stored.substr(0, stored.find('\n')));
  const std::string title = keys ? value_of(*keys, "title") : "";
  return title.empty() ? "An assignment" : title;
}

void kept_assignments(App& app, CourseworkView& view, Column& column) {
  // Those that have been removed can be brought back until the page is left.
  static std::map<std::string, std::string> removed;
  Ui& ui = app.ui;
  std::vector<std::string> keys = host::keys_from(kAssignmentKeys);
  std::ranges::sort(keys, std::greater());
  for (const std::string& key : keys) removed.erase(key);
  if (keys.empty() && removed.empty()) return;
  card(ui, column, "kept", [&](Column& inside) {
    heading(ui, inside.row(24, 6), "Yours", Type::heading);
    for (const std::string& key : keys) {
      const std::string stored = host::recall(key);
      const auto hand_ins = std::max<std::ptrdiff_t>(0, std::ranges::count(stored, '\n') - 1);
      const Rect corner = {inside.x + inside.w - 44, inside.y + 4, 44, 44};
      Column words = {inside.x, inside.y, inside.w - 48};
      if (list_row(
              ui, words,
              {.role = "button",
               .label = title_in(stored),
               .help = count_of(hand_ins, "hand-in") + ". Begun" +
                       age_in_words(parse_count(key.substr(kAssignmentKeys.size(), 13)).value_or(0))
                           .erase(0, 1),
               .id = key}))
        ui.defer([&app, &view, key, hand_ins] { view.show(app, key, hand_ins > 0); });
      inside.y = words.y + 2;
      if (button(ui, corner,
                 {.label = "Remove " + title_in(stored),
                  .icon = Icon::close,
                  .look = Look::quiet,
                  .icon_only = true,
                  .id = "Remove " + key})) {
        removed[key] = stored;
        host::remember(key, "");
      }
    }
    for (const auto& [key, stored] : removed) {
      if (button_row(ui, inside,
                     {{.label = "Bring back " + title_in(stored),
                       .icon = Icon::undo,
                       .look = Look::quiet,
                       .id = "Remove " + key}}))
        host::remember(key, stored);
    }
  });
}

}  // namespace

void assignment_list(App& app, CourseworkView& view, Column& column) {
  Ui& ui = app.ui;
  heading(ui, column.row(line_height(Type::title), 4), "Coursework", Type::title);
  paragraph(ui, column,
            "An assignment is one link, and so is each hand-in. Marking runs them again on seeds "
            "of your own, in this browser.",
            Type::body, ui.theme.muted);
  column.gap(14);
  const std::optional<int> pressed =
      button_row(ui, column,
                 {{.label = "Set one from Evolve's run", .icon = Icon::plus, .look = Look::primary},
                  {.label = "Mark one from its link"}});
  if (pressed == 0) ui.defer([&app, &view] { view.begin_from_evolve(app); });
  if (pressed == 1)
    app.open(prompt_dialog(
        "The assignment's link", "The one that you sent out. The hand-ins come next.", "",
        [](App& later, std::string_view link) { return take_assignment(later, link, true); },
        FieldKind::line));
  column.gap(8);
  kept_assignments(app, view, column);

  static const std::vector<ReadyMade> ready = read_ready_made(embedded::assignments());
  card(ui, column, "ready", [&](Column& inside) {
    heading(ui, inside.row(24, 6), "Ready to use, or to change", Type::heading);
    for (const ReadyMade& each : ready) {
      if (list_row(
              ui, inside,
              {.role = "button", .label = each.title(), .value = "\u2192", .help = each.summary}))
        ui.defer([&app, &each] { take_assignment(app, each.link(), false); });
    }
  });
}

}  // namespace evodoku
