#include "lab/csv.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "lab/plan_link.hpp"
#include "lab/record.hpp"

namespace evodoku::lab {
namespace {

std::string joined(std::initializer_list<std::string> fields) {
  std::string line;
  for (const std::string& field : fields) line.append(field).append(",");
  line.pop_back();
  return line;
}

/// Each after a comma, and at least `count` of them.
std::string more_fields(Additions::Fields fields, std::size_t count = 0) {
  fields.resize(std::max(fields.size(), count));
  std::string text;
  for (const std::string& field : fields) {
    const bool number = field.find_first_not_of("-.0123456789") == kNowhere;
    text.append(",").append(number ? field : csv_text(field));
  }
  return text;
}

}  // namespace

std::string csv_header(const Experiment& experiment, bool with_plan, const Additions& additions) {
  const Plan& plan = experiment.plan();
  std::string line = plan.cases.empty() ? "trial,configuration," : "trial,configuration,case,";
  for (const Factor& factor : plan.factors) line.append(factor.setting->key).append(",");
  line += (plan.has_puzzles() ? "puzzle" : "problem") +
          std::string(",seed,solved,ending,work,evaluations,generations,") +
          (plan.has_puzzles() ? experiment.measure() : "objective") + ",digest,improvements,link" +
          more_fields(additions.columns);
  if (!with_plan) return line;
  // Without a comma, it leaves no doubt about the separator, however a spreadsheet quotes it.
  line += ",";
  for (const char c : write_plan_link(plan, false)) line += c == ',' ? "%2c" : std::string(1, c);
  return line;
}

std::string csv_row(const Experiment& experiment, const Trial& trial) {
  using std::to_string;
  const Plan& plan = experiment.plan();
  const Place place = experiment.place_of(trial.index);
  const Configuration& configuration = experiment.configurations()[place.configuration];
  std::string line = to_string(trial.index + 1) + "," + csv_text(configuration.name) + ",";
  if (!plan.cases.empty()) line.append(csv_text(configuration.levels[0])).append(",");
  for (const Factor& factor : plan.factors)
    line.append(value_text(*factor.setting, configuration.settings)).append(",");
  const bool scored = !trial.improvements.empty() || !experiment.objective().minimised;
  return line +
         joined({csv_text(plan.instances[place.instance].name), to_string(plan.seed + place.run),
                 trial.solved() ? "1" : "0", std::string(lab::to_string(trial.ending)),
                 to_string(trial.work), to_string(trial.evaluations), to_string(trial.generations),
                 scored ? format_exact(trial.score()) : "", to_hex(trial.digest, 16),
                 improvements_text(trial), write_link(experiment.replay_link(trial))});
}

std::string tidy_csv(const Experiment& experiment, const Additions& additions) {
  std::string text = csv_header(experiment, !experiment.complete(), additions) + "\n";
  for (int index = 0; index < experiment.trial_count(); ++index) {
    const Trial* const trial = experiment.trial(index);
    if (trial == nullptr) continue;
    const auto own = additions.cells.find(index);
    text += csv_row(experiment, *trial) +
            more_fields(own == additions.cells.end() ? Additions::Fields() : own->second,
                        additions.columns.size()) +
            "\n";
  }
  for (const Additions::Fields& line : additions.lines) text += more_fields(line).substr(1) + "\n";
  return text;
}

}  // namespace evodoku::lab
