#include <algorithm>
#include <utility>

#include "app/library.hpp"
#include "app/preferences.hpp"
#include "base/text.hpp"
#include "grids/input.hpp"
#include "lab/design_parts.hpp"
#include "lab/lab_view.hpp"
#include "lab/plan_link.hpp"
#include "panels/instance_form.hpp"
#include "panels/notice.hpp"
#include "panels/prompt_dialog.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

bool has_puzzle(const lab::Plan& plan, const Puzzle& puzzle) {
  return std::ranges::any_of(plan.instances, [&](const lab::Instance& each) {
    const Puzzle* const own = puzzle_in(*each.problem);
    return own != nullptr && own->givens() == puzzle.givens() && own->shape() == puzzle.shape() &&
           own->rules() == puzzle.rules();
  });
}

void take_puzzles(lab::Plan& plan, const std::vector<lab::Instance>& puzzles) {
  for (const auto& [name, puzzle] : puzzles) {
    if (!has_puzzle(plan, *puzzle_in(*puzzle))) lab::add_instance(plan, name, puzzle);
  }
}

/// Whether the page could offer each of the plan's puzzles again, so that none would be lost.
bool has_only_ours(const App& app, lab::Plan plan) {
  const auto take_out = [&](const Puzzle& puzzle) {
    std::erase_if(plan.instances, [&](const auto& each) {
      return puzzle_in(*each.problem)->givens() == puzzle.givens();
    });
  };
  take_out(app.desk().puzzle());
  for (const lab::Instance& each : lab::standard_puzzles()) take_out(*puzzle_in(*each.problem));
  for (const LibraryPuzzle& each : library()) take_out(each.puzzle);
  return plan.instances.empty();
}

/// Puzzles of another size cannot join the others, so they replace them where that loses nothing.
void join_puzzles(const App& app, lab::Plan& plan, const std::vector<lab::Instance>& puzzles) {
  const AnyProblem before = plan.problem();
  if (!plan.has_puzzles() ||
      (puzzles[0].problem->size() != before->size() && has_only_ours(app, plan)))
    plan.instances.clear();
  take_puzzles(plan, puzzles);
  lab::refit_preset(plan, before);
}

/// Its text is that of the Puzzle dialog, and is read and kept in the same way.
bool paste_dialog(App& app) {
  Ui& ui = app.ui;
  return dialog(ui, "Your puzzles", 540, [&](Column& column) {
    std::string text = app.importer.typed;
    if (text_field(ui, column.row(160, 8), "Puzzles as text", text, FieldKind::lines,
                   "One or several, in any usual form"))
      keep_pasted(app, text);
    hint(ui, column, "To name a puzzle, end its line with # and the name.");
    column.gap(8);
    show_notice(app, column);
    if (!button_row(ui, column,
                    {{.label = "Add",
                      .look = Look::primary,
                      .disabled = trim(text).empty(),
                      .key = "Ctrl+Enter"}}))
      return;
    app.importer.reading_typed = true;
    host::import_text(text);
  });
}

Dialog rename_dialog(const std::string& name) {
  return prompt_dialog(
      "Name", "It heads the tables and the charts.", name,
      [name](App& app, std::string_view text) -> Failure {
        std::vector<lab::Instance>& puzzles = lab_state(app).draft->plan.instances;
        const std::string wanted = lab::clean_name(text);
        if (wanted.empty()) return Error{"Give it a name."};
        if (wanted != name && std::ranges::count(puzzles, wanted, &lab::Instance::name) > 0)
          return Error{"Another puzzle is called " + quote(wanted) + "."};
        for (lab::Instance& each : puzzles) each.name = each.name == name ? wanted : each.name;
        return std::nullopt;
      },
      FieldKind::line);
}

/// The instance in Evolve stands for its kind.
void problem_menu(App& app, Column& column, const lab::Plan& plan) {
  std::vector<Option> options;
  int current = 0;
  for (const ProblemKind* const kind : problem_kinds()) {
    if (kind->name == plan.problem()->kind().name) current = static_cast<int>(options.size());
    options.push_back({std::string(kind->label), std::string(kind->help)});
  }
  const std::optional<int> picked = select(app.ui, labelled_row(app.ui, column, "Problem", false),
                                           "Problem", std::move(options), current);
  column.gap(8);
  if (picked.value_or(current) == current) return;
  const ProblemKind& kind = *problem_kinds()[*picked];
  const AnyProblem& own = app.session().run().spec().problem;
  std::vector<Parameter> none;
  std::vector<std::string> ignored;
  design_on(app, is_puzzle(kind)                 ? lab::standard_puzzles()[0].problem
                 : own->kind().name == kind.name ? own
                                                 : *kind.read(kind, none, ignored));
}

void puzzle_menu(App& app, Column& column, lab::Plan& plan) {
  std::vector<Option> options = {{"Paste or type", "Your own, one or several"},
                                 {"From a file", "Your own, up to 50"}};
  const auto offer = [&](const std::string& name, const std::string& help, int size) {
    options.push_back({name, size_in_words(size) + ", " + help});
  };
  offer("The puzzle in Evolve", "as it is now", app.desk().puzzle().size());
  offer("The standard five", "three easy, a medium and a hard", 9);
  for (const LibraryPuzzle& each : library()) offer(each.name, each.grade, each.puzzle.size());
  const std::optional<int> picked = menu_button(app.ui, column, "Add puzzles", std::move(options));
  if (picked == 0) app.open(paste_dialog);
  if (picked == 1) host::choose_file();
  if (picked == 2 && takes_evolves_puzzle(app))
    join_puzzles(app, plan, {{app.desk().puzzle_title, app.desk().puzzle()}});
  if (picked == 3) join_puzzles(app, plan, lab::standard_puzzles());
  if (picked >= 4)
    join_puzzles(app, plan, {{library()[*picked - 4].name, library()[*picked - 4].puzzle}});
}

}  // namespace

bool takes_evolves_puzzle(App& app) {
  const Failure doubt = lab::check_rules_read(*problem_of(app.desk().puzzle()));
  if (doubt) app.tell("The Lab cannot use the puzzle in Evolve. " + doubt->message, true);
  return !doubt;
}

const lab::Plan* plan_being_designed(const App& app) {
  auto& view = app.find_view<LabView>();
  return &app.view() == &view && view.state.screen == LabScreen::design ? &view.state.draft->plan
                                                                        : nullptr;
}

void design_on(App& app, const AnyProblem& problem) {
  PlanDraft& draft = *lab_state(app).draft;
  const AnyProblem before = draft.plan.problem();
  // What the plan compares does not carry over to another kind of problem, so it stays behind as a
  // draft.
  if (before->kind().name != problem->kind().name || &before->table() != &problem->table()) {
    lab::Plan fresh = draft.plan;
    fresh.instances.clear();
    lab::add_instance(fresh, "", problem);
    if (is_puzzle(problem->kind())) fresh.instances = lab::standard_puzzles();
    lab::refit_preset(fresh, before);
    app.wants_history_entry = true;
    app.ui.defer([&app, fresh] { lab_state(app).draft.emplace(fresh); });
    return app.ui.redraw();
  }
  draft.plan.instances.clear();
  lab::add_instance(draft.plan, "", problem);
  lab::refit_preset(draft.plan, before);
}

bool designer_takes(App& app, const Collection& puzzles) {
  // A link to another view, or to another plan, leads there.
  return plan_being_designed(app) != nullptr && !contains(puzzles.at(0).link, "problem=") &&
         (!contains(puzzles.at(0).link, "view=") || contains(puzzles.at(0).link, "view=play"));
}

Failure add_own_puzzles(App& app, const Collection& collection, const std::string& name) {
  lab::Plan plan = lab_state(app).draft->plan;
  const auto too_many = [](std::size_t count) {
    return Error{"That would make " + count_of(count, "puzzle") + "; the limit is " +
                 with_commas(lab::kMostInstances) + "."};
  };
  if (collection.size() > lab::kMostInstances) return too_many(collection.size());
  std::vector<lab::Instance> puzzles;
  std::vector<std::string> warnings;
  for (std::size_t i = 0; i < collection.size(); ++i) {
    const Reading reading = collection.at(i);
    const Result<Link> link = link_for(reading, warnings);
    if (const Failure failure = link ? lab::check_rules_read(*link->spec.problem) : link.error())
      return Error{(reading.line > 1 ? "Line " + with_commas(reading.line) + ": " : "") +
                   failure->message};
    const std::string title = reading.title.empty() ? value_of(link->page, "title") : reading.title;
    const bool numbered = collection.size() > 1 && !name.empty();
    puzzles.push_back({!title.empty() ? title
                       : numbered     ? name + " " + std::to_string(i + 1)
                                      : name,
                       link->spec.problem});
  }
  const auto fresh = std::ranges::count_if(
      puzzles, [&](const auto& each) { return !has_puzzle(plan, *puzzle_in(*each.problem)); });
  join_puzzles(app, plan, puzzles);
  if (plan.instances.size() > lab::kMostInstances) return too_many(plan.instances.size());
  if (Failure failure = check_link_size(lab::write_plan_link(plan, false))) return failure;
  if (!lab_state(app).draft->plan.has_puzzles()) lab_state(app).draft->typed.clear();
  lab_state(app).draft->plan = std::move(plan);
  app.tell(fresh == 0 ? "The plan has that already."
                      : "Added " + count_of(fresh, "puzzle") + " to the plan.");
  app.tell_all(warnings);
  return std::nullopt;
}

void puzzles_card(App& app, Column& column, lab::Plan& plan) {
  Ui& ui = app.ui;
  heading(ui, column.row(24, 4), plan.has_puzzles() ? "Puzzles" : "Problem", Type::heading);
  if (app.classroom.locks("puzzle") && !plan.has_puzzles())
    return paragraph(ui, column, plan.instances[0].name);
  if (!app.classroom.locks("puzzle")) problem_menu(app, column, plan);
  if (!plan.has_puzzles()) return instance_form(app, column, AnyProblem(plan.problem()), design_on);
  for (std::size_t i = 0; i < plan.instances.size(); ++i) {
    const auto& [name, puzzle] = plan.instances[i];
    if (app.classroom.locks("puzzle")) {
      paragraph(ui, column, name);
      continue;
    }
    if (button(ui, {column.x - 8, column.y, ui.control(), ui.control()},
               {.label = "Rename " + name,
                .icon = Icon::pencil,
                .look = Look::quiet,
                .icon_only = true}))
      app.open(rename_dialog(name));
    Column rest = {column.x + ui.control() - 4, column.y, column.w - ui.control() + 4};
    const bool removed = removable_row(ui, rest, name,
                                       size_in_words(puzzle_in(*puzzle)->size()) + ", " +
                                           count_of(puzzle_in(*puzzle)->given_count(), "given"));
    column.y = rest.y;
    if (!removed) continue;
    const AnyProblem before = plan.problem();
    plan.instances.erase(plan.instances.begin() + static_cast<std::ptrdiff_t>(i));
    lab::refit_preset(plan, before);
  }
  column.gap(6);
  if (!app.classroom.locks("puzzle")) puzzle_menu(app, column, plan);
  column.gap(-8);
}

}  // namespace evodoku
