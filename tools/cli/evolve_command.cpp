#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/packing.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/instance_file.hpp"
#include "cli/running.hpp"
#include "script/advice.hpp"
#include "script_file.hpp"
#include "session/solve.hpp"
#include "settings/request.hpp"

namespace evodoku::cli {
namespace {

/// The answer and then a comment.
std::string answer_in_words(const Report& report, const RunSpec& spec) {
  std::string answer;
  for (const double gene : report.genome) answer.append(format_exact(gene)).append(" ");
  for (const Field& field : report.own) {
    if (field.name == "text" || field.name == "grid")
      answer = std::get<std::string>(field.value) + " ";
  }
  const std::string standing = report.genome.empty() ? "nothing born"
                               : spec.problem->own_script().empty()
                                   ? Run(spec).space().standing(report.genome)
                                   : "fitness " + format_number(report.objective);
  return answer + "# " + outcome_in_words(report, standing) + " " + report.note +
         (report.note.empty() ? "" : " ") + who_did_the_work(report.counters, spec) +
         (report.optimum ? " The exact solver's optimum is " + format_number(*report.optimum) + "."
                         : "");
}

Result<Link> link_to_run(const EvolveArguments& arguments, std::vector<std::string>& warnings) {
  const std::string path = value_of(arguments.keys, "instance");
  const std::string own = names_script(arguments.problem) ? arguments.problem : "";
  if (Failure failure =
          check_overwrites({{"PROBLEM", own}, {"--instance", path}, {"--script", arguments.script}},
                           {{"--trace", arguments.trace}}))
    return *failure;
  std::vector<Parameter> keys = arguments.keys;
  if (Failure failure = load_instance(keys)) return *failure;
  if (!own.empty()) {
    const Result<std::vector<Parameter>> defined = read_own_problem(own);
    if (!defined) return defined.error();
    keys.push_back(defined->back());
  }
  const std::string problem = own.empty() ? arguments.problem : "own";
  // First without the script, so that an error names the right file.
  std::vector<std::string> ignored;
  Result<Link> link = requested_run(problem, keys, arguments.script.empty() ? warnings : ignored);
  if (!link) return in_instance(link.error(), own.empty() ? path : own);
  if (!arguments.script.empty()) {
    const Result<std::string> source = read_script(arguments.script);
    if (!source) return source.error();
    keys.push_back({"script", pack(*source)});
    link = requested_run(problem, std::move(keys), warnings);
    if (!link) return in_script(link.error(), arguments.script);
  }
  if (std::string words = near_misses(link->spec.script);
      !words.empty() && !(own + arguments.script).empty())
    warnings.push_back(std::move(words));
  return link;
}

}  // namespace

Exit evolve_command(const EvolveArguments& arguments) {
  Console console;
  Printout printout = {.exit = Exit::bad_input};
  std::vector<std::string> warnings;
  const Result<Link> link = link_to_run(arguments, warnings);
  printout.messages.reserve(warnings.size() + 1);
  for (const std::string& warning : warnings) printout.messages.push_back("warning: " + warning);
  if (!link) {
    printout.messages.push_back(link.error().message);
    if (arguments.json)
      printout.line = one_line(object_of(
          {{"status", "invalid"}, {"error", link.error().message}, {"warnings", warnings}}));
    console.print(printout);
    return console.exit();
  }
  console.print({.messages = printout.messages});

  std::optional<GrowingFile> file;
  std::optional<TraceFile> trace;
  if (!arguments.trace.empty()) {
    Result<GrowingFile> opened = GrowingFile::open(arguments.trace);
    if (!opened) return refuse(opened.error());
    trace.emplace(file.emplace(std::move(*opened)).stream(), false);
  }
  Report report = run_link(*link, arguments.time_limit, 0, console, trace);
  judge(report, *link->spec.problem);
  report.warnings = warnings;
  printout = {.line = arguments.json ? one_line(object_of(fields_of(report)))
                                     : answer_in_words(report, link->spec),
              .exit = report.status == Status::solved || report.status == Status::finished
                          ? Exit::ok
                          : Exit::unsolved};
  if (!arguments.json && !report.output.value_or("").empty())
    printout.messages.push_back("The script printed:\n" + std::string(trim(*report.output)));
  if (report.status == Status::invalid)
    printout = {arguments.json ? printout.line : "", {report.error}, Exit::bad_input};
  console.print(printout);
  const Failure failure = file && printout.exit != Exit::bad_input ? file->commit() : std::nullopt;
  return failure ? refuse(*failure) : console.exit();
}

}  // namespace evodoku::cli
