#include "cli/experiment_command.hpp"

#include <algorithm>
#include <format>
#include <iostream>
#include <mutex>
#include <utility>

#include "base/text.hpp"
#include "cli/batch.hpp"
#include "cli/experiment_report.hpp"
#include "cli/experiment_rows.hpp"
#include "cli/files.hpp"
#include "cli/script_file.hpp"
#include "lab/builtins.hpp"
#include "lab/csv.hpp"
#include "lab/doubts.hpp"
#include "lab/html_report.hpp"
#include "lab/ioh.hpp"
#include "lab/plan_link.hpp"
#include "script/packing.hpp"

namespace evodoku::cli {
namespace {

using lab::Experiment;
using Warnings = std::vector<std::string>;

/// Part `number` of `count`, from 1.
struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;

  /// Each round of configurations is dealt from one place further on, or a shard might get only
  /// the slowest.
  bool holds(const Experiment& experiment, int index) const {
    const int round = index / experiment.configuration_count();
    const int turned = round * experiment.configuration_count() +
                       (index + round) % experiment.configuration_count();
    return turned % count == number - 1;
  }
};

Result<Shard> parse_shard(std::string_view text) {
  if (text.empty()) return Shard{};
  const std::vector<std::string_view> parts = split(text, '/');
  const Shard shard = {parse_count(parts.front()).value_or(0),
                       parse_count(parts.back()).value_or(0)};
  if (parts.size() == 2 && shard.number >= 1 && shard.number <= shard.count) return shard;
  return Error{"shard must be I/N with I from 1 to N, such as 2/8, not " + quote(text) + "."};
}

Result<lab::PlanLink> starting_plan(const ExperimentArguments& arguments, Warnings& warnings) {
  const bool link = arguments.plan.find_first_of("#=%") != std::string::npos;
  if (arguments.quick && (link || arguments.plan.empty()))
    return Error{"--quick needs the name of a built-in experiment. For any other, lower --runs."};
  if (link) return lab::parse_plan_link(arguments.plan, warnings);
  if (arguments.plan.empty()) return lab::PlanLink{lab::default_plan()};
  const Result<const lab::Builtin*> builtin = lab::find_builtin(arguments.plan);
  if (!builtin) return builtin.error();
  return lab::PlanLink{lab::plan_of(**builtin, arguments.quick)};
}

Failure add_puzzle_keys(const InputOptions& input, std::vector<Parameter>& keys,
                        Warnings& warnings) {
  Result<Source> source = Source::open(input);
  if (!source) return source.error();
  for (int count = 0; const std::optional<Entry> entry = source->next(); ++count) {
    if (count == lab::kMostPuzzles) {
      return Error{entry->place + "A plan may have " + count_of(lab::kMostPuzzles, "puzzle") +
                   ", and here are more. Split the file."};
    }
    if (!entry->link) return Error{entry->place + entry->link.error().message};
    for (const std::string& warning : entry->warnings) warnings.push_back(entry->place + warning);
    keys.push_back({"puzzle", lab::puzzle_text({entry->title, entry->link->spec.puzzle})});
  }
  return std::nullopt;
}

Result<Experiment> experiment_for(const ExperimentArguments& arguments,
                                  const std::vector<Parameter>& keys, lab::Focus& focus,
                                  Warnings& warnings) {
  const Result<lab::PlanLink> link = starting_plan(arguments, warnings);
  if (!link) return link.error();
  lab::Plan plan = link->plan;
  if (const std::vector<Error> errors = lab::amend_plan(plan, keys); !errors.empty())
    return errors.front();
  // The focus goes by places in these lists.
  if (plan.puzzles == link->plan.puzzles && plan.cases == link->plan.cases &&
      plan.factors == link->plan.factors)
    focus = link->focus;
  Result<Experiment> experiment = Experiment::make(std::move(plan));
  if (!experiment) return experiment;
  for (std::string& sentence : lab::idle_settings(experiment->plan()))
    warnings.push_back(std::move(sentence));
  return experiment;
}

void add_row(std::ofstream& file, const ExperimentArguments& arguments, const std::string& row) {
  if (file.is_open()) write_or_exit(file, "the file " + arguments.out, row + "\n");
}

/// Runs what the shard lacks. The file gets each row at once; standard output gets all, in order.
void run_trials(Experiment& experiment, const ExperimentArguments& arguments, const Shard& shard,
                std::ofstream& file) {
  std::vector<int> indices;
  int due = 0;
  for (int index = 0; index < experiment.trial_count(); ++index) {
    if (!shard.holds(experiment, index)) continue;
    indices.push_back(index);
    due += experiment.trial(index) == nullptr ? 1 : 0;
  }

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
    if (const lab::Trial* const known = experiment.trial(index))
      return lab::csv_row(experiment, *known);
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
    add_row(file, arguments, row);
    experiment.add(std::move(*trial));
    ++done;
    return row;
  };

  if (arguments.csv) console.print({lab::csv_header(experiment)});
  auto next = indices.begin();
  run_in_order(
      arguments.jobs,
      [&]() -> std::optional<Task> {
        const std::scoped_lock lock(mutex);
        if (next == indices.end()) return std::nullopt;
        return [&, index = *next++] { return Printout{row_for(index)}; };
      },
      [&](const Printout& printout) {
        if (arguments.csv) console.print(printout);
      });
}

/// Takes in the runs that earlier commands finished, and leaves `file` open if there is to be one.
Failure gather(Experiment& experiment, const ExperimentArguments& arguments, std::ofstream& file) {
  Experiment merged = experiment;
  for (const std::string& path : arguments.merge) {
    if (Failure failure = read_rows(path, merged)) return failure;
  }
  if (!arguments.out.empty()) {
    Result<std::ofstream> opened = resume_rows(arguments.out, experiment);
    if (!opened) return opened.error();
    file = std::move(*opened);
  }
  for (const int index : experiment.missing()) {
    const lab::Trial* const trial = merged.trial(index);
    if (trial == nullptr) continue;
    add_row(file, arguments, lab::csv_row(experiment, *trial));
    experiment.add(*trial);
  }
  if (experiment.finished_count() > 0) {
    std::cerr << std::format("evodoku: {} of {} already done.\n",
                             with_commas(experiment.finished_count()),
                             count_of(experiment.trial_count(), "run"));
  }
  return std::nullopt;
}

void describe(const Experiment& experiment) {
  print(lab::size_in_words(experiment.plan()) + "\n");
  for (const lab::Configuration& configuration : experiment.configurations())
    print("  " + configuration.name + "\n");
  print(lab::write_plan_link(experiment.plan(), true) + "\n");
}

void warn(const Warnings& warnings) {
  for (const std::string& warning : warnings) std::cerr << "evodoku: warning: " << warning << '\n';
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
  return check_overwrites({{"--puzzles", arguments.puzzles.path()}, {"--script", arguments.script}},
                          outputs);
}

/// Before the runs, whose results would otherwise be lost.
Failure check_exports(const ExperimentArguments& arguments) {
  std::error_code error;
  if (!arguments.svg.empty()) std::filesystem::create_directories(arguments.svg, error);
  if (error) return Error{"Cannot make the folder " + arguments.svg + ": " + error.message() + "."};
  for (const std::string& path : {arguments.ioh, arguments.report}) {
    if (!path.empty() && !std::ofstream(path, std::ios::app))
      return cannot_write("the file " + path);
  }
  return std::nullopt;
}

Failure write_exports(const ExperimentArguments& arguments, const Experiment& experiment,
                      const lab::Findings& findings, const lab::Focus& focus) {
  Failure failure;
  if (!arguments.ioh.empty()) {
    std::cerr << "evodoku: " << lab::kIohCaveat << '\n';
    failure = write_file(arguments.ioh, lab::ioh_csv(experiment));
  }
  if (!failure && !arguments.report.empty()) {
    const std::string link =
        lab::write_plan_link(experiment.plan(), true) + lab::link_suffix(focus);
    failure = write_file(arguments.report, lab::html_report(experiment, findings, link));
  }
  return failure || arguments.svg.empty() ? failure : write_charts(arguments.svg, findings);
}

Failure run_experiment(ExperimentArguments arguments, const std::vector<Parameter>& keys) {
  const Result<Shard> shard = parse_shard(arguments.shard);
  if (!shard) return shard.error();
  if (Failure failure = check_files(arguments)) return failure;
  Warnings warnings;
  lab::Focus focus;
  Result<Experiment> experiment = experiment_for(arguments, keys, focus, warnings);
  warn(warnings);
  if (!experiment) return experiment.error();
  const Result<Pairs> pairs = find_pairs(*experiment, arguments.compare);
  if (!pairs) return pairs.error();
  if (!pairs->empty()) focus.pair = pairs->front();
  const lab::Audit audit = lab::audit_of(experiment->plan());
  warn(arguments.dry_run ? audit.caveats() : audit.grave_caveats());
  if (arguments.dry_run) {
    describe(*experiment);
    return std::nullopt;
  }

  if (Failure failure = check_exports(arguments)) return failure;
  // A shard's only product is its rows.
  if (!arguments.shard.empty() && arguments.out.empty()) arguments.csv = true;
  std::ofstream file;
  if (Failure failure = gather(*experiment, arguments, file)) return failure;
  run_trials(*experiment, arguments, *shard, file);

  if (const std::string failures = experiment->failures_in_words(); !failures.empty())
    warn({failures});
  const lab::Analysis analysis = lab::analyse(*experiment, focus.puzzle);
  const lab::Findings findings = lab::findings_of(*experiment, analysis, audit, focus,
                                                  lab::builtin_behind(experiment->plan()));
  if (!arguments.csv && arguments.shard.empty())
    print(experiment_report(*experiment, analysis, findings, *pairs) + "\n");
  return write_exports(arguments, *experiment, findings, focus);
}

/// Every built-in experiment, with a file for each in the folder `out`.
Failure run_all(const ExperimentArguments& arguments, const std::vector<Parameter>& keys) {
  if (arguments.csv || !arguments.merge.empty() || !arguments.compare.empty() ||
      !arguments.ioh.empty() || !arguments.svg.empty() || !arguments.shard.empty() ||
      !arguments.report.empty())
    return Error{
        "--csv, --shard, --merge, --compare, --ioh, --svg and --report need one experiment, not "
        "all."};
  std::error_code ignored;  // The first write reports it.
  if (!arguments.out.empty() && !arguments.dry_run)
    std::filesystem::create_directories(arguments.out, ignored);
  for (const lab::Builtin& builtin : lab::builtins()) {
    ExperimentArguments one = arguments;
    one.plan = builtin.name;
    if (!one.out.empty()) one.out += "/" + one.plan + ".csv";
    if (Failure failure = run_experiment(std::move(one), keys)) return failure;
  }
  return std::nullopt;
}

}  // namespace

Exit experiment_command(const ExperimentArguments& arguments) {
  std::vector<Parameter> keys = arguments.keys;
  Warnings warnings;
  if (!arguments.puzzles.input.empty()) {
    if (const Failure failure = add_puzzle_keys(arguments.puzzles, keys, warnings))
      return refuse(*failure);
  }
  const Result<Script> script = read_script(arguments.script);
  if (!script) return refuse(script.error());
  if (!script->empty()) keys.push_back({"script", pack_script(script->source())});
  warn(warnings);
  if (arguments.plan.empty() && keys.empty())
    return refuse(
        {"Give a link, a built-in experiment's name, or flags such as --vary. See evodoku "
         "experiment --help."});
  const Failure failure =
      arguments.plan == "all" ? run_all(arguments, keys) : run_experiment(arguments, keys);
  return failure ? refuse(*failure) : Exit::ok;
}

}  // namespace evodoku::cli
