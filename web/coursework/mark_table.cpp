#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "coursework/coursework_view.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

Colour colour_of(const Theme& theme, const std::optional<Mark>& mark) {
  if (!mark || mark->verdict == Mark::Verdict::ran) return theme.muted;
  return mark->verdict == Mark::Verdict::passed   ? theme.accent
         : mark->verdict == Mark::Verdict::failed ? theme.series[1]
                                                  : theme.alert;
}

std::string verdict_in_words(const SheetRow& row) {
  return row.mark ? capitalised(to_string(row.mark->verdict)) : "Waiting";
}

void seed_rows(App& app, Column& column, const Folder& folder, const Coursework& work,
               const Mark& mark) {
  const Objective& objective = work.spec.problem->objective();
  // An error ends the marking, on the seed after the last that has an outcome.
  const std::size_t count = std::max<std::size_t>(
      1, mark.outcomes.size() + (mark.verdict == Mark::Verdict::error ? 1 : 0));
  heading(app.ui, column.row(24, 2), "Open a run", Type::small_strong);
  for (std::size_t i = 0; i < count; ++i) {
    std::string outcome;
    if (i < mark.outcomes.size()) {
      const auto& [reached, spent, best] = mark.outcomes[i];
      outcome = (reached ? "Reached the target"
                         : capitalised(objective.name) + " " + format_number(best)) +
                " after " + count_of(spent, "evaluation");
    }
    if (list_row(app.ui, column,
                 {.role = "button",
                  .label = "Seed " + std::to_string(folder.first_seed + i),
                  .value = "\u2192",
                  .help = outcome}))
      open_beside(app, write_coursework(as_marked(folder.assignment, work, folder.first_seed + i)) +
                           "&run=1");
  }
}

Dialog hand_in_details(const HandIn& hand_in) {
  std::vector<std::string> ignored;
  return [hand_in, work = parse_coursework(hand_in.link, ignored)](App& app) {
    Ui& ui = app.ui;
    auto& view = app.find_view<CourseworkView>();
    if (!view.folder) return false;
    std::vector<SheetRow>& rows = view.folder->rows;
    const auto row = std::ranges::find(rows, hand_in, &SheetRow::hand_in);
    if (row == rows.end()) return false;
    bool removed = false;
    const bool open = dialog(ui, row->name, 760, [&](Column& column) {
      const std::string result = result_in_words(*row, *view.folder->assignment.spec.problem);
      callout(ui, column,
              trim(verdict_in_words(*row) + (result.empty() ? "" : ": " + result) + ". " +
                   remarks_in_words(*row)),
              colour_of(ui.theme, row->mark));
      if (work && !work->classroom.answers.empty()) {
        heading(ui, column.row(24, 2), "Answers", Type::small_strong);
        paragraph(ui, column, work->classroom.answers);
        column.gap(10);
      }
      if (work && !work->spec.script.empty() &&
          work->spec.script != view.folder->assignment.spec.script) {
        std::string code(work->spec.script.source());
        heading(ui, column.row(24, 2), "Code", Type::small_strong);
        const auto lines = static_cast<float>(std::ranges::count(code, '\n'));
        code_field(ui, column.row(std::min(340.0F, 20 * lines + 44), 10), "Code", code, 0,
                   row->mark ? line_blamed(row->mark->remark) : 0, true);
      }
      if (work && row->mark) seed_rows(app, column, *view.folder, *work, *row->mark);
      column.gap(8);
      removed = button_row(ui, column, {{.label = "Take it out of the table", .look = Look::quiet}})
                    .has_value();
    });
    if (removed) {
      view.removed = {view.storage_key(), *row};
      rows.erase(row);
      complete_sheet(rows);
      view.save(app);
    }
    return open && !removed;
  };
}

/// Returns whether it was pressed.
bool table_row(Ui& ui, Column& column, const SheetRow& row, const Problem& problem,
               std::size_t index) {
  const std::string result = result_in_words(row, problem);
  const std::string remarks = remarks_in_words(row);
  const bool wide = column.w >= 760;
  const float width = wide ? column.w - 610 : column.w - 16;
  std::vector<std::string_view> lines = remarks.empty()
                                            ? std::vector<std::string_view>()
                                            : ui.paint.wrap(remarks, Type::small, width);
  lines.resize(std::min<std::size_t>(lines.size(), 4));
  if (!wide && !result.empty()) lines.insert(lines.begin(), result);
  const float text = line_height(Type::small) * static_cast<float>(lines.size());
  const Rect rect = column.row(std::max(ui.control(), text + (wide ? 18 : 40)));
  const Response response =
      ui.add_control({.role = "button",
                      .label = row.name,
                      .value = verdict_in_words(row),
                      .help = std::string(trim(result + (result.empty() ? "" : ". ") + remarks)),
                      .rect = rect,
                      .id = "row " + std::to_string(index)});
  if (response.hovered) ui.paint.fill(rect, ui.theme.well, 6);
  ui.paint.fill({rect.x, rect.y, rect.w, 1}, ui.theme.hairline);
  Rect rest = rect.inset(8, 8);
  Rect head = wide ? Rect(rest).cut_top(20) : rest.cut_top(20, 2);
  ui.paint.text(head.cut_left(wide ? 180 : head.w - 140, 8), row.name, Type::strong, ui.theme.ink);
  ui.paint.text(head.cut_left(132, 8), verdict_in_words(row), Type::small_strong,
                colour_of(ui.theme, row.mark), wide ? Align::left : Align::right);
  if (wide) ui.paint.text(head.cut_left(260), result, Type::small, ui.theme.ink);
  rest = rest.cut_right(width);
  for (const std::string_view line : lines)
    ui.paint.text(rest.cut_top(line_height(Type::small)), line, Type::small, ui.theme.muted);
  return response.clicked;
}

void intake(App& app, CourseworkView& view, Column& column) {
  Ui& ui = app.ui;
  const std::string key = "hand-ins";
  std::string pasted = host::recall(key);
  heading(ui, column.row(24, 6), "Add hand-ins", Type::heading);
  if (text_field(ui, column.row(84, 8), "Links", pasted, FieldKind::lines,
                 "A link on each line, with or without a name before it"))
    host::remember(key, pasted);

  const std::optional<int> pressed =
      button_row(ui, column,
                 {{.label = "Mark these", .look = Look::primary, .disabled = trim(pasted).empty()},
                  {.label = "Choose files"}});
  hint(ui, column,
       "Or drop files here: students' own, .py files, or your course system's CSV of names and "
       "links.");
  if (pressed == 0) {
    view.add_hand_ins(app, "", pasted);
    if (!app.notice || !app.notice->is_error) host::remember(key, "");
  }
  if (pressed == 1) host::choose_files();
}

}  // namespace

void mark_table(App& app, CourseworkView& view, Column& column) {
  Ui& ui = app.ui;
  Folder& folder = *view.folder;
  card(ui, column, "intake", [&](Column& inside) { intake(app, view, inside); });
  if (view.removed && view.removed->first == view.storage_key() &&
      button_row(ui, column,
                 {{.label = "Bring back " + view.removed->second.name,
                   .icon = Icon::undo,
                   .look = Look::quiet}})) {
    SheetRow row = std::exchange(view.removed, std::nullopt)->second;
    row.mark.reset();
    if (add_hand_ins(folder, {row})) view.save(app);
  }
  if (folder.rows.empty()) return;

  const Problem& problem = *folder.assignment.spec.problem;
  const auto marked =
      std::ranges::count_if(folder.rows, [](const SheetRow& row) { return row.mark.has_value(); });
  const bool done = marked == std::ssize(folder.rows);
  card(ui, column, "marks", [&](Column& inside) {
    paragraph(ui, inside, tally_in_words(folder.rows), Type::heading, ui.theme.ink);
    hint(ui, inside,
         criterion_in_words(*folder.assignment.classroom.brief(), problem) +
             " Your seeds start at " + std::to_string(folder.first_seed) + ".");
    inside.gap(8);
    callout(ui, inside, Markers::failure(), ui.theme.alert);
    if (!done)
      progress_bar(ui, inside.row(24, 8), "Marking",
                   static_cast<float>(marked) / static_cast<float>(folder.rows.size()));
    const std::optional<int> pressed =
        button_row(ui, inside, {{.label = "Export as CSV", .disabled = !done}});
    if (pressed == 0)
      host::download("marks.csv", "text/csv", sheet_csv(folder.rows, folder.first_seed));
    for (std::size_t i = 0; i < folder.rows.size(); ++i) {
      if (table_row(ui, inside, folder.rows[i], problem, i))
        app.open(hand_in_details(folder.rows[i].hand_in));
    }
  });
}

}  // namespace evodoku
