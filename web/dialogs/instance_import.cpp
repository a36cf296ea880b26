#include "dialogs/instance_import.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/navigation.hpp"
#include "base/decode.hpp"
#include "base/packing.hpp"
#include "base/text.hpp"
#include "lab/design_parts.hpp"
#include "lab/lab_view.hpp"
#include "panels/code_editor.hpp"
#include "problem/catalogue.hpp"
#include "problems/tsp.hpp"

namespace evodoku {

namespace {

/// Such code may need its data file before it can run at all.
bool writes_a_problem(const App& app) {
  return app.at_home() && app.home().inspection.look == "code" &&
         defines_a_problem(app.home().code.text());
}

}  // namespace

const ProblemKind* kind_wanting(const App& app, std::string_view start) {
  if (app.importer.reading_typed) return nullptr;
  if (contains(start, "NODE_COORD_SECTION") || contains(start, "EDGE_WEIGHT_TYPE"))
    return &tsp::kind();
  if (writes_a_problem(app) && !is_link(start)) return *find_kind("own");
  const lab::Plan* const plan = plan_being_designed(app);
  const ProblemKind& kind =
      plan != nullptr ? plan->problem()->kind() : app.home().session.problem().kind();
  const bool on_screen = plan != nullptr || app.at_home();
  return on_screen && !is_link(start) &&
                 std::ranges::count(kind.keys, "instance", &InstanceKey::key) > 0
             ? &kind
             : nullptr;
}

Failure open_instance(App& app, const ProblemKind& kind, std::string_view bytes) {
  const Result<std::string> text = decoded_text(bytes);
  if (!text) return text.error();
  std::vector<Parameter> keys = {{"instance", pack(*text)}};
  const bool is_data = kind.name == "own";
  if (is_data) {
    const lab::Plan* const plan = plan_being_designed(app);
    const Problem& before = plan != nullptr ? *plan->problem() : app.home().session.problem();
    keys.push_back({"source", pack(writes_a_problem(app) ? app.home().code.text()
                                                         : before.own_script().source())});
  }
  std::vector<std::string> warnings;
  const Result<AnyProblem> problem = kind.read(kind, keys, warnings);
  if (!problem) return problem.error();
  if (plan_being_designed(app) != nullptr) {
    design_on(app, *problem);
  } else if (is_data && writes_a_problem(app)) {
    run_script(app, (*problem)->own_script(), *problem);
    app.run_commands();
  } else {
    load_problem(app, *problem);
    app.run_commands();
  }
  app.tell_all(warnings);
  return std::nullopt;
}

}  // namespace evodoku
