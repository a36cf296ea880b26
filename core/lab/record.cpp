#include "lab/record.hpp"

#include <algorithm>
#include <charconv>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "genome/scripted.hpp"
#include "lab/plan_link.hpp"

namespace evodoku::lab {
namespace {

constexpr std::array<std::string_view, 4> kEndings = {"solved", "stall", "budget", "failed"};

/// Of "1:2 3:4", each with `count` numbers, the first of them rising.
std::optional<std::vector<std::uint32_t>> parse_points(std::string_view text, std::size_t count) {
  std::vector<std::uint32_t> numbers;
  if (text.empty()) return numbers;
  for (const std::string_view point : split(text, ' ')) {
    const std::size_t first = numbers.size();
    for (const std::string_view part : split(point, ':')) {
      const std::uint64_t number = parse_count(part).value_or(UINT64_MAX);
      if (number > UINT32_MAX) return std::nullopt;
      numbers.push_back(static_cast<std::uint32_t>(number));
    }
    if (numbers.size() != first + count || (first > 0 && numbers[first] < numbers[first - count]))
      return std::nullopt;
  }
  return numbers;
}

std::string fingerprint(std::string_view text) {
  Digest digest;
  for (const char c : text) digest.add(static_cast<unsigned char>(c));
  return to_hex(digest.value(), 16);
}

}  // namespace

std::string_view to_string(Ending ending) { return kEndings[static_cast<int>(ending)]; }

std::string improvements_text(const Trial& trial) {
  std::string text;
  for (const auto& [work, score] : trial.improvements) {
    text.append(text.empty() ? "" : " ").append(std::to_string(work));
    text.append(":").append(std::to_string(score));
  }
  return text;
}

std::optional<Trial> parse_outcome(const Outcome& fields, int max_score) {
  const auto& [ending_text, work_text, evaluations_text, generations_text, digest, rises] = fields;
  const auto* const ending = std::ranges::find(kEndings, ending_text);
  const auto work = parse_count(work_text);
  const auto evaluations = parse_count(evaluations_text);
  const auto generations = parse_count(generations_text);
  const auto points = parse_points(rises, 2);
  if (ending == kEndings.end() || !work || *work > 2 * kLargestBudget || !evaluations ||
      !generations || !points)
    return std::nullopt;

  Trial trial = {.ending = static_cast<Ending>(ending - kEndings.begin()),
                 .work = *work,
                 .evaluations = *evaluations,
                 .generations = *generations,
                 .computed = false};
  const char* const hex = digest.data();
  std::from_chars(hex, hex + digest.size(), trial.digest, 16);
  for (std::size_t i = 0; i < points->size(); i += 2) {
    const auto score = static_cast<int>((*points)[i + 1]);
    if ((*points)[i] > trial.work || score <= trial.score() || score > max_score)
      return std::nullopt;
    trial.improvements.push_back({(*points)[i], score});
  }
  if (to_hex(trial.digest, 16) != digest || (trial.solved() && trial.score() != max_score))
    return std::nullopt;
  return trial;
}

std::string to_record(const Trial& trial) {
  using std::to_string;
  std::string text = to_string(trial.work) + "," + std::string(lab::to_string(trial.ending)) + "," +
                     to_string(trial.evaluations) + "," + to_string(trial.generations) + "," +
                     to_hex(trial.digest, 16) + "," + improvements_text(trial) + ",";
  for (const auto& [work, mean_score, diversity] : trial.snapshots) {
    text.append(text.back() == ',' ? "" : " ").append(to_string(work)).append(":");
    text.append(to_string(mean_score)).append(":").append(to_string(diversity));
  }
  return text + "," + (trial.microseconds ? to_string(*trial.microseconds) : "");
}

std::optional<Trial> parse_record(std::string_view record, int max_score) {
  const std::vector<std::string_view> fields = split(record, ',');
  if (fields.size() < 8) return std::nullopt;
  std::optional<Trial> trial =
      parse_outcome({fields[1], fields[0], fields[2], fields[3], fields[4], fields[5]}, max_score);
  const auto points = parse_points(fields[6], 3);
  if (!trial || !points) return std::nullopt;
  for (std::size_t i = 0; i < points->size(); i += 3)
    trial->snapshots.push_back({(*points)[i], (*points)[i + 1], (*points)[i + 2]});
  trial->microseconds = parse_count(fields[7]);
  trial->computed = trial->microseconds.has_value();
  return trial;
}

std::string settings_name(const Configuration& configuration) {
  const Settings& settings = configuration.settings;
  std::string text(is_scripted(settings) ? configuration.script.source() : "");
  // What older links leave unspoken is left out, so that a setting added later renames nothing.
  for (const Setting& setting : settings_table()) {
    if (is_plannable(setting) && setting.applies(settings) &&
        setting.field.get(settings) != setting.unspoken())
      text.append("&").append(setting.key).append("=").append(value_text(setting, settings));
  }
  return fingerprint(text);
}

std::vector<std::string> cell_names(const Experiment& experiment) {
  const Plan& plan = experiment.plan();
  std::vector<std::string> settings;
  settings.reserve(experiment.configurations().size());
  for (const Configuration& each : experiment.configurations())
    settings.push_back(settings_name(each));
  std::vector<std::string> names;
  for (const NamedPuzzle& each : plan.puzzles) {
    const std::string puzzle = fingerprint(puzzle_text({"", each.puzzle}));
    for (const std::string& name : settings) names.push_back(name + puzzle);
  }
  return names;
}

}  // namespace evodoku::lab
