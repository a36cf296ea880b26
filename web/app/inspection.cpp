#include "app/inspection.hpp"

#include <algorithm>

#include "app/app.hpp"
#include "inspect/survey.hpp"
#include "platform/host.hpp"

namespace evodoku {

std::optional<int> find_inspector(std::string_view name) {
  const auto* const found = std::ranges::find(kInspectorNames, name);
  if (found == kInspectorNames.end()) return std::nullopt;
  return static_cast<int>(found - kInspectorNames.begin());
}

bool Freshness::is_stale(const App& app, double interval) {
  const std::uint64_t work = app.session().run().work();
  const bool moved =
      work != work_ && (!app.session().wants_work() || host::now() >= time_ + interval);
  if (commands_ == app.desk().commands_run && !moved) return false;
  commands_ = app.desk().commands_run;
  work_ = work;
  time_ = host::now();
  return true;
}

bool shows_solution(const App& app) {
  return app.desk().inspection.look == "population" && app.desk().inspection.solution_shown &&
         app.desk().aids.solution() && app.session().run().population().size() > 0;
}

const std::vector<int>& cells_died_out(App& app) {
  const Run& run = app.session().run();
  Inspection& inspection = app.desk().inspection;
  if (inspection.extinct_freshness.is_stale(app, 150))
    inspection.extinct = extinct_genes(
        run, Genes(app.desk().aids.solution()->begin(), app.desk().aids.solution()->end()));
  return inspection.extinct;
}

}  // namespace evodoku
