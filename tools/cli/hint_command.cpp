#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/each_entry.hpp"
#include "exact/doubt.hpp"
#include "formats/reader.hpp"
#include "hints/hint.hpp"
#include "play/game_link.hpp"
#include "play/referee.hpp"

namespace evodoku::cli {
namespace {

/// In the puzzle's own symbols or, if they do not fit, the canonical ones. It may repeat givens.
Result<Grid> entries_from(std::string_view text, const Puzzle& puzzle) {
  Reading reading = read_text(text, options_like(puzzle.shape(), puzzle.symbols()))[0];
  if (!reading.puzzle && !reading.clashing)
    reading = read_text(text, options_like(puzzle.shape(), {}))[0];
  if (!reading.puzzle && !reading.clashing)
    return Error{"--entries: " +
                 (reading.error.empty() ? "It must be a grid, not a link." : reading.error)};
  const Grid grid = reading.puzzle ? overlay(reading.puzzle->givens(), reading.entries)
                                   : reading.clashing->filled();
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    const Digit given = puzzle.givens()[cell];
    if (given != kBlank && grid[cell] != kBlank && grid[cell] != given) {
      return Error{"--entries has " + puzzle.symbols().of(grid[cell]) + " at " +
                   puzzle.geometry().cell_name(cell) + ", where " + puzzle.symbols().of(given) +
                   " is given."};
    }
  }
  return entries_in(grid, puzzle.givens());
}

struct Advice {
  std::string_view status;
  std::string text;
  std::vector<std::string> mistakes{};
  std::optional<hints::Hint> hint{};
};

Advice advise(const Puzzle& puzzle, const Grid& entries) {
  using Kind = play::Verdict::Kind;
  const Sheet sheet = sheet_of(puzzle, entries);
  if (is_solution(puzzle, sheet.filled())) return {"solved", "The puzzle is finished."};
  const play::Verdict verdict = play::Referee(puzzle).finish(entries);
  if (verdict.kind == Kind::sound) {
    hints::Hint hint = hints::find_hint(
        *Puzzle::make(sheet.shape, sheet.filled(), sheet.symbols, sheet.rules), verdict.solution);
    std::string text = hint.where;
    for (const hints::Step& step : hint.steps)
      text += "\n" + capitalised(step.technique) + ": " + step.text;
    text += "\n" + puzzle.geometry().cell_name(hint.place.cell) + " is " +
            puzzle.symbols().of(hint.place.digit) + ".";
    return {.status = "hint", .text = text, .hint = std::move(hint)};
  }
  Advice advice = {verdict.kind == Kind::mistaken  ? "mistakes"
                   : verdict.kind == Kind::unknown ? "unknown"
                                                   : "no-solution",
                   verdict_in_words(verdict)};
  for (const int cell : verdict.mistakes)
    advice.mistakes.push_back(puzzle.geometry().cell_name(cell));
  if (!advice.mistakes.empty()) advice.text += " Look at " + list_in_words(advice.mistakes) + ".";
  return advice;
}

/// What follows from the rules that were read stays true with one more. A guess, or calling a grid
/// finished, does not.
Failure weigh(const Advice& advice, const Puzzle& puzzle, Entry& entry) {
  if (puzzle.evidence() == Evidence()) return std::nullopt;
  ExactSolver solver(puzzle);
  const Solutions solutions = solver.finish();
  if (advice.status == "solved")
    return doubt_about_answer(puzzle, overlay(puzzle.givens(), entry.entries), solutions);
  Failure doubt = doubt_about_puzzle(puzzle, solver);
  if (advice.hint && hints::is_guess(*advice.hint)) return doubt;
  if (doubt) entry.warnings.push_back(doubt->message);
  return std::nullopt;
}

Printout hint_entry(Entry entry, const HintArguments& arguments) {
  if (!entry.link) return refusal_of(entry, entry.link.error(), arguments.json);
  const Puzzle& puzzle = entry.puzzle();
  if (is_large(puzzle.size())) return refusal_of(entry, play::too_large_to_play(), arguments.json);
  if (!arguments.entries.empty()) {
    Result<Grid> entries = entries_from(arguments.entries, puzzle);
    if (!entries) return refusal_of(entry, entries.error(), arguments.json);
    entry.entries = std::move(*entries);
  }
  entry.entries.resize(puzzle.givens().size(), kBlank);
  const double start = now();
  const Advice advice = advise(puzzle, entry.entries);
  if (const Failure refusal = weigh(advice, puzzle, entry))
    return refusal_of(entry, *refusal, arguments.json);
  Printout printout = warnings_of(entry);
  if (advice.status == "no-solution") printout.exit = Exit::unsolved;
  printout.line = advice.text;
  if (!arguments.json) return printout;

  nlohmann::ordered_json record = record_of(entry, {{"puzzle", to_line(puzzle.givens())},
                                                    {"box", to_string(puzzle.shape())},
                                                    {"rules", rule_names(puzzle.rules())},
                                                    {"status", std::string(advice.status)},
                                                    {"mistakes", advice.mistakes},
                                                    {"steps", std::vector<std::string>{}},
                                                    {"place", {}},
                                                    {"seconds", now() - start},
                                                    {"warnings", entry.warnings}});
  if (const auto& hint = advice.hint) {
    for (const hints::Step& step : hint->steps)
      record["steps"].push_back({{"technique", step.technique}, {"text", step.text}});
    record["place"] = {{"cell", puzzle.geometry().cell_name(hint->place.cell)},
                       {"digit", hint->place.digit}};
  }
  printout.line = one_line(record);
  return printout;
}

}  // namespace

Exit hint_command(const HintArguments& arguments) {
  return for_each_entry(arguments.input, arguments.jobs,
                        [&](const Entry& entry, std::uint64_t /*number*/, Console& /*console*/) {
                          return hint_entry(entry, arguments);
                        });
}

}  // namespace evodoku::cli
