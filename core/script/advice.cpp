#include "script/advice.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "script/outline.hpp"

namespace evodoku {

namespace {

/// The part that a function of this name was probably meant to be.
std::optional<Part> part_resembling(const std::string& name) {
  constexpr std::array<std::string_view, kParts.size()> kSigns = {"creat init generat",
                                                                  "fitn eval score cost objective",
                                                                  "selec tournament roulette",
                                                                  "cross recomb",
                                                                  "mut",
                                                                  "evol run main genetic"};

  for (const Part part : kParts) {
    for (const std::string_view sign : split(kSigns[static_cast<int>(part)], ' ')) {
      if (name.starts_with(sign) || contains(name, std::string("_").append(sign))) return part;
    }
  }
  return std::nullopt;
}

/// Why nothing calls it, or nothing if the engine does.
std::optional<std::string> reason_unused(const Script& script, std::string_view name) {
  if (name == "fitness" && script.is_problem()) return std::nullopt;
  if (name == "draw" && script.is_problem())
    return script.defines(Part::draw) ? std::nullopt
                                      : std::optional(" The engine's form is draw(genome, pen).");
  const std::optional<Part> part = part_resembling(lower_case(name));
  if (!part) return "";
  if (name == to_string(*part) && script.defines(*part)) return std::nullopt;
  if (script.defines(Part::evolve)) return " With evolve, the engine calls no other part.";
  if (part == Part::evolve) return " The engine looks for evolve(evaluate, report).";
  return " The engine looks for the name " + std::string(to_string(*part)) + ".";
}

/// Without its comment, unless a text in it may hold the sign of one.
std::string_view code_of(std::string_view line) {
  const std::size_t sign = line.find_first_of("#'\"");
  return trim(sign != kNowhere && line[sign] == '#' ? line.substr(0, sign) : line);
}

std::size_t indent_of(std::string_view line) {
  std::size_t indent = 0;
  for (const char blank : line.substr(0, line.find_first_not_of(" \t")))
    indent += blank == '\t' ? 8 - indent % 8 : 1;
  return indent;
}

/// The number of the nearest line with code, after this one or before it.
int code_line_beside(const std::vector<std::string_view>& lines, int line, int way) {
  line += way;
  while (line >= 1 && line < std::ssize(lines) + (way < 0 ? 1 : 0) &&
         code_of(lines[line - 1]).empty())
    line += way;
  return line;
}

/// A sentence, if the line is good Python that this one lacks.
std::string unsupported_in(std::string_view line) {
  if (line.starts_with("print ")) return " Python 3 writes print(...).";
  for (const std::string_view word : {"match ", "async ", "await ", "type "}) {
    if (line.starts_with(word))
      return std::string(" Python's ").append(word).append("statement is not supported here.");
  }
  return "";
}

}  // namespace

std::string_view signature_of(Part part, bool on_grids) {
  constexpr std::array<std::array<std::string_view, 2>, 7> kSignatures = {{
      {"create() returns a random genome.", "create(givens) returns a random grid."},
      {"fitness(genome) returns a number. Higher is better, unless MINIMISE = True.",
       "fitness(grid) returns a number. Higher is better."},
      {"select(scores) returns the index of a parent. A higher score is better."},
      {"crossover(a, b) returns a child, or two.",
       "crossover(a, b, free) returns a child, or two."},
      {"mutate(genome) changes a genome in place.", "mutate(grid, free) changes a grid in place."},
      {"evolve(evaluate, report) is a whole GA, in place of the engine's."},
      {"draw(genome, pen) calls pen.box, pen.disc, pen.line and pen.text."},
  }};
  const auto& [plain, of_grids] = kSignatures[static_cast<int>(part)];
  return on_grids && !of_grids.empty() ? of_grids : plain;
}

std::string with_advice(std::string error, std::optional<Part> part, bool on_grids) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 19> kAdvice = {{
      {"'UNITS' is not", "It is there on a Sudoku, in a link that has python=2."},
      {"convert float to int", "A / makes a float. For a whole number, divide with //."},
      {"no 'time'", "A run must replay, so it has no clock. Count evaluations instead."},
      {"no 'csv'", "Split each line yourself: line.split(',')."},
      {"input() is not", "Write the value in the code."},
      {"exit() is not", "To end a loop of your own, return from evolve."},
      {"attribute 'exit'", "To end a loop of your own, return from evolve."},
      {"not a list of genes", "If an object holds the genes, give its list of them."},
      {"'function' object is", "Was an argument of evolve(evaluate, report) taken for a list?"},
      {"invalid syntax",
       "Look for a missing colon, = in place of ==, or a bracket left open on an earlier line."},
      {"unhashable type: 'list'", "A set or a key cannot hold a list. Make it a tuple."},
      {"'float', 'list'",
       "The last argument is the list of free cells. Rates are among the settings."},
      {"matplotlib", "The page draws the plots, and exports them."},
      {"'DATA' is not", "It is the text of the problem's data file, and this problem has none."},
      {"open() is not", "A problem of your own can be given a data file, which open() then reads."},
      {"'fitness' is not", "Only the engine calls a problem's fitness, so that each call counts."},
      {"'evaluate' is not",
       "It is an argument of evolve. Hand it on to the functions that need it."},
      {"'report' is not", "It is an argument of evolve. Hand it on to the functions that need it."},
      {"ImportError: there is no", "Code of your own must all be in this one script."},
  }};
  const auto* const found =
      std::ranges::find_if(kAdvice, [&](const auto& each) { return contains(error, each.first); });
  if (found != kAdvice.end()) error.append(" ").append(found->second);
  if (!part && (contains(error, "out of memory") || contains(error, "steps in one call")))
    error.append(
        " The top level only sets things up: a GA's main loop belongs in def evolve(evaluate, "
        "report).");
  if (part == Part::fitness && found == kAdvice.end() && error.starts_with("NameError: name"))
    error.append(" It sees only the globals that the top level makes.");
  if (contains(error, "before assignment"))
    error.append(
        part == Part::evolve
            ? " To change a variable of an outer scope, declare it global or nonlocal."
            : " Give it a value inside the function: globals do not last from call to call.");
  if (part && contains(error, std::string(to_string(*part)) + "()") &&
      contains(error, "positional argument"))
    error.append(" The engine's form: ").append(signature_of(*part, on_grids));
  return error;
}

std::string load_error_in_words(std::string_view source, int line, const std::string& error) {
  const std::vector<std::string_view> lines = split(source, '\n');
  const auto at = [](int number) { return "Line " + std::to_string(number) + ": "; };
  if (line < 1) return with_advice(error);
  // The interpreter meets a wrong dedent while it is still ending the line before.
  if (contains(error, "unindent doesn't match"))
    return at(code_line_beside(lines, line, 1)) + error;
  if (!error.starts_with("SyntaxError")) return at(line) + with_advice(error);
  const std::string_view text = line <= std::ssize(lines) ? lines[line - 1] : "";
  const int opener =
      code_line_beside(lines, std::min(line, static_cast<int>(lines.size()) + 1), -1);
  if (opener > 0 && code_of(lines[opener - 1]).ends_with(':') &&
      indent_of(text) <= indent_of(lines[opener - 1]))
    return at(code_of(text).empty() ? opener : line) +
           "IndentationError: expected an indented block after the colon of line " +
           std::to_string(opener) + ".";
  return at(line) + with_advice(error) + unsupported_in(trim(text));
}

std::string near_misses(const Script& script) {
  constexpr std::size_t kEnough = 400;
  std::string words;
  for (const Statement& each : outline_of(script.failure() ? "" : script.source())) {
    if (each.name.empty() || words.size() > kEnough || uses_of(script.source(), each.name) > 1)
      continue;
    if (each.form == Statement::Form::function) {
      if (const std::optional<std::string> reason = reason_unused(script, each.name))
        words.append(" Nothing calls your ").append(each.name).append(".").append(*reason);
      continue;
    }
    for (const std::string_view wanted : {"MINIMISE", "TARGET"}) {
      if (each.name == wanted || each.name == "MINIMIZE" ||
          !is_near_miss(each.name, lower_case(wanted)))
        continue;
      words.append(" Nothing reads your ").append(each.name);
      words.append(". The engine looks for the name ").append(wanted).append(".");
    }
  }
  return std::string(trim(words));
}

}  // namespace evodoku
