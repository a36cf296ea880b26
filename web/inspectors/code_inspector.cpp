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
#include "problem/scripted_settings.hpp"
#include "script/advice.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

void run_code(App& app) {
  Desk& desk = app.desk();
  const Script script(desk.code.text());
  // An empty editor gives all parts back to the engine.
  desk.code_error = script.empty() ? "" : script.objection().value_or(Error{}).message;
  if (!desk.code_error.empty()) return host::announce(desk.code_error);
  desk.code.mark_as_run(desk.title, script.source());
  app.wants_history_entry |= script != app.session().run().spec().script;
  app.send(command::UseScript{script, app.classroom.locks("preset"),
                              app.classroom.named_settings(app.session().table())});
}

void example_menu(App& app, const Rect& anchor, bool pressed) {
  CodeDraft& code = app.desk().code;
  std::vector<Option> options;
  options.reserve(kParts.size());
  for (const Part part : kParts)
    options.push_back({std::string(to_string(part)), std::string(signature_of(part))});
  float& open = app.ui.memory("code/examples");
  if (pressed) open = 1;
  const std::optional<int> picked = menu(app.ui, "Examples", anchor, open, options, std::nullopt);
  if (!picked) return;
  if (mentions(code.text(), kParts[*picked])) {
    app.tell("Your code has a " + options[*picked].label +
             " already. Rename it to get the example beside it.");
  } else {
    code.edit(with_example(code.text(), embedded::examples(), kParts[*picked]));
    app.ui.redraw();
  }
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

/// What the run shows about the code that the student may not have noticed.
std::string doubts_about(const Session& session) {
  const std::span<const Sample> samples = session.history().samples();
  const bool misleads = session.run().settings().fitness == "script" && samples.size() > 10 &&
                        samples.back().best > samples.front().best &&
                        samples.back().flaws[0] > samples.front().flaws[0];
  return near_misses(session.run().spec().script) +
         (misleads ? " Your fitness has risen, and so have the clashes. Higher must be better: "
                     "negate a count of faults."
                   : "");
}

void reference(Ui& ui, Column& column) {
  std::string text = "Define any of these, and the engine does the rest.";
  for (const Part part : kParts) text.append("\n").append(signature_of(part));
  hint(ui, column,
       text +
           "\nA grid is a list of rows of numbers, and free lists the (row, column) of the cells "
           "that are not given.");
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
  const std::string error =
      desk.code_error.empty() && !differs ? failure.value_or(Error{}).message : desk.code_error;

  const float top = column.y;
  const std::optional<int> pressed =
      button_row(ui, column,
                 {{.label = "Run my code",
                   .icon = Icon::play,
                   .look = Look::primary,
                   .disabled = locked,
                   .key = "Ctrl+Enter"},
                  {.label = "Add an example", .disabled = locked},
                  {.label = "My drafts", .look = Look::quiet, .disabled = locked}});
  if (pressed == 0) run_code(app);
  example_menu(app, {column.x, top, std::min(column.w, 340.0F), ui.control()}, pressed == 1);
  if (pressed == 2) app.open(code_drafts_dialog());
  if (!locked) offer_earlier_draft(app, column);
  code_editor(app, column, error, std::clamp(ui.screen().h - 400, 220.0F, 560.0F), locked);

  if (contains(error, "Encoding cells") && !app.classroom.locks("encoding") &&
      button_row(ui, column, {{.label = "Use the encoding cells"}}))
    app.send(command::Set{*parse_assignment(app.session().table(), "encoding", "cells")});
  if (differs && script.empty()) {
    callout(ui, column, run.begun() ? "This run does not use your code. Press Run my code." : "",
            ui.theme.alert);
  } else if (differs) {
    hint(ui, column, "This text has not been run. The run and its link have the code as it was.");
    column.gap(4);
    if (!locked && button_row(ui, column, {{.label = "Show the code that ran"}}))
      desk.code.start_from(std::string(script.source()));
  } else if (!script.empty()) {
    callout(ui, column, trim(doubts_about(app.session())), ui.theme.alert);
    hint(ui, column, parts_in_words(app));
    column.gap(8);
  }
  printed_output(ui, column, run.output());
  reference(ui, column);
  if (run.begun() && button_row(ui, column, {{.label = "Export the charts or the history"}}))
    app.wants_run_export = true;
  column.gap(-8);
}

}  // namespace evodoku
