#include "cli/experiment_plan.hpp"

#include <filesystem>
#include <utility>

#include "base/packing.hpp"
#include "base/text.hpp"
#include "cli/experiment_rows.hpp"
#include "cli/instance_file.hpp"
#include "cli/script_file.hpp"
#include "lab/audit.hpp"
#include "lab/builtins.hpp"
#include "lab/doubts.hpp"
#include "lab/limits.hpp"
#include "lab/plan_link.hpp"
#include "lab/reopening.hpp"
#include "problem/scripted_settings.hpp"
#include "script/advice.hpp"

namespace evodoku::cli {
namespace {

using RunsFiles = std::vector<lab::RunsFile>;

Failure add_puzzle_keys(const InputOptions& input, std::vector<Parameter>& keys,
                        std::vector<std::string>& warnings) {
  Result<Source> source = Source::open(input);
  if (!source) return source.error();
  for (int count = 0; const std::optional<Entry> entry = source->next(); ++count) {
    if (count == lab::kMostInstances) {
      return Error{entry->place + "A plan may have " + count_of(lab::kMostInstances, "puzzle") +
                   ", and here are more. Split the file."};
    }
    if (!entry->link) return Error{entry->place + entry->link.error().message};
    if (const Failure doubt = lab::check_rules_read(*entry->link->spec.problem))
      return Error{entry->place + doubt->message};
    for (const std::string& warning : entry->warnings) warnings.push_back(entry->place + warning);
    keys.push_back({"puzzle", lab::instance_text({entry->title, entry->link->spec.problem})});
  }
  return std::nullopt;
}

Result<RunsFiles> earlier_runs(const ExperimentArguments& arguments,
                               std::vector<std::string>& warnings) {
  std::vector<std::string> paths = arguments.merge;
  std::error_code ignored;
  if (std::filesystem::is_regular_file(arguments.out, ignored)) paths.push_back(arguments.out);
  RunsFiles files;
  for (const std::string& path : paths) {
    Result<lab::RunsFile> file = read_runs(path);
    if (!file) return file.error();
    if (file->damaged > 0 && path != arguments.out) warnings.push_back(file->damage_in_words());
    files.push_back(std::move(*file));
  }
  return files;
}

Result<lab::PlanLink> starting_plan(const ExperimentArguments& arguments, bool has_keys,
                                    const RunsFiles& files, std::vector<std::string>& warnings) {
  const bool link = arguments.plan.find_first_of("#=%") != std::string::npos;
  if (arguments.quick && (link || arguments.plan.empty()))
    return Error{"--quick needs the name of a built-in experiment. For any other, lower --runs."};
  if (link) return lab::parse_plan_link(arguments.plan, warnings);
  if (!arguments.plan.empty()) {
    const Result<const lab::Builtin*> builtin = lab::find_builtin(arguments.plan);
    if (!builtin) return builtin.error();
    return lab::PlanLink{lab::plan_of(**builtin, arguments.quick)};
  }
  if (has_keys) return lab::PlanLink{lab::default_plan()};
  if (files.empty())
    return Error{
        "Give a link, a built-in experiment's name, flags such as --vary, or a runs CSV to "
        "--merge. See evodoku experiment --help."};
  const Result<lab::Experiment> opened =
      lab::experiment_in(files[0], std::filesystem::path(files[0].path).stem().string());
  if (!opened) return opened.error();
  return lab::PlanLink{opened->plan()};
}

/// A case in which the script takes over all that it defines.
void add_script_case(lab::Plan& plan, const std::string& path, const Script& script) {
  lab::Case made = {.name = std::filesystem::path(path).stem().string(), .script = script};
  Settings settings = plan.settings;
  use_script(settings, script, plan.values_of(*plan.preset));
  for (const Setting& setting : plan.table()) {
    if (setting.get(settings) != setting.get(plan.settings))
      made.changes.push_back({&setting, setting.get(settings)});
  }
  lab::add_case(plan, std::move(made));
}

/// Several scripts are a case each. So is one that the cases, all being presets, would leave out.
Failure add_scripts(lab::Plan& plan, const ExperimentArguments& arguments,
                    std::vector<std::string>& warnings) {
  const std::vector<std::string>& paths = arguments.scripts;
  const std::string own = value_of(arguments.keys, "problem");
  const auto check = [&](const Script& script, const std::string& path) -> Failure {
    if (const Failure failure = script.objection()) return in_script(*failure, path);
    if (const std::string words = near_misses(script); !words.empty())
      warnings.push_back(path + ": " + words);
    return std::nullopt;
  };
  if (paths.size() == 1 || (paths.empty() && names_script(own))) {
    const std::string& path = paths.empty() ? own : paths[0];
    if (Failure failure = check(plan.script, path)) return failure;
    const auto is_built_in = [&](const lab::Configuration& each) {
      return !is_scripted(each.settings);
    };
    if (!plan.cases.empty() && is_scripted(plan.settings) &&
        std::ranges::all_of(lab::configurations_of(plan), is_built_in))
      add_script_case(plan, path, plan.script);
    return std::nullopt;
  }
  for (const std::string& path : paths) {
    const Result<std::string> source = read_script(path);
    if (!source) return source.error();
    const Script script = plan.problem()->script_of(*source);
    if (Failure failure = check(script, path)) return failure;
    add_script_case(plan, path, script);
  }
  return std::nullopt;
}

Result<lab::Experiment> with_runs(const lab::Plan& plan, const RunsFiles& files) {
  Result<lab::Experiment> experiment = lab::Experiment::make(plan);
  for (std::size_t i = 0; experiment && i < files.size(); ++i) {
    if (const Result<lab::Additions> added = lab::add_runs(*experiment, files[i]); !added)
      return Error{added.error().message + " The file has been left as it is."};
  }
  return experiment;
}

}  // namespace

Result<std::vector<Parameter>> keys_of(const ExperimentArguments& arguments,
                                       std::vector<std::string>& warnings) {
  std::vector<Parameter> keys = arguments.keys;
  if (Failure failure = load_instance(keys)) return *failure;
  if (!arguments.puzzles.input.empty()) {
    if (Failure failure = add_puzzle_keys(arguments.puzzles, keys, warnings)) return *failure;
  }
  if (const std::string problem = value_of(keys, "problem"); names_script(problem)) {
    const Result<std::vector<Parameter>> own = read_own_problem(problem);
    if (!own) return own.error();
    take(keys, "problem");
    keys.insert(keys.end(), own->begin(), own->end());
  }
  if (arguments.scripts.size() == 1) {
    const Result<std::string> source = read_script(arguments.scripts[0]);
    if (!source) return source.error();
    keys.insert(keys.end(), {{"python", "2"}, {"script", pack(*source)}});
  }
  return keys;
}

Result<Planned> plan_experiment(const ExperimentArguments& arguments,
                                const std::vector<Parameter>& keys,
                                std::vector<std::string>& warnings) {
  const Result<RunsFiles> files = earlier_runs(arguments, warnings);
  if (!files) return files.error();
  const Result<lab::PlanLink> link = starting_plan(arguments, !keys.empty(), *files, warnings);
  if (!link) return link.error();
  lab::Plan asked = link->plan;
  if (const std::vector<Error> errors = lab::amend_plan(asked, keys); !errors.empty())
    return in_instance(
        errors.front(),
        value_of(arguments.keys, value_of(keys, "source").empty() ? "instance" : "problem"));
  if (Failure failure = add_scripts(asked, arguments, warnings)) return *failure;
  if (Failure failure = value_of(keys, "elite").empty() || lab::varies(asked, "population")
                            ? std::nullopt
                            : check_elite(asked.settings, {&asked.table()["elite"]}))
    return *failure;

  lab::Limits kept;
  if (asked.preset == link->plan.preset) kept = lab::limits_reproduced(link->plan);
  for (const Parameter& each : keys) kept.add(each.key);
  lab::Plan fair = asked;
  lab::spend_equally(fair, link->plan, kept);
  Result<lab::Experiment> experiment = with_runs(fair, *files);

  // Runs that were made within the presets' limits are not thrown away.
  if (const Result<const lab::Builtin*> builtin = lab::find_builtin(arguments.plan)) {
    asked = lab::first_plan_of(**builtin, arguments.quick);
    lab::amend_plan(asked, keys);
  }
  if (!experiment && asked != fair) {
    if (Result<lab::Experiment> limited = with_runs(asked, *files)) {
      experiment = std::move(limited);
      warnings.emplace_back(
          "The runs on file could end at a stall or a generation limit, so the others can too. For "
          "runs that all spend the budget, start a new file.");
    }
  }
  if (!experiment) return experiment.error();

  const lab::Plan& plan = experiment->plan();
  for (std::string& sentence : lab::idle_settings(plan)) warnings.push_back(std::move(sentence));
  // The focus goes by places in these lists.
  const bool same_places = plan.instances == link->plan.instances &&
                           asked.cases == link->plan.cases && plan.factors == link->plan.factors;
  return Planned{std::move(*experiment), same_places ? link->focus : lab::Focus{}};
}

}  // namespace evodoku::cli
