#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/instance_file.hpp"
#include "cli/running.hpp"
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
  const std::string standing =
      report.genome.empty() ? "nothing born" : Run(spec).space().standing(report.genome);
  return answer + "# " + outcome_in_words(report, standing) + " " +
         who_did_the_work(report.counters, spec) +
         (report.optimum ? " The exact solver's optimum is " + format_number(*report.optimum) + "."
                         : "");
}

Result<Link> link_to_run(const EvolveArguments& arguments, std::vector<std::string>& warnings) {
  const std::string path = value_of(arguments.keys, "instance");
  if (Failure failure = check_overwrites({{"--instance", path}}, {{"--trace", arguments.trace}}))
    return *failure;
  std::vector<Parameter> keys = arguments.keys;
  if (Failure failure = load_instance(keys)) return *failure;
  Result<Link> link = requested_run(arguments.problem, std::move(keys), warnings);
  return link ? std::move(link) : in_instance(link.error(), path);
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
  if (report.status == Status::invalid)
    printout = {arguments.json ? printout.line : "", {report.error}, Exit::bad_input};
  console.print(printout);
  const Failure failure = file && printout.exit != Exit::bad_input ? file->commit() : std::nullopt;
  return failure ? refuse(*failure) : console.exit();
}

}  // namespace evodoku::cli
