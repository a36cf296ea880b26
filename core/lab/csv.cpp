#include "lab/csv.hpp"

#include <initializer_list>
#include <vector>

#include "base/text.hpp"
#include "lab/record.hpp"

namespace evodoku::lab {
namespace {

constexpr std::string_view kFormulaSigns = "=+-@\t\r";

// These end every row, and none can hold a comma.
constexpr std::string_view kResultColumns =
    "solved,ending,work,evaluations,generations,fitness,digest,improvements,link";
enum ResultColumn : std::uint8_t {
  kEnding = 1,
  kWork,
  kEvaluations,
  kGenerations,
  kDigest = 6,
  kImprovements,
  kCount = 9
};

std::string joined(std::initializer_list<std::string> fields) {
  std::string line;
  for (const std::string& field : fields) line.append(field).append(",");
  line.pop_back();
  return line;
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string field = text.find_first_of(kFormulaSigns) == 0 ? "'" : "";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field.find_first_of(",;\"\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::vector<std::string> csv_fields(std::string_view line, char separator) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '"') {
      quoted = !quoted;
      if (quoted && i > 0 && line[i - 1] == '"') fields.back() += '"';
    } else if (line[i] == separator && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += line[i];
    }
  }
  for (std::string& field : fields) {
    const bool guarded = field.starts_with('\'') && field.find_first_of(kFormulaSigns) == 1;
    field = std::string(trim(std::string_view(field).substr(guarded ? 1 : 0)));
  }
  return fields;
}

std::string csv_header(const Experiment& experiment) {
  std::string line =
      experiment.plan().cases.empty() ? "trial,configuration," : "trial,configuration,case,";
  for (const Factor& factor : experiment.plan().factors)
    line.append(factor.setting->key).append(",");
  return line.append("puzzle,seed,").append(kResultColumns);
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
  return line +
         joined({csv_text(plan.puzzles[place.puzzle].name), to_string(plan.seed + place.run),
                 trial.solved() ? "1" : "0", std::string(lab::to_string(trial.ending)),
                 to_string(trial.work), to_string(trial.evaluations), to_string(trial.generations),
                 to_string(trial.score()), to_hex(trial.digest, 16), improvements_text(trial),
                 write_link(experiment.replay_link(trial))});
}

std::optional<Trial> parse_csv_row(const Experiment& experiment, std::string_view row) {
  const std::vector<std::string_view> fields = split(row, ',');
  const std::uint64_t number = parse_count(fields[0]).value_or(0);
  if (fields.size() < kCount || number == 0 ||
      number > static_cast<std::uint64_t>(experiment.trial_count()))
    return std::nullopt;
  const auto results = std::span(fields).last(kCount);
  std::optional<Trial> trial =
      parse_outcome({results[kEnding], results[kWork], results[kEvaluations], results[kGenerations],
                     results[kDigest], results[kImprovements]},
                    experiment.max_score());
  if (!trial) return std::nullopt;
  trial->index = static_cast<int>(number - 1);
  // The link spells out the puzzle, the settings, the seed, the budget and the engine's revision.
  return csv_row(experiment, *trial) == row ? trial : std::nullopt;
}

std::string tidy_csv(const Experiment& experiment) {
  std::string text = csv_header(experiment) + "\n";
  for (int index = 0; index < experiment.trial_count(); ++index) {
    if (const Trial* const trial = experiment.trial(index))
      text.append(csv_row(experiment, *trial)).append("\n");
  }
  return text;
}

}  // namespace evodoku::lab
