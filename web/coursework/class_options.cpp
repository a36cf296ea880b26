#include "coursework/class_options.hpp"

#include <optional>
#include <string>
#include <vector>

#include "ui/buttons.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using Access = Classroom::Access;

bool ticks(ui::Ui& ui, ui::Column& column, Classroom& classroom, const std::string& title,
           const std::vector<PagePart>& parts, Access access) {
  std::vector<ui::Button> buttons;
  buttons.reserve(parts.size());
  for (const auto& [name, label] : parts)
    buttons.push_back(ui::tick(std::string(label), classroom.access_to(name) == access));
  ui::heading(ui, column.row(22, 4), title, ui::Type::small_strong);
  std::optional<int> pressed;
  ui.scoped(title, [&] { pressed = ui::button_row(ui, column, buttons); });
  if (pressed)
    classroom.set_access(parts[*pressed].name, *buttons[*pressed].on ? Access::free : access);
  return pressed.has_value();
}

}  // namespace

bool class_options(ui::Ui& ui, ui::Column& column, Classroom& classroom, const RunSpec& run) {
  const std::vector<PagePart> all(page_parts().begin(), page_parts().end());
  std::vector<PagePart> lockable = all;
  std::erase_if(lockable,
                [](const PagePart& each) { return each.name == "bar" || each.name == "examples"; });
  std::vector<PagePart> settings;
  for (const Setting& setting : run.table()) {
    const bool covered = classroom.access_to("settings") != Access::free;
    if (classroom.access_to(setting.key) != Access::free ||
        (setting.applies(run.settings) && !covered))
      settings.push_back({setting.key, setting.label});
  }
  bool changed = ticks(ui, column, classroom, "Lock", lockable, Access::locked);
  if (!settings.empty())
    changed |= ticks(ui, column, classroom, "Lock single settings", settings, Access::locked);
  changed |= ticks(ui, column, classroom, "Hide", all, Access::hidden);
  if (ui::button_row(ui, column, {ui::tick("Large type, for a projector", classroom.projector)})) {
    classroom.projector = !classroom.projector;
    changed = true;
  }
  if (changed) ui.redraw();
  return changed;
}

}  // namespace evodoku
