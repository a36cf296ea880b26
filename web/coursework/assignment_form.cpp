#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/navigation.hpp"
#include "app/pacer.hpp"
#include "base/text.hpp"
#include "coursework/class_options.hpp"
#include "coursework/coursework_view.hpp"
#include "coursework/task_card.hpp"
#include "panels/prompt_dialog.hpp"
#include "progress/narration.hpp"
#include "settings/request.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void change_brief(App& app, CourseworkView& view, const std::function<void(Brief&)>& change) {
  Coursework& work = view.folder->assignment;
  Brief brief = *work.classroom.brief();
  change(brief);
  work.spec.settings.max_evaluations = brief.budget;
  work.classroom.set_brief(std::move(brief));
  view.save(app);
}

/// What is too long for a link is not taken.
bool fits(App& app, const std::string& text, std::size_t longest) {
  if (text.size() > longest)
    app.tell("That is too long for a link: the limit is " + count_of(longest, "byte") + ".", true);
  return text.size() <= longest;
}

void task_fields(App& app, CourseworkView& view, Column& column) {
  Ui& ui = app.ui;
  Coursework& work = view.folder->assignment;
  heading(ui, column.row(24, 6), "The task", Type::heading);
  if (std::string title = work.title;
      text_field(ui, column.row(44, 8), "Title", title, FieldKind::line, "A title") &&
      fits(app, title, 200)) {
    work.title = title;
    view.save(app);
  }
  std::string task = work.classroom.brief()->task;
  if (text_field(ui, column.row(220, 8), "Task", task, FieldKind::lines,
                 "What to do, and any questions to answer") &&
      fits(app, task, Brief::kLongestText))
    change_brief(app, view, [&](Brief& brief) { brief.task = task; });
}

void code_fields(App& app, CourseworkView& view, Column& column) {
  Ui& ui = app.ui;
  const Brief now = *view.folder->assignment.classroom.brief();
  const Problem& problem = *view.folder->assignment.spec.problem;
  heading(ui, column.row(24, 6), "Students write", Type::heading);
  std::vector<Button> buttons;
  buttons.reserve(kParts.size());
  for (const Part part : kParts)
    buttons.push_back(tick(std::string(to_string(part)), now.asks_for(part)));
  if (const std::optional<int> pressed = button_row(ui, column, buttons)) {
    change_brief(app, view, [&](Brief& brief) {
      const bool untouched = brief.starter == stubs_for(brief.parts, problem);
      if (std::erase(brief.parts, kParts[*pressed]) == 0) brief.parts.push_back(kParts[*pressed]);
      std::ranges::sort(brief.parts);
      if (untouched) brief.starter = stubs_for(brief.parts, problem);
    });
    ++view.starter_edition;
    return;
  }
  hint(ui, column, "A hand-in must have the ticked functions. They start from this code:");
  column.gap(6);
  std::string starter = now.starter;
  if (code_field(ui, column.row(240, 8), "Starter code", starter, view.starter_edition, 0, false) &&
      fits(app, starter, Script::kLongest))
    change_brief(app, view, [&](Brief& brief) { brief.starter = starter; });
}

void run_fields(App& app, CourseworkView& view, Column& column) {
  Ui& ui = app.ui;
  Coursework& work = view.folder->assignment;
  const Problem& problem = *work.spec.problem;
  heading(ui, column.row(24, 6), "The run", Type::heading);
  paragraph(ui, column,
            problem.title() + ", " + problem.details() + ". " +
                std::string(work.spec.preset->label) + " preset. " +
                changes_in_words(work.spec, 0));
  column.gap(8);
  if (const Script own = problem.own_script(); !own.empty()) {
    hint(ui, column, "Students see this code of the problem. Your own GA has been left out of it.");
    column.gap(6);
    console_box(ui, column.row(170, 8), "The problem", std::string(own.source()));
  }
  const std::optional<int> pressed =
      button_row(ui, column, {{.label = "Open it in Evolve"}, {.label = "Use Evolve's run"}});
  if (pressed == 0) {
    app.wants_history_entry = true;
    ui.defer([&app, link = Link(work.spec)] { open_run(app, link); });
  }
  if (pressed != 1) return;
  const Result<Coursework> fresh = coursework_from(app.home().session.fresh_spec());
  if (!fresh) return app.tell(fresh.error().message, true);
  work.spec = fresh->spec;
  change_brief(app, view, [](Brief& /*brief*/) {});
}

void typed_row(App& app, Column& column, const std::string& label, const std::string& help,
               const std::string& value,
               const std::function<Failure(App&, CourseworkView&, std::string_view)>& accept) {
  if (value_button(app.ui, labelled_row(app.ui, column, label, false), "Type " + label, value)) {
    app.open(prompt_dialog(
        label, help, value,
        [accept](App& later, std::string_view text) -> Failure {
          auto& view = later.find_view<CourseworkView>();
          return view.folder ? accept(later, view, text) : Error{"That assignment is gone."};
        },
        label == "Target" ? FieldKind::line : FieldKind::number));
  }
  column.gap(6);
}

void count_row(App& app, Column& column, const std::string& label, const std::string& help,
               std::uint64_t value, std::uint64_t least, std::uint64_t most,
               void (*set)(Brief&, std::uint64_t)) {
  typed_row(app, column, label, help, with_commas(value),
            [=](App& later, CourseworkView& view, std::string_view text) -> Failure {
              const std::optional<std::uint64_t> number = parse_count(text);
              if (!number || *number < least || *number > most)
                return Error{"It must be a whole number from " + with_commas(least) + " to " +
                             with_commas(most) + ", not " + quote(text) + "."};
              change_brief(later, view, [&](Brief& brief) { set(brief, *number); });
              return std::nullopt;
            });
}

Failure set_target(App& app, CourseworkView& view, std::string_view text) {
  RunSpec& spec = view.folder->assignment.spec;
  std::vector<Parameter> keys = {{"target", text.empty() ? "none" : std::string(text)}};
  std::vector<std::string> ignored;
  const Result<AnyProblem> problem = with_instance_keys(spec.problem, keys, ignored);
  if (!problem) return problem.error();
  const bool gains = !spec.problem->objective().target && (*problem)->objective().target;
  spec.problem = *problem;
  spec.script = spec.problem->own_script();
  change_brief(app, view, [&](Brief& brief) {
    brief.needed = gains ? (7 * brief.seeds + 9) / 10 : brief.needed;
  });
  return std::nullopt;
}

void criterion_fields(App& app, CourseworkView& view, Column& column) {
  Ui& ui = app.ui;
  const Brief& brief = *view.folder->assignment.classroom.brief();
  const Problem& problem = *view.folder->assignment.spec.problem;
  const std::optional<double> target = problem.objective().target;
  heading(ui, column.row(24, 6), "What passes", Type::heading);
  if (!problem.objective().target_is_best)
    typed_row(app, column, "Target",
              "The " + std::string(problem.objective().name) +
                  " to reach. With none, hand-ins are run but not judged.",
              target ? format_exact(*target) : "none", set_target);
  count_row(app, column, "Evaluations",
            "The budget of each seed. A move of local search counts too.", brief.budget, 1,
            Brief::kLargestBudget, [](Brief& own, std::uint64_t value) { own.budget = value; });
  if (target)
    count_row(app, column, "Seeds needed",
              "So many must reach the target. With 0, hand-ins are run but not judged.",
              brief.needed, 0, brief.seeds,
              [](Brief& own, std::uint64_t value) { own.needed = static_cast<int>(value); });
  count_row(app, column, "Seeds tried", "More make the verdict surer, and marking slower.",
            brief.seeds, 1, Brief::kMostSeeds, [](Brief& own, std::uint64_t value) {
              own.seeds = static_cast<int>(value);
              own.needed = std::min(own.needed, own.seeds);
            });
  hint(ui, column, criterion_in_words(brief, problem));
}

void answer_fields(App& app, CourseworkView& view, Column& column) {
  Ui& ui = app.ui;
  Folder& folder = *view.folder;
  heading(ui, column.row(24, 2), "Your answer", Type::heading);
  hint(ui, column, "To try what passes. It stays in this browser, and is in no link.");
  column.gap(6);
  if (std::string answer = folder.answer;
      code_field(ui, column.row(200, 8), "Your answer", answer, view.starter_edition, 0, false) &&
      fits(app, answer, Script::kLongest)) {
    folder.answer = answer;
    view.save(app);
  }
  const std::string state = write_coursework(folder.assignment) + folder.answer;
  if (view.trial && view.trial->first != state) view.trial.reset();
  const bool trying = view.trial && !view.trial->second.finished();
  if (button_row(
          ui, column,
          {{.label = trying ? "Stop checking" : "Check my answer", .id = "Check my answer"}})) {
    view.trial.reset();
    if (!trying)
      view.trial.emplace(
          state, Marking(folder.assignment,
                         write_coursework(with_code(folder.assignment, printable(folder.answer))),
                         folder.first_seed));
  }
  if (!view.trial) return;
  Marking& marking = view.trial->second;
  for (FrameBudget budget(30); marking.advance() && budget.take_slice();) ui.redraw();
  if (!marking.finished()) ui.redraw();
  show_marking(app, column, marking, folder.assignment);
}

void link_card(App& app, CourseworkView& view, Column& column) {
  Ui& ui = app.ui;
  const Coursework& work = view.folder->assignment;
  const std::string link = write_coursework(work);
  heading(ui, column.row(24, 6), "The link for students", Type::heading);
  if (trim(work.classroom.brief()->task).empty())
    callout(ui, column, "It has no task yet.", ui.theme.alert);
  view.offer.draw(app, column, link, "");
  if (button_row(ui, column, {{.label = "Try it as a student"}})) open_beside(app, link);
  hint(ui, column, "Any change here makes another link. Mark against the one that you sent out.");
}

}  // namespace

void assignment_form(App& app, CourseworkView& view, Column& column) {
  Ui& ui = app.ui;
  const auto section = [&](Column& side, std::string_view name,
                           void (*fields)(App&, CourseworkView&, Column&)) {
    card(ui, side, name, [&](Column& inside) { fields(app, view, inside); });
  };
  if (!view.folder->rows.empty()) {
    callout(ui, column, "It has hand-ins, so it stays as it was set.", ui.theme.accent);
    if (button_row(ui, column, {{.label = "Change a copy"}}))
      ui.defer(
          [&app, &view] { view.begin(app, view.folder->assignment, false, view.folder->answer); });
    card(ui, column, "task", [&](Column& inside) {
      paragraph(ui, inside, view.folder->assignment.classroom.brief()->task);
    });
    return section(column, "link", link_card);
  }
  const bool wide = column.w >= 880;
  Column first = wide ? Column::in(column.row(0).part(0, 2, 12)) : column;
  section(first, "task", task_fields);
  section(first, "code", code_fields);
  section(first, "run", run_fields);
  Column second = wide ? Column::in(column.row(0).part(1, 2, 12)) : first;
  section(second, "criterion", criterion_fields);
  section(second, "answer", answer_fields);
  section(second, "link", link_card);
  card(ui, second, "options", [&](Column& inside) {
    Coursework& work = view.folder->assignment;
    if (class_options(ui, inside, work.classroom, work.spec)) view.save(app);
  });
  column.y = std::max(first.y, second.y);
}

}  // namespace evodoku
