#include "cli/experiment_command.hpp"

#include <algorithm>
#include <format>
#include <iostream>
#include <utility>

#include "base/text.hpp"
#include "cli/experiment_plan.hpp"
#include "cli/experiment_report.hpp"
#include "cli/experiment_rows.hpp"
#include "cli/experiment_runs.hpp"
#include "cli/files.hpp"
#include "lab/builtins.hpp"
#include "lab/html_report.hpp"
#include "lab/ioh.hpp"
#include "lab/plan_link.hpp"
#include "script_file.hpp"

namespace evodoku::cli {
namespace {

using lab::Experiment;
using Warnings = std::vector<std::string>;

void describe(const Experiment& experiment) {
  print(lab::size_in_words(experiment.plan()) + "\n");
  for (const lab::Configuration& configuration : experiment.configurations())
    print("  " + configuration.name + "\n");
  print(lab::write_plan_link(experiment.plan(), true) + "\n");
}

void warn(const Warnings& warnings) {
  for (const std::string& warning : warnings) {
    if (!warning.empty()) std::cerr << "evodoku: warning: " << warning << '\n';
  }
}

/// `--out` alone may be merged as well, since it is only ever added to.
Failure check_files(const ExperimentArguments& arguments) {
  std::vector<NamedFile> outputs = {{"--ioh", arguments.ioh}, {"--report", arguments.report}};
  for (const std::filesystem::path& path : chart_files(arguments.svg)) {
    if (!arguments.svg.empty()) outputs.push_back({"--svg", path});
  }
  std::vector<NamedFile> merged;
  merged.reserve(arguments.merge.size());
  for (const std::string& path : arguments.merge) merged.push_back({"--merge", path});
  if (Failure failure = check_overwrites(merged, outputs)) return failure;
  outputs.insert(outputs.begin(), {"--out", arguments.out});
  std::vector<NamedFile> inputs = {{"--puzzles", arguments.puzzles.path()},
                                   {"--instance", value_of(arguments.keys, "instance")}};
  inputs.reserve(3 + arguments.scripts.size());
  for (const std::string& path : arguments.scripts) inputs.push_back({"--script", path});
  if (const std::string problem = value_of(arguments.keys, "problem"); names_script(problem))
    inputs.push_back({"--problem", problem});
  return check_overwrites(inputs, outputs);
}

/// Before the runs, whose results would otherwise be lost.
Failure check_outputs(const ExperimentArguments& arguments) {
  std::vector<std::filesystem::path> paths = {arguments.out, arguments.ioh, arguments.report};
  std::error_code error;
  if (!arguments.svg.empty()) {
    std::filesystem::create_directories(arguments.svg, error);
    for (const std::filesystem::path& path : chart_files(arguments.svg)) paths.push_back(path);
  }
  if (error) return Error{"Cannot make the folder " + arguments.svg + ": " + error.message() + "."};
  for (const std::filesystem::path& path : paths) {
    if (Failure failure = path.empty() ? std::nullopt : check_writable(path)) return failure;
  }
  return std::nullopt;
}

/// An experiment that has passed every check.
struct Job {
  ExperimentArguments arguments;
  Experiment experiment;
  lab::Focus focus;
  Pairs pairs;
  Shard shard;
};

Result<Job> prepare(ExperimentArguments arguments, const std::vector<Parameter>& keys) {
  const Result<Shard> shard = parse_shard(arguments.shard);
  if (!shard) return shard.error();
  if (Failure failure = check_files(arguments)) return *failure;
  Warnings warnings;
  Result<Planned> planned = plan_experiment(arguments, keys, warnings);
  warn(warnings);
  if (!planned) return planned.error();
  const Result<Pairs> pairs = find_pairs(planned->experiment, arguments.compare);
  if (!pairs) return pairs.error();
  if (!pairs->empty()) planned->focus.pair = pairs->front();
  if (Failure failure = arguments.dry_run ? std::nullopt : check_outputs(arguments))
    return *failure;
  // A shard's only product is its rows.
  if (!arguments.shard.empty() && arguments.out.empty()) arguments.csv = true;
  return Job{std::move(arguments), std::move(planned->experiment), planned->focus, *pairs, *shard};
}

/// A file holds no population's curves, so the runs behind the charts' lines must be computed.
std::vector<int> runs_to_chart(const Job& job, const lab::Findings& findings) {
  if (job.arguments.svg.empty() && job.arguments.report.empty()) return {};
  std::vector<int> indices = job.experiment.unchecked();
  std::erase_if(indices, [&](int index) {
    const lab::Place place = job.experiment.place_of(index);
    return std::ranges::count(findings.lines, place.configuration) == 0 ||
           place.instance != job.focus.instance.value_or(place.instance);
  });
  return indices;
}

Failure write_exports(const Job& job, const lab::Findings& findings) {
  const auto& [arguments, experiment, focus, pairs, shard] = job;
  std::vector<FileText> files;
  if (!arguments.svg.empty()) files = charts_as_files(arguments.svg, findings);
  if (!arguments.ioh.empty()) {
    std::cerr << "evodoku: " << lab::kIohCaveat << '\n';
    files.push_back({arguments.ioh, lab::ioh_csv(experiment)});
  }
  if (!arguments.report.empty()) {
    const std::string link =
        lab::write_plan_link(experiment.plan(), true) + lab::link_suffix(focus);
    files.push_back({arguments.report, lab::html_report(experiment, findings, link)});
  }
  return write_files(files);
}

Failure carry_out(Job& job) {
  auto& [arguments, experiment, focus, pairs, shard] = job;
  const lab::Audit audit = lab::audit_of(experiment.plan());
  warn(arguments.dry_run ? audit.caveats() : audit.grave_caveats());
  if (arguments.dry_run) {
    describe(experiment);
    return std::nullopt;
  }

  std::optional<RowsFile> file;
  if (!arguments.out.empty()) {
    Result<RowsFile> opened = RowsFile::open(arguments.out, experiment);
    if (!opened) return opened.error();
    file = std::move(*opened);
  }
  if (experiment.finished_count() > 0) {
    std::cerr << std::format("evodoku: {} of {} already done.\n",
                             with_commas(experiment.finished_count()),
                             count_of(experiment.trial_count(), "run"));
  }
  if (file) warn({file->damage()});
  run_shard(experiment, arguments, shard, file ? &*file : nullptr);

  // A run that the file had wrong can change which lines are charted.
  for (;;) {
    const lab::Analysis analysis = lab::analyse(experiment, focus.instance);
    const lab::Findings findings = lab::findings_of(experiment, analysis, audit, focus,
                                                    lab::builtin_behind(experiment.plan()));
    if (const std::vector<int> due = runs_to_chart(job, findings); !due.empty()) {
      std::cerr << "evodoku: Doing " + count_of(due.size(), "run") +
                       " again for the charts, whose curves a file does not hold.\n";
      run_again(experiment, arguments, due);
      continue;
    }
    warn({experiment.failures_in_words(), experiment.corrections_in_words()});
    if (Failure failure = file ? file->close(experiment) : std::nullopt) return failure;
    if (!arguments.csv && arguments.shard.empty())
      print(experiment_report(experiment, analysis, findings, pairs) + "\n");
    return write_exports(job, findings);
  }
}

/// For `all`, one for each built-in experiment, with its file in the folder `out`. Keys that only
/// Sudoku has leave out those on other problems.
Result<std::vector<ExperimentArguments>> each_experiment(const ExperimentArguments& arguments,
                                                         const std::vector<Parameter>& keys) {
  if (arguments.plan != "all") return std::vector{arguments};
  if (arguments.csv || !arguments.merge.empty() || !arguments.compare.empty() ||
      !arguments.ioh.empty() || !arguments.svg.empty() || !arguments.shard.empty() ||
      !arguments.report.empty())
    return Error{
        "--csv, --shard, --merge, --compare, --ioh, --svg and --report need one experiment, not "
        "all."};
  std::error_code ignored;  // The first file's check reports it.
  if (!arguments.out.empty() && !arguments.dry_run)
    std::filesystem::create_directories(arguments.out, ignored);
  std::vector<ExperimentArguments> all;
  for (const lab::Builtin& builtin : lab::builtins()) {
    lab::Plan plan = lab::plan_of(builtin, true);
    if (!plan.has_puzzles() && !lab::amend_plan(plan, keys).empty()) continue;
    ExperimentArguments& one = all.emplace_back(arguments);
    one.plan = builtin.name;
    if (!one.out.empty()) one.out += "/" + one.plan + ".csv";
  }
  return all;
}

}  // namespace

Exit experiment_command(const ExperimentArguments& arguments) {
  Warnings warnings;
  const Result<std::vector<Parameter>> keys = keys_of(arguments, warnings);
  if (!keys) return refuse(keys.error());
  warn(warnings);
  const Result<std::vector<ExperimentArguments>> all = each_experiment(arguments, *keys);
  if (!all) return refuse(all.error());

  // None starts until all can, so that a refusal leaves every file as it was.
  std::vector<Job> jobs;
  for (const ExperimentArguments& one : *all) {
    Result<Job> job = prepare(one, *keys);
    if (!job) return refuse(job.error());
    jobs.push_back(std::move(*job));
  }
  for (Job& job : jobs) {
    if (const Failure failure = carry_out(job)) return refuse(*failure);
  }
  return Exit::ok;
}

}  // namespace evodoku::cli
