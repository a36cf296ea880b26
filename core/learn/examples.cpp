#include "learn/examples.hpp"

#include <string>
#include <string_view>

#include "base/text.hpp"
#include "script/outline.hpp"

namespace evodoku {

std::string Examples::of(const GenomeShape& genome) const {
  if (genome.row != 0) return std::string(grid);
  return std::string(any).append(genome.is_permutation != 0            ? permutation
                                 : genome.whole == 0                   ? reals
                                 : genome.low == 0 && genome.high == 1 ? bits
                                                                       : integers);
}

bool mentions(std::string_view source, Part part) {
  return statement_of(source, to_string(part)).form == Statement::Form::function;
}

std::string with_example(std::string_view source, std::string_view examples, Part part) {
  const std::string_view function = trim(statement_of(examples, to_string(part)).text);
  std::string text(source);
  for (const Part other : kParts) {
    if (other != part && uses_of(function, to_string(other)) > 0 && !mentions(text, other))
      text = with_example(text, examples, other);
  }
  text.erase(text.find_last_not_of(" \n") + 1);
  if (contains(function, "random.") && !contains(text + "\n", "import random\n"))
    text.insert(0, text.empty()                 ? "import random"
                   : text.starts_with("import") ? "import random\n"
                                                : "import random\n\n");
  // A problem of one's own need not say which way is better.
  if (uses_of(function, "MINIMISE") > 0 && !statement_of(text, "GENOME").name.empty() &&
      statement_of(text, "MINIMISE").name.empty())
    text += uses_of(text, "MINIMIZE") > 0 ? "\n\nMINIMISE = MINIMIZE" : "\n\nMINIMISE = False";
  return text + (text.empty() ? "" : "\n\n") + std::string(function) + "\n";
}

}  // namespace evodoku
