#include "lab/reopening.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "lab/builtins.hpp"
#include "lab/plan_link.hpp"

namespace evodoku::lab {
namespace {

using Cell = RunsFile::Cell;

template <typename Named>
int place_of(const std::vector<Named>& items, const std::string& name) {
  return static_cast<int>(std::ranges::find(items, name, &Named::name) - items.begin());
}

/// The first thing but the seed in which a row's run is not the plan's. Empty if there is none.
std::string difference_of(RunSpec found, const RunSpec& planned) {
  found.seed = planned.seed;
  if (write_link(Link(found)) == write_link(Link(planned))) return "";
  if (found.problem != planned.problem)
    return is_puzzle(found.problem->kind()) ? "another puzzle"
                                            : "another problem, instance or target";
  for (const Setting& setting : planned.table()) {
    const std::string value = value_text(setting, found.settings);
    const std::string wanted = value_text(setting, planned.settings);
    if (setting.applies(found.settings) && value != wanted)
      return std::string(is_plannable(setting) ? setting.key : "budget")
          .append(" " + value)
          .append(", where the plan has " + wanted);
  }
  return found.script != planned.script ? "other code" : "another preset";
}

/// Finds each row's trial in a plan.
class Matcher {
 public:
  Matcher(const Experiment& experiment, const RunsFile& file)
      : experiment_(experiment), file_(file) {}

  /// By its number, since a spreadsheet may garble names, and else by those.
  Result<int> index_of(const RunsFile::Row& row) {
    const Cell& cell = file_.cells[row.cell];
    const Plan& plan = experiment_.plan();
    if (row.seed < plan.seed || row.seed - plan.seed >= plan.runs)
      return misfit(row, "seed " + std::to_string(row.seed) + ", which the plan lacks");
    const int run = static_cast<int>(row.seed - plan.seed);

    Place place = experiment_.place_of(static_cast<int>((row.number - 1) % kMostTrials));
    if (place.run != run || !difference_at(row.cell, place).empty()) {
      // Alone, a configuration is named after its preset, whose label may change.
      place = {experiment_.configuration_count() == 1
                   ? 0
                   : place_of(experiment_.configurations(), cell.configuration),
               place_of(plan.instances, cell.instance), run};
    }
    if (place.configuration == experiment_.configuration_count())
      return misfit(row,
                    "the configuration " + quote(cell.configuration) + ", which the plan lacks");
    if (place.instance == experiment_.instance_count())
      return misfit(row, "the puzzle " + quote(cell.instance) + ", which the plan lacks");
    const std::string& difference = difference_at(row.cell, place);
    if (!difference.empty()) return misfit(row, difference);
    return experiment_.index_of(place);
  }

 private:
  Error misfit(const RunsFile::Row& row, const std::string& what) const {
    return file_.on_line(row.line, "is not a line of this experiment: it has " + what + ".");
  }

  const std::string& difference_at(int cell, const Place& place) {
    const int first = experiment_.index_of({place.configuration, place.instance});
    const auto [found, is_new] = differences_.try_emplace({cell, first});
    if (is_new) found->second = difference_of(file_.cells[cell].spec, experiment_.spec_of(first));
    return found->second;
  }

  const Experiment& experiment_;
  const RunsFile& file_;
  std::map<std::pair<int, int>, std::string> differences_;
};

/// A link names only the settings that apply to its run.
void take_settings(Settings& settings, const RunSpec& from) {
  for (const Setting& setting : from.table()) {
    // Such an operator may only stand in for the plan's, which does not fit this encoding.
    const bool stands_in =
        setting.kind == SettingKind::choice && setting.choice(setting.get(from.settings)).fallback;
    if (is_plannable(setting) && setting.applies(from.settings) && !stands_in)
      setting.set(settings, setting.get(from.settings));
  }
}

bool is_control(const Cell& cell) {
  return !cell.levels.empty() && cell.configuration == cell.case_name;
}

/// The cell has the settings of all the case's cells.
Case case_for(const Cell& cell, const Plan& plan) {
  const RunSpec& spec = cell.spec;
  Case made = {cell.case_name};
  for (const Setting& setting : spec.table()) {
    const std::uint64_t value = setting.get(spec.settings);
    const bool varied = std::ranges::count(plan.factors, &setting, &Factor::setting) > 0;
    if (is_plannable(setting) && (varied ? is_control(cell) : value != setting.get(plan.settings)))
      made.changes.push_back({&setting, value});
  }
  if (spec.preset != plan.preset)
    made = whole_case(spec.table(), made.name, *spec.preset, spec.settings);
  if (spec.script != plan.script) made.script = spec.script;
  made.control = is_control(cell);
  return made;
}

Plan plan_behind(const RunsFile& file) {
  std::vector<const Cell*> cells;
  for (const Cell& cell : file.cells)
    cells.insert(std::ranges::upper_bound(cells, cell.first_trial, {}, &Cell::first_trial), &cell);
  Plan plan = {.budget = cells[0]->spec.settings.max_evaluations};
  for (const std::string& key : file.factors)
    plan.factors.push_back({&cells[0]->spec.table()[key]});

  std::vector<Cell> cases;
  for (const Cell* const cell : cells) {
    // Its rows will be refused as another experiment's.
    if (cell->spec.problem->kind().name != cells[0]->spec.problem->kind().name) continue;
    if (place_of(plan.instances, cell->instance) == std::ssize(plan.instances))
      add_instance(plan, cell->instance, cell->spec.problem);
    for (std::size_t i = 0; i < plan.factors.size() && !is_control(*cell); ++i) {
      std::vector<std::uint64_t>& values = plan.factors[i].values;
      if (std::ranges::count(values, cell->levels[i]) == 0) values.push_back(cell->levels[i]);
    }
    const auto known = std::ranges::find(cases, cell->case_name, &Cell::case_name);
    if (known == cases.end()) {
      cases.push_back(*cell);
    } else {
      take_settings(known->spec.settings, cell->spec);
    }
  }
  use_settings(plan, *cases[0].spec.preset, cases[0].spec.settings);
  if (std::ranges::none_of(cases, [](const Cell& each) { return each.spec.script.empty(); }))
    plan.script = cases[0].spec.script;
  for (const Cell& each : cases) {
    if (!each.case_name.empty()) add_case(plan, case_for(each, plan));
  }
  return plan;
}

/// With the seeds from the file's first to its last.
Plan reseeded(Plan plan, const RunsFile& file) {
  const auto [first, last] = std::ranges::minmax_element(file.rows, {}, &RunsFile::Row::seed);
  plan.seed = first->seed;
  plan.runs = std::min<std::uint64_t>(last->seed - first->seed, kLargestBudget) + 1;
  return plan;
}

Result<Experiment> filled(Plan plan, const RunsFile& file) {
  Result<Experiment> experiment = Experiment::make(std::move(plan));
  if (!experiment) return experiment;
  const Result<Additions> added = add_runs(*experiment, file);
  return added ? std::move(experiment) : added.error();
}

/// A plan of one's own may share its runs with a built-in one, but not their numbers and names too.
bool wrote(const Experiment& experiment, const RunsFile& file) {
  Matcher matcher(experiment, file);
  return std::ranges::all_of(file.rows, [&](const RunsFile::Row& row) {
    const int index = *matcher.index_of(row);
    return row.number == static_cast<std::uint64_t>(index) + 1 &&
           experiment.configurations()[experiment.place_of(index).configuration].name ==
               file.cells[row.cell].configuration;
  });
}

}  // namespace

Result<Additions> add_runs(Experiment& experiment, const RunsFile& file) {
  Matcher matcher(experiment, file);
  Additions additions = file.additions;
  std::vector<Trial> trials;
  for (const RunsFile::Row& row : file.rows) {
    const Result<int> index = matcher.index_of(row);
    if (!index) return index.error();
    if (!row.own.empty()) additions.cells[*index] = row.own;
    additions.columns.resize(std::max(additions.columns.size(), row.own.size()));
    if (row.trial) trials.emplace_back(*row.trial).index = *index;
  }
  for (Trial& trial : trials) experiment.add(std::move(trial));
  return additions;
}

Result<Experiment> experiment_in(const RunsFile& file, std::string_view title) {
  std::vector<std::string> warnings;
  const Result<PlanLink> link = parse_plan_link(file.plan_link, warnings);
  if (link && warnings.empty()) {
    if (Result<Experiment> whole = filled(link->plan, file)) return whole;
  }
  if (file.rows.empty()) return Error{"It has no run with its link."};
  for (const Builtin& builtin : builtins()) {
    for (const Plan& plan : {plan_of(builtin, true), first_plan_of(builtin, true)}) {
      Result<Experiment> known = filled(reseeded(plan, file), file);
      if (known && wrote(*known, file)) return known;
    }
  }
  Plan plan = reseeded(plan_behind(file), file);
  plan.title = link && !link->plan.title.empty() ? link->plan.title : clean_name(title);
  return filled(std::move(plan), file);
}

}  // namespace evodoku::lab
