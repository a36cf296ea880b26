#include "script/advice.hpp"

#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace evodoku {

std::string_view signature_of(Part part) {
  constexpr std::array<std::string_view, 5> kSignatures = {
      "create(givens) returns a random grid.", "fitness(grid) returns a number. Higher is better.",
      "select(scores) returns the index of a parent.", "crossover(a, b, free) returns one child.",
      "mutate(grid, free) changes a grid in place."};
  return kSignatures[static_cast<int>(part)];
}

std::string with_advice(std::string error, std::optional<Part> part) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kAdvice = {{
      {"invalid syntax",
       "Look for a missing colon, = in place of ==, or a bracket left open on an earlier line."},
      {"before assignment",
       "Give it a value inside the function: globals do not last from call to call."},
      {"unhashable type: 'list'",
       "A set or a key cannot hold a list. Take one row at a time, or make it a tuple."},
      {"'float', 'list'",
       "The last argument is the list of free cells. Rates are among the settings."},
      {"matplotlib", "The page draws the plots, and exports them."},
      {"has 2 rows", "Return one grid, not a pair."},
  }};
  for (const auto& [sign, advice] : kAdvice) {
    if (contains(error, sign)) error.append(" ").append(advice);
  }
  if (part && contains(error, to_string(*part)) && contains(error, "positional argument"))
    error.append(" The engine's form: ").append(signature_of(*part));
  return error;
}

std::string unsupported_in(std::string_view source, int line, std::string_view error) {
  const std::vector<std::string_view> lines = split(source, '\n');
  if (!error.starts_with("SyntaxError") || line < 1 || line > std::ssize(lines)) return "";
  for (const std::string_view word : {"match ", "async ", "await ", "type "}) {
    if (trim(lines[line - 1]).starts_with(word))
      return std::string(" Python's ").append(word).append("statement is not supported here.");
  }
  return "";
}

std::string near_misses(const Script& script) {
  std::string words;
  for (const Part part : kParts) {
    const std::string start = "\ndef " + std::string(to_string(part).substr(0, 5));
    const std::string source = "\n" + std::string(script.source());
    const std::size_t at = source.find(start);
    if (script.defines(part) || script.failure() || at == kNowhere) continue;
    const std::string name = source.substr(at + 5, source.find('(', at) - at - 5);
    if (source.find(name + "(", at + 6) != kNowhere) continue;  // A helper that the script calls.
    words.append(words.empty() ? "" : " ").append("Nothing calls your ").append(name);
    words.append(". The engine looks for the name ").append(to_string(part)).append(".");
  }
  return words;
}

}  // namespace evodoku
