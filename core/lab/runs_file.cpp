#include "lab/runs_file.hpp"

#include <algorithm>
#include <array>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "lab/record.hpp"

namespace evodoku::lab {
namespace {

constexpr std::array<std::string_view, 10> kNeededColumns = {
    "trial",       "configuration", "puzzle", "ending",       "work",
    "evaluations", "generations",   "digest", "improvements", "link"};
constexpr std::array<std::string_view, 4> kOtherColumns = {"case", "seed", "solved", "score"};

/// Without the keys that differ between the runs of one configuration on one instance.
std::string common_part(std::string_view link) {
  std::string common;
  for (const std::string_view key : split(link, '&')) {
    if (!key.starts_with("seed=") && !key.starts_with("until=")) common.append(key).append("&");
  }
  return common;
}

/// Links of two releases may spell one run differently.
bool is_same_run(const RunSpec& spec, std::string_view link) {
  std::vector<std::string> warnings;
  const Result<Link> other = parse_link(link, warnings);
  return other && common_part(write_link(Link(other->spec))) == common_part(write_link(Link(spec)));
}

/// Excel's note of the separator counts as one.
bool is_blank_record(std::string_view text) {
  return text.find_first_not_of(" \t,;\"") == kNowhere || text.starts_with("sep=");
}

void drop_empty_end(std::vector<std::string>& fields) {
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
}

}  // namespace

bool starts_runs_file(std::string_view bytes) {
  std::string first;
  const Decoder::Sink keep_first = [&](const SourceLine& line) {
    if (is_blank_record(first)) first = line.text;
  };
  Decoder decoder;
  decoder.feed(bytes.substr(0, 2048), keep_first);
  decoder.finish(keep_first);
  return contains(first, "trial") && contains(first, "configuration");
}

Error RunsFile::on_line(std::uint64_t line, const std::string& message) const {
  return {
      (path.empty() ? "Line " + with_commas(line) : path + ":" + std::to_string(line) + ": This") +
      " " + message};
}

std::string RunsFile::damage_in_words() const {
  if (damaged == 0) return "";
  return (path.empty() ? "" : path + ": ") + count_of(damaged, "row") +
         (damaged == 1 ? " is" : " are") +
         " cut off or altered, as a spreadsheet may do, and left out.";
}

Failure RunsReader::feed(std::string_view bytes) {
  decoder_.feed(bytes, [this](const SourceLine& line) { read_line(line); });
  return failure_;
}

Result<RunsFile> RunsReader::finish() {
  decoder_.finish([this](const SourceLine& line) { read_line(line); });
  end_record();
  if (failure_) return *failure_;
  drop_empty_end(file_.additions.columns);
  return std::move(file_);
}

void RunsReader::read_line(const SourceLine& line) {
  if (failure_) return;
  if (!line.fault.empty()) {
    failure_ = file_.on_line(line.number, "cannot be read. " + std::string(line.fault));
    return;
  }
  // A row that was cut off within quotes must not swallow the next.
  if (line.text.ends_with("&run=1") && is_digit(line.text[0]) && !contains(record_, "&run=1"))
    end_record();
  if (record_.empty()) line_ = line.number;
  record_.append(record_.empty() ? "" : "\n").append(line.text);
  if (columns_.empty() || record_.size() > kLongestLine || !csv_continues(record_, separator_))
    end_record();
}

void RunsReader::end_record() {
  const std::string record = std::exchange(record_, {});
  if (failure_ || is_blank_record(record)) return;
  failure_ = columns_.empty() ? read_header(record) : read_row(csv_fields(record, separator_));
}

Failure RunsReader::read_header(std::string_view text) {
  separator_ = csv_separator(text);
  const Fields names = csv_fields(text, separator_);
  for (std::string name : names) {
    if (name.starts_with("#v=")) file_.plan_link = std::exchange(name, {});
    const bool among_results = columns_.contains("ending");
    if (among_results && (name == "fitness" || name == "objective")) name = "score";
    if (!among_results && name == "problem") name = "puzzle";
    const bool varied =
        std::ranges::count(every_setting(), name, &Setting::key) > 0 && !among_results;
    const bool known =
        std::ranges::count(kNeededColumns, name) + std::ranges::count(kOtherColumns, name) > 0;
    is_ours_.push_back((varied || known) && columns_.try_emplace(name, is_ours_.size()).second);
    if (!is_ours_.back()) {
      file_.additions.columns.push_back(name);
    } else if (varied) {
      file_.factors.push_back(name);
    }
  }
  for (const std::string_view name : kNeededColumns) {
    if (!columns_.contains(name))
      return file_.on_line(line_,
                           "is not a line of this experiment, nor the header of any: the column " +
                               quote(name) + " is missing.");
  }
  return std::nullopt;
}

std::string RunsReader::field(const Fields& fields, std::string_view name) const {
  const auto column = columns_.find(name);
  return column != columns_.end() && column->second < fields.size() ? fields[column->second] : "";
}

Failure RunsReader::read_row(const Fields& fields) {
  // Shards that were joined repeat the header.
  if (field(fields, "trial") == "trial") return std::nullopt;
  if (file_.rows.size() + file_.additions.lines.size() + file_.damaged >=
      3 * std::size_t{kMostTrials})
    return file_.on_line(line_,
                         "is past the " + count_of(kMostTrials, "run") + " that a plan may have.");
  const std::string link = field(fields, "link");
  const std::uint64_t number = parse_count(field(fields, "trial")).value_or(0);
  if (!link.ends_with("&run=1")) {
    if (number > 0) {
      ++file_.damaged;
    } else {
      file_.additions.lines.push_back(fields);
    }
    return std::nullopt;
  }
  const Result<int> cell = cell_of(fields);
  if (!cell) return cell.error();

  // A spreadsheet rounds a long seed, but not within the link.
  const std::size_t seed_at = std::min(link.find("&seed="), link.size() - 6) + 6;
  const auto seed = parse_count(link.substr(seed_at, link.find('&', seed_at) - seed_at));
  if (!seed) return file_.on_line(line_, "has a link without its seed.");
  RunsFile::Cell& known = file_.cells[*cell];
  known.first_trial = std::min(known.first_trial, number);
  RunsFile::Row row = {*cell, line_, *seed, number,
                       outcome_of(fields, known.spec.problem->objective())};
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i >= is_ours_.size() || !is_ours_[i]) row.own.push_back(fields[i]);
  }
  drop_empty_end(row.own);
  file_.damaged += row.trial ? 0 : 1;
  file_.rows.push_back(std::move(row));
  return std::nullopt;
}

std::optional<Trial> RunsReader::outcome_of(const Fields& fields,
                                            const Objective& objective) const {
  std::optional<Trial> trial = parse_outcome(
      {field(fields, "ending"), field(fields, "work"), field(fields, "evaluations"),
       field(fields, "generations"), field(fields, "digest"), field(fields, "improvements")},
      objective);
  // A spreadsheet rounds a fraction, and may give it a decimal comma.
  const auto agrees = [&](std::string_view name, double value) {
    std::string text = field(fields, name);
    std::ranges::replace(text, ',', '.');
    const std::optional<double> number = parse_real(text);
    return !columns_.contains(name) || (text.empty() && trial->improvements.empty()) ||
           (number &&
            (objective.whole ? *number == value
                             : std::abs(*number - value) <= 0.01 * std::abs(value) + 1e-9));
  };
  if (trial && !(agrees("solved", trial->solved() ? 1 : 0) && agrees("score", trial->score())))
    trial.reset();
  return trial;
}

Result<int> RunsReader::cell_of(const Fields& fields) {
  std::vector<RunsFile::Cell>& cells = file_.cells;
  const std::string link = field(fields, "link");
  const std::string configuration = field(fields, "configuration");
  const std::string instance = clean_name(field(fields, "puzzle"));
  const auto [found, is_new] =
      cell_numbers_.try_emplace(configuration + "\n" + instance, static_cast<int>(cells.size()));
  if (!is_new) {
    if (cells[found->second].link == common_part(link) ||
        is_same_run(cells[found->second].spec, link))
      return found->second;
    return file_.on_line(line_, "gives " + quote(configuration) + " on " + quote(instance) +
                                    " another link than line " +
                                    with_commas(cells[found->second].line) +
                                    " does. The file mixes two experiments, or was edited.");
  }
  if (cells.size() == std::size_t{kMostConfigurations} * kMostInstances)
    return file_.on_line(line_, "has more configurations and puzzles than one plan may have.");

  std::vector<std::string> warnings;
  const Result<Link> parsed = parse_link(link, warnings);
  if (!parsed || !warnings.empty())
    return file_.on_line(line_,
                         "has a damaged link. " + (parsed ? warnings[0] : parsed.error().message));
  std::vector<std::uint64_t> levels;
  for (const std::string& key : file_.factors) {
    const Result<const Setting*> known = parsed->spec.table().find(key);
    if (!known) return file_.on_line(line_, "is damaged: " + known.error().message);
    const Setting* const setting = *known;
    std::string text = field(fields, setting->key);
    std::ranges::replace(text, ',', '.');
    const Result<Assignment> level = setting->applies(parsed->spec.settings)
                                         ? Assignment{setting, setting->get(parsed->spec.settings)}
                                         : parse_assignment(*setting, text);
    if (!level) return file_.on_line(line_, "is damaged: " + level.error().message);
    levels.push_back(level->value);
  }
  cells.push_back({configuration, clean_name(field(fields, "case")), std::move(levels), instance,
                   parsed->spec, line_, common_part(link), UINT64_MAX});
  return found->second;
}

}  // namespace evodoku::lab
