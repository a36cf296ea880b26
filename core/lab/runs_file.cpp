#include "lab/runs_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "genome/fitness.hpp"
#include "lab/builtins.hpp"
#include "lab/csv.hpp"
#include "lab/record.hpp"

namespace evodoku::lab {
namespace {

constexpr std::array<const char*, 10> kNeededColumns = {
    "trial",       "configuration", "puzzle", "ending",       "work",
    "evaluations", "generations",   "digest", "improvements", "link"};

/// Without the keys that differ between the runs of one configuration on one puzzle.
std::string common_part(std::string_view link) {
  std::string common;
  for (const std::string_view key : split(link, '&')) {
    if (!key.starts_with("seed=") && !key.starts_with("until=")) common.append(key).append("&");
  }
  return common;
}

std::string link_of(RunSpec spec) {
  spec.seed = 0;
  return write_link(Link(std::move(spec)));
}

template <typename Named>
int place_of(const std::vector<Named>& items, const std::string& name) {
  return static_cast<int>(std::ranges::find(items, name, &Named::name) - items.begin());
}

/// A link names only the settings that apply to its run.
void take_settings(Settings& settings, const Settings& from) {
  for (const Setting& setting : settings_table()) {
    if (is_plannable(setting) && setting.applies(from))
      setting.field.set(settings, setting.field.get(from));
  }
}

Case case_for(const std::string& name, const RunSpec& spec, const Plan& plan) {
  if (spec.preset != plan.preset) return whole_case(name, *spec.preset, spec.settings);
  Case made = {name};
  for (const Setting& setting : settings_table()) {
    const std::uint64_t value = setting.field.get(spec.settings);
    if (is_plannable(setting) && value != setting.field.get(plan.settings) &&
        std::ranges::count(plan.factors, &setting, &Factor::setting) == 0)
      made.changes.push_back({&setting, value});
  }
  return made;
}

Error on_line(std::uint64_t line, const std::string& message) {
  return {"Line " + with_commas(line) + " " + message};
}

}  // namespace

bool starts_runs_file(std::string_view bytes) {
  std::string first;
  const Decoder::Sink keep_first = [&](const SourceLine& line) {
    if (first.empty()) first = line.text;
  };
  Decoder decoder;
  decoder.feed(bytes.substr(0, 2048), keep_first);
  decoder.finish(keep_first);
  return contains(first, "trial") && contains(first, "configuration");
}

Failure RunsReader::feed(std::string_view bytes) {
  decoder_.feed(bytes, [this](const SourceLine& line) { read_line(line); });
  return failure_;
}

void RunsReader::read_line(const SourceLine& line) {
  if (failure_) return;
  if (!line.fault.empty()) {
    failure_ = on_line(line.number, "cannot be read. " + std::string(line.fault));
  } else if (line.text.find_first_not_of(" \t,;\"") != kNowhere) {
    failure_ = header_.empty() ? read_header(line.text) : read_row(line);
  }
}

Failure RunsReader::read_header(std::string_view text) {
  separator_ = contains(text, "\t") ? '\t' : contains(text, ";") ? ';' : ',';
  header_ = csv_fields(fold_to_ascii(text), separator_);
  for (const char* const name : kNeededColumns) {
    if (std::ranges::count(header_, name) == 0)
      return Error{"It looks like the Lab's runs, but the column " + quote(name) + " is missing."};
  }
  for (const std::string& name : header_) {
    const Result<const Setting*> setting = find_setting(name);
    // Among the results, `fitness` is no setting.
    if (setting && &name < &*std::ranges::find(header_, "ending")) factors_.push_back(*setting);
  }
  return std::nullopt;
}

const std::string& RunsReader::field(const std::vector<std::string>& fields,
                                     const std::string& name) const {
  return fields[std::ranges::find(header_, name) - header_.begin()];
}

Failure RunsReader::read_row(const SourceLine& line) {
  std::vector<std::string> fields = csv_fields(line.text, separator_);
  if (fields == header_) return std::nullopt;  // Shards that were joined repeat it.
  if (rows_.size() == 2 * std::size_t{kMostTrials})
    return Error{"It has more rows than the " + count_of(kMostTrials, "run") +
                 " that a plan may have."};
  // The one past the end stands for a column that is missing.
  fields.resize(header_.size() + 1);
  fields.back().clear();
  const std::string& link = field(fields, "link");
  if (!link.ends_with("&run=1")) {
    rows_.push_back({.cell = -1});  // Cut off, or a line of the user's own.
    return std::nullopt;
  }
  const Result<int> cell = cell_of(fields, line.number);
  if (!cell) return cell.error();

  // A spreadsheet rounds a long seed, but not within the link.
  const std::size_t seed_at = std::min(link.find("&seed="), link.size() - 6) + 6;
  const auto seed = parse_count(link.substr(seed_at, link.find('&', seed_at) - seed_at));
  if (!seed) return on_line(line.number, "has a link without its seed.");
  const std::uint64_t number = parse_count(field(fields, "trial")).value_or(0);
  Cell& known = cells_[*cell];
  known.first_trial = std::min(known.first_trial, number);
  rows_.push_back({*cell, *seed, number,
                   parse_outcome({field(fields, "ending"), field(fields, "work"),
                                  field(fields, "evaluations"), field(fields, "generations"),
                                  field(fields, "digest"), field(fields, "improvements")},
                                 max_score(known.spec.puzzle.geometry()))});
  return std::nullopt;
}

Result<int> RunsReader::cell_of(const std::vector<std::string>& fields, std::uint64_t line) {
  const std::string& link = field(fields, "link");
  const std::string configuration = field(fields, "configuration");
  const std::string puzzle = clean_name(field(fields, "puzzle"));
  const auto [found, is_new] =
      cell_numbers_.try_emplace(configuration + "\n" + puzzle, static_cast<int>(cells_.size()));
  if (!is_new) {
    if (cells_[found->second].link == common_part(link)) return found->second;
    return on_line(line, "gives " + quote(configuration) + " on " + quote(puzzle) +
                             " another link than line " + with_commas(cells_[found->second].line) +
                             " does. The file mixes two experiments, or was edited.");
  }
  if (cells_.size() == std::size_t{kMostConfigurations} * kMostPuzzles)
    return on_line(line, "has more configurations and puzzles than one plan may have.");

  std::vector<std::string> warnings;
  const Result<Link> parsed = parse_link(link, warnings);
  if (!parsed || !warnings.empty())
    return on_line(line, "has a damaged link. " + (parsed ? warnings[0] : parsed.error().message));
  std::vector<Assignment> levels;
  for (const Setting* const setting : factors_) {
    std::string text = field(fields, std::string(setting->key));
    std::ranges::replace(text, ',', '.');
    const Result<Assignment> level =
        setting->applies(parsed->spec.settings)
            ? Assignment{setting, setting->field.get(parsed->spec.settings)}
            : parse_assignment(setting->key, text);
    if (!level) return on_line(line, "is damaged: " + level.error().message);
    levels.push_back(*level);
  }
  cells_.push_back({configuration, clean_name(field(fields, "case")), std::move(levels), puzzle,
                    parsed->spec, line, common_part(link), UINT64_MAX});
  return found->second;
}

Plan RunsReader::infer_plan() const {
  std::vector<const Cell*> cells;
  for (const Cell& cell : cells_)
    cells.insert(std::ranges::upper_bound(cells, cell.first_trial, {}, &Cell::first_trial), &cell);
  Plan plan = {.script = cells[0]->spec.script, .budget = cells[0]->spec.settings.max_evaluations};
  for (const Setting* const setting : factors_) plan.factors.push_back({setting});

  std::vector<std::pair<std::string, RunSpec>> cases;
  for (const Cell* const cell : cells) {
    if (place_of(plan.puzzles, cell->puzzle) == std::ssize(plan.puzzles))
      add_puzzle(plan, cell->puzzle, cell->spec.puzzle);
    for (std::size_t i = 0; i < factors_.size(); ++i) {
      std::vector<std::uint64_t>& values = plan.factors[i].values;
      if (std::ranges::count(values, cell->levels[i].value) == 0)
        values.push_back(cell->levels[i].value);
    }
    const auto known =
        std::ranges::find(cases, cell->case_name, &std::pair<std::string, RunSpec>::first);
    if (known == cases.end()) {
      cases.emplace_back(cell->case_name, cell->spec);
    } else {
      take_settings(known->second.settings, cell->spec.settings);
    }
  }
  use_settings(plan, *cases[0].second.preset, cases[0].second.settings);
  for (const auto& [name, spec] : cases) {
    if (!name.empty()) add_case(plan, case_for(name, spec, plan));
  }
  return plan;
}

Result<Experiment> RunsReader::fill(Plan plan, bool by_number) const {
  std::uint64_t last_seed = 0;
  plan.seed = UINT64_MAX;
  for (const Row& row : rows_) {
    if (row.cell < 0) continue;
    plan.seed = std::min(plan.seed, row.seed);
    last_seed = std::max(last_seed, row.seed);
  }
  plan.runs = std::min<std::uint64_t>(last_seed - plan.seed + 1, kLargestBudget);
  Result<Experiment> experiment = Experiment::make(std::move(plan));
  if (!experiment) return experiment;

  std::vector<Place> places;
  for (const Cell& cell : cells_) {
    // Alone, a configuration is named after its preset, whose label may change.
    const Place place = {experiment->configuration_count() == 1
                             ? 0
                             : place_of(experiment->configurations(), cell.configuration),
                         place_of(experiment->plan().puzzles, cell.puzzle)};
    if (place.configuration == experiment->configuration_count() ||
        place.puzzle == experiment->puzzle_count() ||
        link_of(experiment->spec_of(experiment->index_of(place))) != link_of(cell.spec))
      return on_line(cell.line,
                     "does not fit the plan of the other rows. The file mixes two experiments, or "
                     "was edited.");
    places.push_back(place);
  }
  for (const Row& row : rows_) {
    if (!row.trial) continue;
    Trial trial = *row.trial;
    trial.index = experiment->index_of({places[row.cell].configuration, places[row.cell].puzzle,
                                        static_cast<int>(row.seed - experiment->plan().seed)});
    if (by_number && row.number != static_cast<std::uint64_t>(trial.index) + 1) return Error{};
    experiment->add(std::move(trial));
  }
  return experiment;
}

Result<Experiment> RunsReader::finish(std::string_view title, std::vector<std::string>& warnings) {
  decoder_.finish([this](const SourceLine& line) { read_line(line); });
  if (failure_) return *failure_;
  if (cells_.empty()) return Error{"It has the Lab's columns, but no run with its link."};
  if (const auto damaged =
          std::ranges::count_if(rows_, [](const Row& row) { return !row.trial; })) {
    warnings.push_back(count_of(damaged, "row") + (damaged == 1 ? " is" : " are") +
                       " cut off or altered, as a spreadsheet may do, and left out. Resume does "
                       "any run that is missing.");
  }
  for (const Builtin& builtin : builtins()) {
    if (Result<Experiment> known = fill(plan_of(builtin, true), true)) return known;
  }
  Plan plan = infer_plan();
  plan.title = clean_name(title);
  return fill(std::move(plan), false);
}

}  // namespace evodoku::lab
