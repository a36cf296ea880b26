#include "panels/instance_form.hpp"

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/instance_shelf.hpp"
#include "app/navigation.hpp"
#include "app/shelf.hpp"
#include "base/text.hpp"
#include "panels/city_editor.hpp"
#include "panels/notice.hpp"
#include "panels/prompt_dialog.hpp"
#include "platform/host.hpp"
#include "problem/catalogue.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

std::string value_in(const Problem& problem, std::string_view key) {
  if (key == "target")
    return problem.objective().target ? format_exact(*problem.objective().target) : "none";
  return key == "size" ? std::to_string(problem.size()) : value_of(problem.parameters(), key);
}

/// Those that have been removed stay listed while the dialog is open, to be brought back.
void list_kept(App& app, Column& column, const Problem& shown,
               std::map<std::string, KeptInstance>& removed) {
  Ui& ui = app.ui;
  std::vector<KeptInstance> all = kept_instances(shown.kind());
  for (const KeptInstance& each : all) removed.erase(each.key);
  std::erase_if(all,
                [own = instance_key(shown)](const KeptInstance& each) { return each.key == own; });
  if (all.empty() && removed.empty()) return;
  heading(ui, column.row(26), "Your others", Type::small_strong);
  for (const KeptInstance& each : all) {
    const Rect corner = {column.x + column.w - 44, column.y + 4, 44, 44};
    Column words = {column.x, column.y, column.w - 48};
    if (list_row(ui, words,
                 {.role = "button",
                  .label = each.title,
                  .help = "Saved" + age_in_words(each.time),
                  .id = each.key})) {
      std::vector<std::string> ignored;
      const Result<Link> link = parse_link(each.link, ignored);
      link ? load_problem(app, link->spec.problem) : app.tell(link.error().message, true);
    }
    column.row(words.y - column.y, 2);
    if (button(ui, corner,
               {.label = "Remove " + each.title,
                .icon = Icon::close,
                .look = Look::quiet,
                .icon_only = true,
                .id = "Remove " + each.key})) {
      host::remember(each.key, "");
      removed[each.key] = each;
    }
  }
  for (const auto& [key, each] : removed) {
    if (button_row(ui, column,
                   {{.label = "Bring back " + each.title,
                     .icon = Icon::undo,
                     .look = Look::quiet,
                     .id = "Remove " + key}}))
      host::remember(key, each.link);
  }
}

}  // namespace

Result<AnyProblem> with_key(const AnyProblem& problem, std::string_view key,
                            const std::string& value) {
  std::vector<Parameter> keys = problem->parameters();
  const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, key) > 0;
  };
  take(keys, "target");
  if (is_one_of({"instance", "cities", "text", "size", "instance-seed"})) {
    for (const char* const whole : {"instance", "cities", "text"}) take(keys, whole);
  }
  if (is_one_of({"instance", "cities", "text"})) {
    for (const char* const generated : {"size", "instance-seed"}) take(keys, generated);
  }
  if (key == "instance-seed") keys.push_back({"size", value_in(*problem, "size")});
  keys.push_back({std::string(key), value});
  std::vector<std::string> ignored;
  return read_problem(keys, ignored);
}

void instance_form(App& app, Column& column, const AnyProblem& problem,
                   const std::function<void(App&, const AnyProblem&)>& on_change) {
  Ui& ui = app.ui;
  for (const InstanceKey& each : problem->kind().keys) {
    const std::string label(each.label);
    const std::string value = value_in(*problem, each.key);
    const auto change = [=, key = each.key](App& later, std::string_view text) -> Failure {
      const Result<AnyProblem> changed =
          with_key(problem, key, text.empty() && key == "target" ? "none" : std::string(text));
      if (!changed) return changed.error();
      if (*changed != problem) on_change(later, *changed);
      return std::nullopt;
    };
    const Rect row = labelled_row(ui, column, label, each.form == InstanceKey::Form::text);
    if (each.form == InstanceKey::Form::file) {
      if (button(ui, row, {.label = "Choose a file"})) host::choose_file();
    } else if (each.form == InstanceKey::Form::choice) {
      const std::vector<std::string_view> names = split(each.choices, ' ');
      const auto picked =
          segments(ui, row, label, {names.begin(), names.end()},
                   static_cast<int>(std::ranges::find(names, value) - names.begin()));
      if (const Failure failure = picked ? change(app, names[*picked]) : std::nullopt)
        app.tell(failure->message, true);
    } else if (value_button(ui, row, "Type " + label, value.empty() ? "\u2013" : value)) {
      // A phone's keypad for numbers has no letters for "none".
      app.open(prompt_dialog(label, std::string(each.help), value, change,
                             each.form == InstanceKey::Form::text || each.key == "target"
                                 ? FieldKind::line
                                 : FieldKind::number,
                             each.form == InstanceKey::Form::text));
    }
    hint(ui, column,
         std::string(each.help) +
             (each.form == InstanceKey::Form::file ? " You can also drop or paste it." : ""));
    column.gap(10);
  }
}

Dialog instance_dialog() {
  return
      [cities = CityEditor(), removed = std::map<std::string, KeptInstance>()](App& app) mutable {
        const AnyProblem problem = app.home().session.run().spec().problem;
        return !app.home().has_puzzle() &&
               dialog(app.ui, std::string(problem->kind().label), 480, [&](Column& column) {
                 show_notice(app, column);
                 cities.draw(app, column, problem);
                 instance_form(app, column, problem, load_problem);
                 list_kept(app, column, *problem, removed);
               });
      };
}

}  // namespace evodoku
