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
#include "problems/tsp.hpp"

namespace evodoku {

const ProblemKind* kind_wanting(const App& app, std::string_view start) {
  if (app.importer.reading_typed) return nullptr;
  if (contains(start, "NODE_COORD_SECTION") || contains(start, "EDGE_WEIGHT_TYPE"))
    return &tsp::kind();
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
  std::vector<std::string> warnings;
  const Result<AnyProblem> problem = kind.read(kind, keys, warnings);
  if (!problem) return problem.error();
  if (plan_being_designed(app) != nullptr) {
    design_on(app, *problem);
  } else {
    load_problem(app, *problem);
    app.run_commands();
  }
  app.tell_all(warnings);
  return std::nullopt;
}

}  // namespace evodoku
