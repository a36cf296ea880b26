#include "panels/code_editor.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "app/shelf.hpp"
#include "base/text.hpp"
#include "learn/examples.hpp"
#include "platform/host.hpp"
#include "problem/catalogue.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

float height_for(const std::string& text, float line) {
  return line * static_cast<float>(std::ranges::count(text, '\n') + 1) + 20;
}

std::string name_of(const SavedCode& code) {
  std::vector<std::string> parts;
  if (defines_a_problem(code.text)) parts.emplace_back("a problem");
  for (const Part part : kParts) {
    if (mentions(code.text, part)) parts.emplace_back(to_string(part));
  }
  return parts.empty() ? quote(split(trim(code.text), '\n')[0]) : capitalised(list_in_words(parts));
}

/// Its first line that no other draft of that name has, or else none.
std::string own_line_of(const SavedCode& code, const std::vector<SavedCode>& all) {
  std::string others;
  for (const SavedCode& other : all) {
    if (&other != &code && name_of(other) == name_of(code)) others.append(other.text).append("\n");
  }
  for (const std::string_view line : split(code.text, '\n')) {
    if (others.empty() ? !line.starts_with('#') : contains(others, std::string(line) + "\n"))
      continue;
    return ": " + quote(trim(line));
  }
  return "";
}

}  // namespace

void code_editor(App& app, Column& column, const std::string& error, float tallest, bool locked) {
  Ui& ui = app.ui;
  Desk& desk = app.desk();
  std::string text = desk.code.text();
  const float height = std::clamp(height_for(text, 20) + 20, std::min(200.0F, tallest), tallest);
  if (code_field(ui, column.row(height, 8), "Python", text, desk.code.edition(), line_blamed(error),
                 locked)) {
    desk.code.edit(std::move(text));
    desk.code_error.clear();
  }
  callout(ui, column, error, ui.theme.alert);
  if (desk.code.is_unsaved())
    callout(ui, column,
            "The browser will not save this. Once it has run, the page's address holds it.",
            ui.theme.alert);
}

void run_code(App& app) {
  Desk& desk = app.desk();
  const std::string& text = desk.code.text();
  const Problem& current = app.session().problem();
  const bool is_problem = defines_a_problem(text) && !app.classroom.locks("puzzle");
  const Result<AnyProblem> problem =
      is_problem ? problem_in(text, current) : app.session().run().spec().problem;
  const Script script = !problem     ? Script()
                        : is_problem ? (*problem)->own_script()
                                     : current.script_of(text);
  // An empty editor gives all parts back to the engine.
  const Failure failure = !problem         ? problem.error()
                          : script.empty() ? std::nullopt
                                           : script.objection();
  if (!failure) return run_script(app, script, *problem);
  host::announce(desk.code_error = failure->message);
}

void run_script(App& app, const Script& script, std::optional<AnyProblem> problem) {
  Desk& desk = app.desk();
  const Problem& before = app.session().problem();
  const Problem& after = problem ? **problem : before;
  // The title was the other problem's.
  if (after.kind().name != before.kind().name) desk.title.clear();
  desk.is_demo &= &after == &before;
  desk.code_error.clear();
  desk.code.mark_as_run(desk.name_for_code(after), script.source());
  app.wants_history_entry |= script != app.session().run().spec().script || &after != &before;
  const std::vector<const Setting*> locked = app.classroom.named_settings(after.table());
  app.send(command::UseScript{script, app.classroom.locks("preset"), locked, std::move(problem)});
}

void printed_output(Ui& ui, Column& column, const std::string& output) {
  if (output.empty()) return;
  heading(ui, column.row(22, 2), "Printed", Type::small_strong);
  console_box(ui, column.row(std::min(height_for(output, 18) + 18, 150.0F), 10), "Printed", output);
}

Dialog code_drafts_dialog() {
  std::vector<SavedCode> all = saved_code();
  for (std::size_t i = all.size(); i-- > 0;) {
    if (trim(all[i].text).empty() || std::ranges::find(all, all[i].text, &SavedCode::text) !=
                                         all.begin() + static_cast<std::ptrdiff_t>(i))
      all.erase(all.begin() + static_cast<std::ptrdiff_t>(i));
  }
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const SavedCode& each : all) names.push_back(name_of(each) + own_line_of(each, all));
  return [all = std::move(all), names = std::move(names)](App& app) {
    Ui& ui = app.ui;
    std::optional<std::string> chosen;
    const bool open = dialog(ui, "My drafts", 480, [&](Column& column) {
      hint(ui, column,
           "Code is saved in this browser as you type. Choosing a draft keeps the one that is "
           "open.");
      column.gap(8);
      const std::optional<int> pressed =
          button_row(ui, column, {{.label = "Start an empty one"}, {.label = "Download this one"}});
      if (pressed == 0) chosen = "";
      if (pressed == 1) host::download("ga.py", "text/x-python", app.desk().code.text());
      for (const SavedCode& each : all) {
        const std::vector<std::string_view> lines = split(trim(each.text), '\n');

        if (list_row(ui, column,
                     {.role = "button",
                      .label = names[&each - all.data()],
                      .help = count_of(lines.size(), "line") + age_in_words(each.time)}))
          chosen = each.text;
      }
    });
    if (chosen) app.desk().code.start_from(*chosen);
    return open && !chosen;
  };
}

}  // namespace evodoku
