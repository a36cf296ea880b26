#include <exception>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

#include <CLI/CLI.hpp>
#include <fcntl.h>
#include <unistd.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/experiment_command.hpp"
#include "cli/files.hpp"
#include "cli/settings_help.hpp"
#include "evodoku.hpp"
#include "grids/settings.hpp"
#include "lab/builtins.hpp"
#include "problem/catalogue.hpp"
#include "settings/migration.hpp"

namespace evodoku::cli {
namespace {

void add_input(CLI::App& command, InputOptions& input) {
  command
      .add_option("INPUT", input.input,
                  "A file of text, a JPEG or PNG, - for standard input, a puzzle or a link")
      ->required()
      ->type_name("");
  command.add_option("--box", input.box, "The boxes' shape, rows by columns, such as 3x2")
      ->type_name("RxC");
  command
      .add_option("--alphabet", input.alphabet,
                  "The symbols: 1-G, 0-F, A-P or a Wordoku's letters (default: by content)")
      ->type_name("NAME");
  command
      .add_option("--grid", input.grid,
                  "Which puzzle of a picture to read, row by row from 1, or all")
      ->type_name("N|all");
}

void add_jobs(CLI::App& command, int& jobs) {
  command
      .add_option("--jobs,-j", jobs, "Threads to use; 0 is one a core. Results do not depend on it")
      ->check(CLI::Range(0, 1024).description(""))
      ->type_name("N");
}

constexpr const char* kScriptHelp =
    "Python that defines any of create, fitness, select, crossover and mutate, or evolve";

void add_script(CLI::App& command, std::string& path) {
  const auto keep = [&path](const std::vector<std::string>& paths) {
    if (paths.size() > 1)
      throw CLI::ValidationError("--script",
                                 "a run takes one script. evodoku experiment compares several.");
    path = paths[0];
  };
  command.add_option_function<std::vector<std::string>>("--script", keep, kScriptHelp)
      ->allow_extra_args(false)
      ->take_all()
      ->type_name("FILE");
}

void add_batch(CLI::App& command, int& jobs, bool& json) {
  add_jobs(command, jobs);
  command.add_flag("--json", json, "Print one JSON object a line");
}

const char* type_of(const Setting& setting) {
  return setting.kind == SettingKind::choice  ? "NAME"
         : setting.kind == SettingKind::count ? "N"
                                              : "RATE";
}

/// A flag that is also a key of a link.
CLI::Option* add_key(CLI::App& command, std::vector<Parameter>& keys, const std::string& key,
                     const std::string& help, const std::string& type) {
  const auto keep = [&keys, key](const std::vector<std::string>& values) {
    for (const std::string& value : values) keys.push_back({key, value});
  };
  return command.add_option_function<std::vector<std::string>>("--" + key, keep, help)
      ->allow_extra_args(false)
      ->take_all()
      ->type_name(type);
}

void add_instance_keys(CLI::App& command, std::vector<Parameter>& keys) {
  for (const auto& [key, help] : instance_flags())
    add_key(command, keys, key, help, key == "instance" ? "FILE" : "VALUE")->group("The instance");
}

/// Left-overs are caught here, where a mistyped setting can be named as one.
Failure check_run_flags(const CLI::App& command, const SettingsTable& table,
                        std::optional<double> time_limit) {
  if (const std::vector<std::string> extras = command.remaining(); !extras.empty()) {
    const std::string& first = extras.front();
    return first.starts_with("--")
               ? table.find(first.substr(2, first.find('=') - 2)).error()
               : Error{command.get_name() +
                       (command.get_name() == "solve" ? " takes one INPUT" : " takes one PROBLEM") +
                       ", but also got " + quote(first) + "."};
  }
  if (!time_limit || *time_limit > 0) return std::nullopt;
  return Error{"time-limit must be a number of seconds above 0, not " +
               quote(command["--time-limit"]->results().back()) + "."};
}

void add_evolve(CLI::App& app, EvolveArguments& arguments, Exit& exit) {
  CLI::App& command = *app.add_subcommand("evolve", "Run the GA on any problem, or replay a link");
  command
      .add_option("PROBLEM", arguments.problem, other_problems() + ", a file of Python, or a link")
      ->required()
      ->type_name("");
  add_key(command, arguments.keys, "preset",
          "textbook (the default), cellular, memetic, climber or annealing", "NAME");
  add_key(command, arguments.keys, "seed", "The same seed gives the same run (default: 1)", "N");
  command.add_option("--trace", arguments.trace, "Write a row of CSV for every generation")
      ->type_name("FILE");
  command.add_option("--time-limit", arguments.time_limit, "Stop after this long")
      ->type_name("SECONDS");
  add_script(command, arguments.script);
  command.add_flag("--json", arguments.json, "Print the result as one JSON object");
  add_instance_keys(command, arguments.keys);
  for (const Setting* const setting : every_setting())
    add_key(command, arguments.keys, std::string(setting->key), "", type_of(*setting))->group("");
  command.footer(
      "--SETTING VALUE changes one of the preset's values. evodoku settings lists them.");
  command.allow_extras();
  command.callback([&] {
    const Failure failure = check_run_flags(command, sudoku_table(), arguments.time_limit);
    exit = failure ? refuse(*failure) : evolve_command(arguments);
  });
}

void add_solve(CLI::App& app, SolveArguments& arguments, Exit& exit) {
  CLI::App& command =
      *app.add_subcommand("solve", "Evolve a solution to each puzzle, or replay a link");
  add_input(command, arguments.input);
  std::vector<std::string> names;
  for (const Preset& preset : sudoku_table().presets) names.emplace_back(preset.name);
  command
      .add_option("--preset", arguments.preset,
                  list_in_words(names, "or") + " (default: " + std::string(kFastestPreset) + ")")
      ->type_name("NAME");
  command.add_option("--seed", arguments.seed, "The same seed gives the same run (default: 1)")
      ->type_name("N");
  add_script(command, arguments.script);
  command.add_option("--trace", arguments.trace, "Write a row of CSV for every generation")
      ->type_name("FILE");
  command.add_option("--time-limit", arguments.time_limit, "Give up on a puzzle after this long")
      ->type_name("SECONDS");
  command.add_flag(
      "--assume-unique", arguments.assume_unique,
      "Do not look for a second solution, which can take longer than finding the first");
  add_batch(command, arguments.jobs, arguments.json);

  for (const Setting& setting : sudoku_table()) {
    const std::string key(setting.key);
    const auto keep = [&arguments, key](const std::string& value) {
      arguments.settings.emplace_back(key, value);
    };
    command.add_option_function<std::string>("--" + key, keep, flag_help(setting))
        ->type_name(type_of(setting))
        ->group("Settings (the preset gives the defaults)");
  }

  command.allow_extras();
  command.callback([&] {
    const Failure failure = check_run_flags(command, sudoku_table(), arguments.time_limit);
    exit = failure ? refuse(*failure) : solve_command(arguments);
  });
}

void add_mark(CLI::App& app, MarkArguments& arguments, Exit& exit) {
  CLI::App& command =
      *app.add_subcommand("mark", "Mark the hand-ins of an assignment, on fresh seeds");
  command.add_option("ASSIGNMENT", arguments.assignment, "Its link, or a file that holds that")
      ->required()
      ->type_name("");
  command
      .add_option(
          "HAND-IN", arguments.hand_ins,
          "Links, lists or CSV files of names and links, students' files, .py files, folders, or -")
      ->required()
      ->take_all()
      ->type_name("");
  command.add_option("--seed", arguments.seed, "The first seed (default: a new one each time)")
      ->type_name("N");
  command.add_option("--out", arguments.out, "Write the table there too, as CSV")
      ->type_name("FILE");
  CLI::Option* const csv = command.add_flag("--csv", arguments.csv, "Print the table as CSV");
  add_batch(command, arguments.jobs, arguments.json);
  csv->excludes("--json");
  command.callback([&] { exit = mark_command(arguments); });
}

void add_check(CLI::App& app, CheckArguments& arguments, Exit& exit) {
  CLI::App& command =
      *app.add_subcommand("check", "Say whether each puzzle has no solution, one or several");
  add_input(command, arguments.input);
  add_batch(command, arguments.jobs, arguments.json);
  command.callback([&] { exit = check_command(arguments); });
}

void add_hint(CLI::App& app, HintArguments& arguments, Exit& exit) {
  CLI::App& command =
      *app.add_subcommand("hint", "Find a player's mistakes, or the way to the next digit");
  add_input(command, arguments.input);
  command
      .add_option("--entries", arguments.entries,
                  "The player's digits, as a grid (default: those that came with the puzzle)")
      ->type_name("CELLS");
  add_batch(command, arguments.jobs, arguments.json);
  command.callback([&] { exit = hint_command(arguments); });
}

void add_generate(CLI::App& app, GenerateArguments& arguments, Exit& exit) {
  CLI::App& command =
      *app.add_subcommand("generate", "Make puzzles that have exactly one solution");
  command.add_option("--size", arguments.size, "From 4 to 25 (default: 9)")->type_name("N");
  command.add_option("--variant", arguments.variant, "killer, jigsaw or diagonal, up to size 9")
      ->type_name("NAME");
  command.add_option("--box", arguments.box, "The boxes' shape, rows by columns, such as 3x2")
      ->type_name("RxC");
  command
      .add_option("--difficulty", arguments.difficulty,
                  "easy, medium, hard or extreme (default: medium, or any if it is bred)")
      ->type_name("NAME");
  command
      .add_option(
          "--pattern", arguments.pattern,
          "Breed givens for each shape in this file, or for heart, diamond, a letter or a digit")
      ->type_name("FILE");
  command
      .add_option("--fixed", arguments.fixed,
                  "Givens to keep, as a puzzle on one line. A pattern's own digits are only marks")
      ->type_name("CELLS");
  command.add_option("--givens", arguments.givens, "Breed a puzzle with so many")->type_name("N");
  command
      .add_option("--technique", arguments.technique,
                  "Breed one whose hardest technique is this, such as X-wing")
      ->type_name("NAME");
  command.add_option("--count", arguments.count, "How many to make of each (default: 1)")
      ->type_name("N");
  command
      .add_option("--seed", arguments.seed,
                  "The first puzzle's seed; the others count up from it (default: 1)")
      ->type_name("N");
  command.add_flag("--json", arguments.json, "Print one JSON object a line");
  command.callback([&] { exit = generate_command(arguments); });
}

void add_plan(CLI::App& command, ExperimentArguments& arguments) {
  const auto add_key = [&](const std::string& key, const std::string& help, const char* type) {
    return cli::add_key(command, arguments.keys, key, help, type)->group("The plan");
  };
  add_key("problem", "In place of puzzles: " + other_problems() + ", or a file of Python", "NAME");
  add_key("preset", "Where the settings start from; --SETTING VALUE changes one, as for solve",
          "NAME");
  add_key("vary",
          "Values to try, such as crossover:pmx,order, mutation-rate:0..1/0.25 or "
          "preset:blocks,simple. Repeat it to cross up to three",
          "KEY:VALUES");
  add_key("case", "A named configuration, such as 'Random mate:mate=random'. Repeat it for more",
          "NAME:CHANGES");
  command
      .add_option("--puzzles", arguments.puzzles.input,
                  "A file, - or a puzzle (default: five 9x9 puzzles)")
      ->type_name("INPUT")
      ->group("The plan");
  command.add_option("--box", arguments.puzzles.box, "Their boxes' shape, such as 3x2")
      ->type_name("RxC")
      ->group("The plan");
  command.add_option("--alphabet", arguments.puzzles.alphabet, "Their symbols: 1-G, 0-F or A-P")
      ->type_name("NAME")
      ->group("The plan");
  command
      .add_option("--script", arguments.scripts,
                  std::string(kScriptHelp) + ". Repeat it to compare several")
      ->allow_extra_args(false)
      ->take_all()
      ->type_name("FILE")
      ->group("The plan");
  add_key("runs", "Seeds for each configuration and puzzle (default: 10)", "N");
  add_key("seed", "The first of those seeds (default: 1)", "N");
  add_key("budget", "The evaluations, or work, after which a run has failed (default: 1000000)",
          "N");
  add_key("title", "A name for the experiment", "TEXT");
  add_instance_keys(command, arguments.keys);
  for (const Setting* const setting : every_setting())
    add_key(std::string(setting->key), "", "VALUE")->group("");
}

void add_experiment(CLI::App& app, ExperimentArguments& arguments, Exit& exit) {
  CLI::App& command = *app.add_subcommand(
      "experiment", "Compare configurations over many seeds, on puzzles or another problem");
  std::vector<std::string> names;
  for (const lab::Builtin& builtin : lab::builtins()) names.emplace_back(builtin.name);
  command
      .add_option("PLAN", arguments.plan,
                  "A link from the Lab, a built-in experiment (" + list_in_words(names, "or") +
                      ") or all. Flags change it")
      ->type_name("");
  command.add_flag("--quick", arguments.quick,
                   "A built-in experiment's quick form, with fewer seeds");
  command.add_flag("--dry-run", arguments.dry_run,
                   "Print the plan's size, configurations and link; run nothing");
  add_jobs(command, arguments.jobs);
  command
      .add_option("--out", arguments.out,
                  "Add each run to this CSV file as it ends, and skip those that it holds. With "
                  "all, a folder")
      ->type_name("FILE");
  command.add_option("--shard", arguments.shard, "Do only part I of N, counting from 1")
      ->type_name("I/N");
  command.add_option("--merge", arguments.merge, "Take the runs in these CSV files as done")
      ->take_all()
      ->type_name("FILE");
  command.add_flag("--csv", arguments.csv, "Print a row for each run in place of the report");
  command
      .add_option("--compare", arguments.compare,
                  "Test two configurations (default: the best against each)")
      ->type_size(2)
      ->allow_extra_args(false)
      ->take_all()
      ->type_name("NAME NAME");
  command.add_option("--ioh", arguments.ioh, "Write the runs as CSV for IOHanalyzer")
      ->type_name("FILE");
  command.add_option("--svg", arguments.svg, "Write the charts and the heat map there")
      ->type_name("FOLDER");
  command
      .add_option("--report", arguments.report,
                  "Write the plan, verdict, tables, charts and link as one HTML file")
      ->type_name("FILE");
  command.add_flag("--time", arguments.time, "Report the runs' time too, which differs each time");
  add_plan(command, arguments);
  command.callback([&] { exit = experiment_command(arguments); });
}

Exit run(int argc, char** argv) {
  // The first file opened would take its place, and get the output.
  if (fcntl(STDOUT_FILENO, F_GETFD) < 0) return refuse(cannot_write("the output"));

  CLI::App app("Solves Sudoku, and other problems, by evolution.", "evodoku");
  app.set_version_flag("--version", "evodoku " + std::string(version()) + " (engine revision " +
                                        std::to_string(kEngineRevision) + ")");
  app.footer(
      "Exit status: 0 all went well, 1 some puzzle or problem was not solved or has no solution, 2 "
      "bad input "
      "or usage, or a failed write.");
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.require_subcommand(0, 1);

  Exit exit = Exit::ok;
  SolveArguments solve;
  add_solve(app, solve, exit);
  EvolveArguments evolve;
  add_evolve(app, evolve, exit);
  CheckArguments check;
  add_check(app, check, exit);
  HintArguments hint;
  add_hint(app, hint, exit);
  GenerateArguments generate;
  add_generate(app, generate, exit);
  ExperimentArguments experiment;
  add_experiment(app, experiment, exit);
  MarkArguments mark;
  add_mark(app, mark, exit);
  app.add_subcommand("settings", "Describe every preset and setting, in Markdown")->callback([] {
    print(settings_manual());
  });

  // An empty value is most likely an unset shell variable, and must not stand for the default.
  for (int i = 2; i < argc; ++i) {
    const std::string_view before = argv[i - 1];
    if (*argv[i] == '\0' && before.starts_with("--"))
      return refuse({std::string(before) + " was given an empty value."});
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    std::ostringstream help;
    const int status = app.exit(error, help);
    print(help.str());
    return status == 0 ? Exit::ok : Exit::bad_input;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return Exit::bad_input;
  }
  return exit;
}

}  // namespace
}  // namespace evodoku::cli

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  try {
    return static_cast<int>(evodoku::cli::run(argc, argv));
  } catch (const std::exception& error) {
    return static_cast<int>(evodoku::cli::refuse({error.what()}));
  }
}
