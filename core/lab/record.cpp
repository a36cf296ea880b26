#include "lab/record.hpp"

#include <algorithm>
#include <charconv>
#include <span>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "lab/plan_link.hpp"
#include "problem/scripted_settings.hpp"
#include "settings/migration.hpp"

namespace evodoku::lab {
namespace {

constexpr std::array<std::string_view, 4> kEndings = {"solved", "stall", "budget", "failed"};

/// Of "1:2 3:4", each with `count` numbers, the first of them a rising count.
std::optional<std::vector<double>> parse_points(std::string_view text, std::size_t count) {
  std::vector<double> numbers;
  if (text.empty()) return numbers;
  for (const std::string_view point : split(text, ' ')) {
    const std::vector<std::string_view> parts = split(point, ':');
    if (parts.size() != count || parse_count(parts[0]).value_or(UINT64_MAX) > UINT32_MAX)
      return std::nullopt;
    for (const std::string_view part : parts) {
      const std::optional<double> number = parse_real(part);
      if (!number) return std::nullopt;
      numbers.push_back(*number);
    }
    if (numbers.size() > count &&
        numbers.end()[-std::ssize(parts)] < numbers.end()[-2 * std::ssize(parts)])
      return std::nullopt;
  }
  return numbers;
}

std::optional<std::vector<Improvement>> parse_improvements(std::string_view text,
                                                           const Objective& objective) {
  const std::optional<std::vector<double>> points = parse_points(text, 2);
  if (!points) return std::nullopt;
  std::vector<Improvement> all;
  for (std::size_t i = 0; i < points->size(); i += 2) {
    const double score = (*points)[i + 1];
    if ((!all.empty() && !objective.prefers(score, all.back().score)) ||
        (objective.target_is_best && objective.prefers(score, *objective.target)))
      return std::nullopt;
    all.push_back({static_cast<std::uint32_t>((*points)[i]), score});
  }
  return all;
}

std::string text_of(std::span<const Improvement> improvements) {
  std::string text;
  for (const auto& [work, score] : improvements)
    text.append(text.empty() ? "" : " ")
        .append(std::to_string(work))
        .append(":")
        .append(format_exact(score));
  return text;
}

std::string fingerprint(std::string_view text) {
  Digest digest;
  for (const char c : text) digest.add(static_cast<unsigned char>(c));
  return to_hex(digest.value(), 16);
}

}  // namespace

std::string_view to_string(Ending ending) { return kEndings[static_cast<int>(ending)]; }

std::string improvements_text(const Trial& trial) { return text_of(trial.improvements); }

std::optional<Trial> parse_outcome(const Outcome& fields, const Objective& objective) {
  const auto& [ending_text, work_text, evaluations_text, generations_text, digest, rises] = fields;
  const auto* const ending = std::ranges::find(kEndings, ending_text);
  const auto work = parse_count(work_text);
  const auto evaluations = parse_count(evaluations_text);
  const auto generations = parse_count(generations_text);
  const auto points = parse_improvements(rises, objective);
  if (ending == kEndings.end() || !work || *work > 2 * kLargestBudget || !evaluations ||
      !generations || !points)
    return std::nullopt;

  Trial trial = {.ending = static_cast<Ending>(ending - kEndings.begin()),
                 .work = *work,
                 .evaluations = *evaluations,
                 .generations = *generations,
                 .improvements = *points,
                 .computed = false};
  const char* const hex = digest.data();
  std::from_chars(hex, hex + digest.size(), trial.digest, 16);
  if (to_hex(trial.digest, 16) != digest ||
      (!points->empty() && points->back().work > trial.work) ||
      (trial.solved() && (points->empty() || !objective.is_reached_by(trial.score()))))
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
    text.append(format_exact(mean_score)).append(":").append(to_string(diversity));
  }
  return text + "," + (trial.microseconds ? to_string(*trial.microseconds) : "") + "," +
         text_of(trial.by_generation);
}

std::optional<Trial> parse_record(std::string_view record, const Objective& objective) {
  const std::vector<std::string_view> fields = split(record, ',');
  if (fields.size() < 8) return std::nullopt;
  std::optional<Trial> trial =
      parse_outcome({fields[1], fields[0], fields[2], fields[3], fields[4], fields[5]}, objective);
  const auto points = parse_points(fields[6], 3);
  if (!trial || !points) return std::nullopt;
  for (std::size_t i = 0; i < points->size(); i += 3)
    trial->snapshots.push_back(
        {static_cast<std::uint32_t>((*points)[i]), (*points)[i + 1],
         static_cast<std::uint32_t>(std::clamp((*points)[i + 2], 0.0, 1000.0))});
  if (fields.size() > 8)
    trial->by_generation =
        parse_improvements(fields[8], objective).value_or(std::vector<Improvement>());
  trial->microseconds = parse_count(fields[7]);
  trial->computed = trial->microseconds.has_value();
  return trial;
}

std::string settings_name(const SettingsTable& table, const Configuration& configuration) {
  const Settings& settings = configuration.settings;
  std::string text(is_scripted(settings) ? configuration.script.source() : "");
  if (!text.empty() && configuration.script.dialect() == Script::Dialect::second)
    text += "&python=2";
  // What older links leave unspoken is left out, so that a setting added later renames nothing.
  Settings unspoken = table.plain;
  for (const Assignment& former : former_values(table, Versions().revision))
    former.apply_to(unspoken);
  for (const Setting& setting : table) {
    if (is_plannable(setting) && setting.applies(settings) &&
        setting.get(settings) != setting.get(unspoken))
      text.append("&").append(setting.key).append("=").append(value_text(setting, settings));
  }
  return fingerprint(text);
}

std::vector<std::string> cell_names(const Experiment& experiment) {
  const Plan& plan = experiment.plan();
  std::vector<std::string> settings;
  settings.reserve(experiment.configurations().size());
  for (const Configuration& each : experiment.configurations())
    settings.push_back(settings_name(plan.table(), each));
  std::vector<std::string> names;
  for (const Instance& each : plan.instances) {
    const std::string instance = fingerprint(instance_text({"", each.problem}));
    for (const std::string& name : settings) names.push_back(name + instance);
  }
  return names;
}

}  // namespace evodoku::lab
