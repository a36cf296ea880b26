#include "lab/csv.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <initializer_list>
#include <vector>

#include "base/text.hpp"

namespace evodoku::lab {
namespace {

constexpr std::array<std::string_view, 4> kEndings = {"solved", "stall", "budget", "failed"};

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

/// "1:170 3:181": at work 1 the best score became 170.
std::string improvements_text(const Trial& trial) {
  std::string text;
  for (const auto& [work, score] : trial.improvements)
    text.append(text.empty() ? "" : " ")
        .append(std::to_string(work))
        .append(":")
        .append(std::to_string(score));
  return text;
}

/// Leaves out what is not an improvement, so that the row then fails to match.
void read_improvements(std::string_view text, int max_score, Trial& trial) {
  std::uint64_t latest = 0;
  for (const std::string_view pair : split(text, ' ')) {
    const std::vector<std::string_view> parts = split(pair, ':');
    const std::uint64_t work = parse_count(parts.front()).value_or(0);
    const auto score = static_cast<int>(parse_count(parts.back()).value_or(0));
    if (work <= latest || work > trial.work || score <= trial.score() || score > max_score) return;
    trial.improvements.push_back({static_cast<std::uint32_t>(latest = work), score});
  }
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field.find_first_of(",;\"\r\n") == std::string::npos ? field : '"' + field + '"';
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
                 trial.solved() ? "1" : "0", std::string(kEndings[static_cast<int>(trial.ending)]),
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
  const auto* const ending = std::ranges::find(kEndings, results[kEnding]);
  if (ending == kEndings.end()) return std::nullopt;

  Trial trial = {.index = static_cast<int>(number - 1),
                 .ending = static_cast<Ending>(ending - kEndings.begin()),
                 .work = parse_count(results[kWork]).value_or(0),
                 .evaluations = parse_count(results[kEvaluations]).value_or(0),
                 .generations = parse_count(results[kGenerations]).value_or(0)};
  const char* const digest = results[kDigest].data();
  std::from_chars(digest, digest + results[kDigest].size(), trial.digest, 16);
  read_improvements(results[kImprovements], experiment.max_score(), trial);
  // The link spells out the puzzle, the settings, the seed, the budget and the engine's revision.
  if (csv_row(experiment, trial) != row) return std::nullopt;
  return trial;
}

std::string tidy_csv(const Experiment& experiment) {
  std::string text = csv_header(experiment) + "\n";
  for (int index = 0; index < experiment.trial_count(); ++index) {
    if (const Trial* const trial = experiment.trial(index))
      text.append(csv_row(experiment, *trial)).append("\n");
  }
  return text;
}

std::string ioh_csv(const Experiment& experiment) {
  const Plan& plan = experiment.plan();
  std::string text = "evaluations,raw_y,function_id,algorithm_name,dimension,run_id\n";
  for (int index = 0; index < experiment.trial_count(); ++index) {
    const Trial* const trial = experiment.trial(index);
    if (trial == nullptr || trial->improvements.empty()) continue;
    const Place place = experiment.place_of(index);
    const std::string run =
        joined({csv_text(plan.puzzles[place.puzzle].name),
                csv_text(experiment.configurations()[place.configuration].name),
                std::to_string(plan.size() * plan.size()), std::to_string(place.run + 1)});
    const auto add = [&](std::uint64_t work, int score) {
      text.append(joined({std::to_string(work), std::to_string(score), run})).append("\n");
    };
    for (const auto& [work, score] : trial->improvements) add(work, score);
    // The expected running time needs to know how long a failed run went on.
    if (trial->improvements.empty() || trial->work > trial->improvements.back().work)
      add(trial->work, trial->score());
  }
  return text;
}

}  // namespace evodoku::lab
