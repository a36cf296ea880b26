#include "cli/experiment_runs.hpp"

#include <algorithm>
#include <format>
#include <mutex>
#include <utility>

#include "base/text.hpp"
#include "cli/batch.hpp"
#include "lab/csv.hpp"

namespace evodoku::cli {
namespace {

/// Each round of configurations is dealt from one place further on, or a shard might get only the
/// slowest.
bool is_in_shard(const lab::Experiment& experiment, int index, const Shard& shard) {
  const int round = index / experiment.configuration_count();
  const int turned =
      round * experiment.configuration_count() + (index + round) % experiment.configuration_count();
  return turned % shard.count == shard.number - 1;
}

/// Unless `again`, a trial that has finished is not computed.
void run_trials(lab::Experiment& experiment, const ExperimentArguments& arguments,
                const std::vector<int>& indices, RowsFile* file, bool again) {
  const auto is_due = [&](int index) { return again || experiment.trial(index) == nullptr; };
  const auto due = static_cast<int>(std::ranges::count_if(indices, is_due));
  const bool prints = arguments.csv && !again;

  Console console;
  std::mutex mutex;
  const double start = now();
  int done = 0;
  const auto progress = [&] {
    const std::scoped_lock lock(mutex);
    const std::string left =
        done == 0 ? ""
                  : ", about " + format_duration((now() - start) / done * (due - done)) + " left";
    return std::format("{} of {}{}", with_commas(indices.size() - due + done),
                       count_of(indices.size(), "run"), left);
  };
  const auto row_for = [&](int index) {
    if (!is_due(index)) return prints ? lab::csv_row(experiment, *experiment.trial(index)) : "";
    const double began = now();
    lab::TrialRun run(experiment, index);
    std::optional<lab::Trial> trial;
    while (!trial) {
      trial = run.advance();
      if (console.progress_due()) console.show_progress(progress());
    }
    if (arguments.time) trial->microseconds = static_cast<std::uint64_t>((now() - began) * 1e6);
    std::string row = lab::csv_row(experiment, *trial);
    const std::scoped_lock lock(mutex);
    if (file != nullptr) file->add(row);
    experiment.add(std::move(*trial));
    ++done;
    return row;
  };

  if (prints) {
    const bool partial = std::ssize(indices) < experiment.trial_count();
    console.print({lab::csv_header(experiment, partial)});
  }
  auto next = indices.begin();
  run_in_order(
      arguments.jobs,
      [&]() -> std::optional<Task> {
        const std::scoped_lock lock(mutex);
        if (next == indices.end()) return std::nullopt;
        return [&, index = *next++] { return Printout{row_for(index)}; };
      },
      [&](const Printout& printout) {
        if (prints) console.print(printout);
      });
}

}  // namespace

Result<Shard> parse_shard(std::string_view text) {
  if (text.empty()) return Shard{};
  const std::vector<std::string_view> parts = split(text, '/');
  const Shard shard = {parse_count(parts.front()).value_or(0),
                       parse_count(parts.back()).value_or(0)};
  if (parts.size() == 2 && shard.number >= 1 && shard.number <= shard.count) return shard;
  return Error{"shard must be I/N with I from 1 to N, such as 2/8, not " + quote(text) + "."};
}

void run_shard(lab::Experiment& experiment, const ExperimentArguments& arguments,
               const Shard& shard, RowsFile* file) {
  std::vector<int> indices;
  for (int index = 0; index < experiment.trial_count(); ++index) {
    if (is_in_shard(experiment, index, shard)) indices.push_back(index);
  }
  run_trials(experiment, arguments, indices, file, false);
}

void run_again(lab::Experiment& experiment, const ExperimentArguments& arguments,
               const std::vector<int>& indices) {
  run_trials(experiment, arguments, indices, nullptr, true);
}

}  // namespace evodoku::cli
