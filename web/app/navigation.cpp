#include "app/navigation.hpp"

#include <utility>

#include "app/inspection.hpp"
#include "app/instance_shelf.hpp"
#include "app/library.hpp"
#include "base/text.hpp"
#include "formats/labels.hpp"
#include "platform/host.hpp"
#include "setter/setter.hpp"
#include "settings/short_form.hpp"

namespace evodoku {

Link first_visit(bool reduced_motion) {
  const LibraryPuzzle example = first_of_library();
  Link link(RunSpec(example.puzzle, sudoku_kind().watching_preset));
  link.spec.seed = 109;  // One that takes long enough for families to form.
  link.page = {{"title", example.name}};
  link.speed = kAutoSpeed;
  link.run = !reduced_motion;
  if (reduced_motion) link.until = 28 * link.spec.settings.population;
  return link;
}

void open_inspector(App& app, const std::string& name, std::vector<std::string>& warnings) {
  if (find_inspector(name)) {
    app.desk().inspection.look = name;
  } else if (!name.empty()) {
    warnings.push_back("There is no inspector called " + quote(name) + ".");
  }
}

void open_run(App& app, Link link, std::vector<std::string> warnings) {
  app.show_home();
  app.desk().title = as_title(value_of(link.page, "title"));
  app.desk().inspection = {.rival = value_of(link.page, "rival")};
  open_inspector(app, value_of(link.page, "inspect"), warnings);
  app.desk().code_error.clear();
  const std::optional<Brief>& brief = app.classroom.brief();
  const Script& script = link.spec.script;
  app.desk().assignment = brief ? identity_of(*brief, *link.spec.problem) : "";
  app.desk().check.reset();
  const bool starts = script.empty() || (brief && script.is_problem());
  app.desk().code.open(app.desk().name_for_code(*link.spec.problem),
                       !starts ? script.source()
                       : brief ? std::string_view(brief->starter)
                               : "");
  if (starts && !app.classroom.locks("code")) app.desk().code.take_up_earlier();
  if (const auto rival = parse_short_form(app.desk().inspection.rival, link.spec, warnings);
      !rival) {
    warnings.push_back(rival.error().message + " The link's rival was ignored.");
    app.desk().inspection.rival.clear();
  }
  app.send(command::Open{std::move(link), std::move(warnings)});
}

std::string storage_key_of(const ProblemKind& kind) { return "problem." + std::string(kind.name); }

void open_problem(App& app, const ProblemKind& kind) {
  app.show_home();
  if (kind.name == app.session().problem().kind().name) return;
  app.wants_history_entry = true;
  app.home().board_summoned = true;
  std::vector<std::string> ignored;
  if (Result<Link> left = parse_link(host::recall(storage_key_of(kind)), ignored);
      left && left->spec.problem->kind().name == kind.name)
    return open_run(app, std::move(*left));
  std::vector<Parameter> none;
  const bool is_sudoku = &kind == &sudoku_kind();
  const AnyProblem problem = is_sudoku ? app.home().puzzle() : *kind.read(kind, none, ignored);
  Link link(RunSpec(problem, problem->kind().watching_preset));
  if (is_sudoku) link.page = {{"title", app.home().puzzle_title}};
  if (!link.spec.script.empty()) link.page = {{"inspect", "code"}};
  link.run = !app.ui.reduced_motion();
  link.speed = kAutoSpeed;
  open_run(app, std::move(link));
}

void load_problem(App& app, const AnyProblem& problem) {
  app.show_home();
  const bool plays = app.session().is_playing() || app.session().run().stopped() ||
                     &problem->kind() != &app.session().problem().kind();
  app.wants_history_entry = true;
  if (&problem->kind() != &app.session().problem().kind()) app.home().inspection = {};
  app.home().title.clear();
  keep_instance(app, *problem);
  app.send(command::Load{problem});
  if (plays) app.send(command::Watch{});
}

void open_breeding(App& app, const setter::Order& order) {
  RunSpec spec(*setter::problem_for(order));
  spec.seed = another_seed(app.home().session.run().spec().seed);
  open_breeding(app, std::move(spec));
}

void open_breeding(App& app, RunSpec spec) {
  // A trial for the nearest shape has had only a part of it.
  spec.settings.max_evaluations = spec.preset_values().max_evaluations;
  Link link(std::move(spec));
  link.run = true;
  if (!app.ui.reduced_motion()) link.speed = kBreedingSpeed;
  app.close_dialogs();
  app.wants_history_entry = true;
  app.home().board_summoned = true;
  open_run(app, std::move(link));
}

Link current_link(const Desk& desk) {
  Link link = desk.session.link();
  const Inspection& inspection = desk.inspection;
  if (!desk.title.empty()) link.page.push_back({"title", desk.title});
  if (inspection.look != "progress") link.page.push_back({"inspect", inspection.look});
  if (inspection.look == "race" && !inspection.rival.empty())
    link.page.push_back({"rival", inspection.rival});
  return link;
}

std::string home_link(const App& app) {
  return write_link(current_link(app.home())) + app.classroom.link_suffix();
}

std::uint64_t another_seed(std::uint64_t current) {
  const std::uint64_t seed =
      1 + mix_bits(static_cast<std::uint64_t>(host::now() * 1000) + current) % 99'999;
  return seed == current ? seed + 1 : seed;
}

}  // namespace evodoku
