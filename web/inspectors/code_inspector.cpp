#include <algorithm>
#include <string>
#include <vector>

#include "app/shelf.hpp"
#include "base/text.hpp"
#include "embedded.hpp"
#include "inspectors/inspectors.hpp"
#include "learn/examples.hpp"
#include "panels/code_editor.hpp"
#include "platform/host.hpp"
#include "problem/catalogue.hpp"
#include "problem/scripted_settings.hpp"
#include "script/advice.hpp"
#include "script/outline.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

bool on_grids(const App& app) { return app.session().problem().genome().row != 0; }

void add_example(App& app, Part part) {
  const Examples examples = {embedded::example_grid(),        embedded::example_any(),
                             embedded::example_bits(),        embedded::example_integers(),
                             embedded::example_permutation(), embedded::example_reals()};
  CodeDraft& code = app.desk().code;
  if (mentions(code.text(), part))
    return app.tell("Your code has a " + std::string(to_string(part)) +
                    " already. Rename it to get the example beside it.");
  code.edit(with_example(code.text(), examples.of(app.session().problem().genome()), part));
  app.ui.redraw();
}

void example_menu(App& app, const Rect& anchor, bool pressed) {
  std::vector<Part> parts;
  std::vector<Option> options;
  for (const Part part : kParts) {
    if (part == Part::fitness && !on_grids(app)) continue;
    parts.push_back(part);
    options.push_back(
        {std::string(to_string(part)), std::string(signature_of(part, on_grids(app)))});
  }
  if (!app.classroom.locks("puzzle"))
    options.push_back({"A problem of your own", "GENOME and fitness, in a draft of its own."});
  float& open = app.ui.memory("code/examples");
  if (pressed) open = 1;
  const std::optional<int> picked = menu(app.ui, "Examples", anchor, open, options, std::nullopt);
  if (!picked) return;
  if (*picked < std::ssize(parts)) return add_example(app, parts[*picked]);
  std::vector<Parameter> keys = {{"problem", "own"}};
  std::vector<std::string> ignored;
  app.desk().code.start_from(std::string((*read_problem(keys, ignored))->own_script().source()));
  run_code(app);
}

/// Whether the link keeps the part's setting from becoming the script's.
bool is_locked_out(const App& app, Part part) {
  Settings locked;
  for (const Setting* const setting : app.classroom.named_settings(app.session().table())) {
    if (const Result<Assignment> change = parse_assignment(*setting, "script"))
      change->apply_to(locked);
  }
  return is_scripted(locked, part);
}

std::string parts_in_words(const App& app) {
  const Session& session = app.session();
  if (session.shows_solves_run())
    return "Solve has settings of its own, and uses none of your code. Run my code does.";
  const Script& script = session.run().spec().script;
  std::vector<std::string> used;
  std::vector<std::string> barred;
  std::vector<std::string> idle;
  const Settings settings = session.settings();
  for (const Part part : kParts) {
    if (!script.defines(part)) continue;
    (is_scripted(settings, part) ? used
     : is_locked_out(app, part)  ? barred
                                 : idle)
        .emplace_back(to_string(part));
  }
  return (used.empty() ? "" : "The settings use your " + list_in_words(used) + ". ") +
         (barred.empty() ? ""
                         : "The run leaves out your " + list_in_words(barred) +
                               ", since this link has locked that setting. ") +
         (idle.empty() ? ""
                       : "The settings leave out your " + list_in_words(idle) +
                             " until you run the code again. ") +
         (is_scripted(settings, Part::crossover)
              ? "Parents shows whether your crossover is geometric."
              : "");
}

void offer_earlier_draft(App& app, Column& column) {
  CodeDraft& code = app.desk().code;
  if (!code.earlier()) return;
  if (list_row(app.ui, column,
               {.role = "button",
                .label = "Open my draft",
                .value = "\u2192",
                .help = "This code came with the link. You changed a copy of it" +
                        age_in_words(code.earlier()->time) + "."}))
    code.take_up_earlier();
  column.gap(8);
}

/// The problem's code, unless that is what the editor has.
void problem_listing(App& app, Column& column) {
  const Script problem = app.session().problem().own_script();
  if (problem.empty() || app.desk().code_of_run() == problem.source()) return;
  float& folded = app.ui.memory("code/problem");
  bool open = folded == 0;
  folded = fold(app.ui, column, "The problem's code", open) ? 0 : 1;
  if (!open) return;
  const auto lines = static_cast<float>(std::ranges::count(problem.source(), '\n'));
  console_box(app.ui, column.row(std::min(18 * lines + 24, 330.0F), 10), "The problem",
              std::string(problem.source()));
  if (const std::string target = value_of(app.session().problem().parameters(), "target");
      !target.empty() && uses_of(problem.source(), "TARGET") > 0)
    hint(app.ui, column, "This link's target, " + target + ", takes the place of TARGET.");
}

void data_row(App& app, Column& column) {
  if (!defines_a_problem(app.desk().code.text()) || app.classroom.locks("puzzle")) return;
  const bool has_data = !value_of(app.session().problem().parameters(), "instance").empty() &&
                        !app.session().problem().own_script().empty();
  if (button_row(
          app.ui, column,
          {{.label = has_data ? "Change the data file" : "Add a data file", .id = "Data file"}}))
    host::choose_file();
  if (!has_data) return;
  const std::string data = app.session().problem().prelude_for("").data;
  hint(app.ui, column,
       "DATA is its text, which open() reads too: " +
           count_of(split(trim(data), '\n').size(), "line") + ", from " +
           quote(data.substr(0, data.find('\n'))) + ".");
  column.gap(6);
}

void reference(App& app, Column& column) {
  const Problem& problem = app.session().problem();
  const bool is_own = !problem.own_script().empty();
  std::string text =
      is_own && !app.classroom.locks("puzzle")
          ? "GENOME is (\"bits\", n), (\"integers\", n, low, high), (\"permutation\", n), "
            "(\"tour\", n) or (\"reals\", n, low, high). MINIMISE and TARGET are optional.\n" +
                std::string(
                    "draw(genome, pen) calls pen.box(left, top, width, height), pen.disc(x, y, "
                    "radius), "
                    "pen.line(x1, y1, x2, y2) and pen.text(left, top, text).\n")
          : "";
  text += "Define any of these, and the engine does the rest.";
  for (const Part part : kParts) text.append("\n").append(signature_of(part, on_grids(app)));
  text +=
      "\nIn evolve, evaluate(genome) gives the fitness and is counted, and report(population) ends "
      "a generation.\n";
  text += on_grids(app)
              ? "A grid is a list of rows of numbers. free lists the (row, column) of the cells "
                "that are not given, and UNITS those of each row, column and box."
              : "A genome is a list of numbers. You can read GENOME, MINIMISE and TARGET.";
  if (problem.kind().name == "phrase")
    text += " Gene i stands for ALPHABET[i], and a text will do for a genome.";
  if (problem.kind().name == "tsp") text += " DISTANCES[a][b] is a road's length.";
  if (problem.kind().name == "knapsack")
    text += " ITEMS lists each (value, weight), and CAPACITY is the limit.";
  hint(app.ui, column,
       text + " GENERATION counts from 0, and the dictionary STATE lasts from call to call.");
  column.gap(8);
}

}  // namespace

void code_inspector(App& app, Column& column) {
  Ui& ui = app.ui;
  Desk& desk = app.desk();
  const Run& run = app.session().run();
  const Script& script = run.spec().script;
  const bool locked = app.classroom.locks("code");
  desk.code.follow_storage();
  const bool differs = desk.shows_other_code();
  const Failure failure = script.failure() ? script.failure() : run.state().birth.failure;
  const std::string error = desk.code_error.empty() && !differs && !desk.code_of_run().empty()
                                ? failure.value_or(Error{}).message
                                : desk.code_error;

  const float top = column.y;
  const std::optional<int> pressed = button_row(
      ui, column,
      {{.label = "Run my code",
        .icon = Icon::play,
        .look = Look::primary,
        .disabled = locked,
        .key = "Ctrl+Enter"},
       {.label = "Add an example", .disabled = locked || app.classroom.locks("examples")},
       {.label = "My drafts", .look = Look::quiet, .disabled = locked}});
  if (pressed == 0) run_code(app);
  example_menu(app, {column.x, top, std::min(column.w, 340.0F), ui.control()}, pressed == 1);
  if (pressed == 2) app.open(code_drafts_dialog());
  if (!locked) offer_earlier_draft(app, column);
  code_editor(app, column, error, std::clamp(ui.screen().h - 330, 220.0F, 560.0F), locked);

  if (contains(error, "Encoding cells") && !app.classroom.locks("encoding") &&
      button_row(ui, column, {{.label = "Use the encoding cells"}}))
    app.send(command::Set{*parse_assignment(app.session().table(), "encoding", "cells")});
  data_row(app, column);
  if (differs && desk.code_of_run().empty()) {
    callout(ui, column, run.begun() ? "This run does not use your code. Press Run my code." : "",
            ui.theme.alert);
  } else if (differs) {
    hint(ui, column, "This text has not been run. The run and its link have the code as it was.");
    column.gap(4);
    if (!locked && button_row(ui, column, {{.label = "Show the code that ran"}}))
      desk.code.start_from(std::string(script.source()));
  } else if (!desk.code_of_run().empty()) {
    callout(ui, column, near_misses(script), ui.theme.alert);
    hint(ui, column, parts_in_words(app));
    column.gap(8);
  }
  printed_output(ui, column, run.output());
  problem_listing(app, column);
  reference(app, column);
  if (run.begun() && button_row(ui, column, {{.label = "Export the charts or the history"}}))
    app.sought = Sought::run_export;
  column.gap(-8);
}

}  // namespace evodoku
