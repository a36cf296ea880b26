#include "course/coursework.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/packing.hpp"
#include "base/text.hpp"
#include "problem/catalogue.hpp"
#include "problem/scripted_settings.hpp"
#include "script/advice.hpp"
#include "script/outline.hpp"

namespace evodoku {

Result<Coursework> parse_coursework(std::string_view link, std::vector<std::string>& warnings) {
  Result<std::vector<Parameter>> parameters = parse_fragment(link);
  if (!parameters) return parameters.error();
  if (const std::string view = value_of(*parameters, "view"); !view.empty() && view != "evolve")
    return Error{"The link leads to the view " + quote(view) + ", and not to a run."};
  Result<Classroom> classroom = Classroom::take_from(*parameters, warnings);
  if (!classroom) return classroom.error();
  Result<Link> run = parse_link(std::move(*parameters), warnings);
  if (!run) return run.error();
  // Solve's run is only the way to the answer.
  return Coursework{run->watch && contains(link, "watch") ? *run->watch : run->spec,
                    value_of(run->page, "title"), std::move(*classroom)};
}

Result<Coursework> parse_assignment_link(std::string_view link) {
  if (!is_link(link))
    return Error{"An assignment is a link, such as Coursework in the page gives."};
  std::vector<std::string> warnings;
  Result<Coursework> work = parse_coursework(link, warnings);
  if (!work) return work;
  if (!warnings.empty()) return Error{warnings[0]};
  if (!work->classroom.brief())
    return Error{
        "The link is a run, but no assignment: it has no task. Set one under Coursework in the "
        "page."};
  return work;
}

std::string write_coursework(const Coursework& work) {
  Link link(work.spec);
  if (!work.title.empty()) link.page.push_back({"title", work.title});
  const std::optional<Brief>& brief = work.classroom.brief();
  if (brief && !(brief->parts.empty() && brief->starter.empty()))
    link.page.push_back({"inspect", "code"});
  return write_link(link) + work.classroom.link_suffix();
}

std::string without_parts(std::string_view source) {
  const std::vector<Statement> all = outline_of(source);
  std::vector<bool> goes(all.size());
  const auto text_of = [&](bool gone) {
    std::string text;
    for (std::size_t i = 0; i < all.size(); ++i) text += goes[i] == gone ? all[i].text : "";
    return text;
  };
  const auto is_part = [](std::string_view name) {
    return name != "fitness" &&
           std::ranges::count(kParts, name, [](Part each) { return to_string(each); }) > 0;
  };
  for (bool changed = true; std::exchange(changed, false);) {
    const std::string kept = text_of(false);
    const std::string gone = text_of(true);
    for (std::size_t i = 0; i < all.size(); ++i) {
      const std::string_view name = all[i].name;
      if (goes[i] || name.empty() || uses_of(kept, name) > uses_of(all[i].text, name)) continue;
      const bool is_the_problems = contains(" GENOME MINIMISE MINIMIZE TARGET fitness draw ",
                                            std::string(" ").append(name).append(" "));

      goes[i] = !is_the_problems && (is_part(name) || uses_of(gone, name) > 0);
      changed = changed || goes[i];
    }
  }
  return std::string(trim(text_of(false))) + "\n";
}

std::string stubs_for(const std::vector<Part>& parts, const Problem& problem) {
  std::string text = parts.empty() ? "" : "import random\n";
  for (const Part part : parts) {
    const std::string_view signature = signature_of(part, problem.genome().row != 0);
    text.append("\n\ndef ")
        .append(signature.substr(0, signature.find(')') + 1))
        .append(":\n    # It");
    text.append(signature.substr(signature.find(')') + 1)).append("\n    pass\n");
  }
  return text;
}

Result<Coursework> coursework_from(const RunSpec& run) {
  if (!run.problem->kind().no_scripts.empty())
    return Error{"An assignment needs a grid of up to 25x25."};
  Coursework work = {run};
  if (const Script own = run.problem->own_script(); !own.empty()) {
    std::vector<Parameter> keys = run.problem->parameters();
    keys.push_back({"source", pack(without_parts(own.source()))});
    std::vector<std::string> ignored;
    const Result<AnyProblem> problem = read_problem(keys, ignored);
    if (!problem)
      return Error{"The problem does not stand without your GA. " + problem.error().message};
    work.spec.problem = *problem;
  }
  Brief brief;
  std::ranges::copy_if(kParts, std::back_inserter(brief.parts),
                       [&](Part part) { return is_scripted(run.settings, part); });
  brief.starter = stubs_for(brief.parts, *run.problem);
  if (!run.problem->objective().target) brief.needed = 0;
  work.spec.edits.clear();
  work.spec.script = work.spec.problem->own_script();
  use_script(work.spec.settings, Script(), run.preset_values());
  work.spec.settings.max_evaluations = brief.budget;
  work.classroom.set_access("puzzle", Classroom::Access::locked);
  work.classroom.set_access("solve", Classroom::Access::hidden);
  if (!brief.parts.empty()) {
    work.classroom.set_access("settings", Classroom::Access::locked);
    work.classroom.set_access("examples", Classroom::Access::hidden);
  }
  work.classroom.set_brief(std::move(brief));
  return work;
}

Coursework with_code(Coursework work, std::string_view code) {
  RunSpec& spec = work.spec;
  const Settings before = spec.settings;
  spec.script = spec.problem->script_of(code);
  use_script(spec.settings, spec.script, spec.preset_values());
  for (const Setting* const setting : work.classroom.named_settings(spec.table()))
    setting->set(spec.settings, setting->get(before));
  return work;
}

std::string hand_in_text(const Coursework& work, std::string_view page_address) {
  const Script& script = work.spec.script;
  return std::string(kHandInHeading) + "\n\n" + std::string(page_address) + write_coursework(work) +
         "\n\nThe link above holds all that is marked. What follows is a copy, to read.\n\nName: " +
         work.classroom.student + "\nAssignment: " + work.title + "\n\n" + work.classroom.answers +
         "\n\n" + std::string(script.is_problem() ? "" : script.source());
}

}  // namespace evodoku
