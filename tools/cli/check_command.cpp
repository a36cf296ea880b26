#include <vector>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/each_entry.hpp"
#include "exact/doubt.hpp"
#include "exact/solver.hpp"
#include "formats/code.hpp"
#include "formats/writers.hpp"

namespace evodoku::cli {
namespace {

std::string in_words(Solutions solutions) {
  switch (solutions) {
    case Solutions::none: return "No solution.";
    case Solutions::one: return "One solution.";
    case Solutions::several: return "Several solutions.";
    case Solutions::unknown: break;
  }
  return "Unknown: the search reached its limit.";
}

Printout check_entry(Entry entry, bool json) {
  if (!entry.link) return refusal_of(entry, entry.link.error(), json);
  const Puzzle& puzzle = entry.puzzle();
  const std::string line = to_line(puzzle.givens());
  ExactSolver solver(puzzle);
  const Solutions solutions = solver.finish();
  if (const Failure doubt = doubt_about_puzzle(puzzle, solver))
    entry.warnings.push_back(doubt->message);
  Printout printout = warnings_of(entry);
  printout.exit = solutions == Solutions::none ? Exit::unsolved : Exit::ok;
  std::vector<Field> fields = {{"puzzle", line},
                               {"solutions", std::string(to_string(solutions))},
                               {"box", to_string(puzzle.shape())},
                               {"rules", rule_names(puzzle.rules())},
                               {"warnings", entry.warnings}};
  if (!puzzle.rules().empty()) fields.emplace_back("code", write_code(sheet_of(puzzle)));
  printout.line =
      json ? to_json(entry, fields)
           : write_word(sheet_of(puzzle)) + " # " + in_words(solutions) + box_comment(puzzle);
  return printout;
}

}  // namespace

Exit check_command(const CheckArguments& arguments) {
  return for_each_entry(arguments.input, arguments.jobs,
                        [&](const Entry& entry, std::uint64_t number, Console& console) {
                          if (console.progress_due())
                            console.show_progress("Puzzle " + with_commas(number));
                          return check_entry(entry, arguments.json);
                        });
}

}  // namespace evodoku::cli
