#include "learn/examples.hpp"

#include "base/text.hpp"

namespace evodoku {
namespace {

std::string opening_of(Part part) { return "def " + std::string(to_string(part)) + "("; }

}  // namespace

bool mentions(std::string_view source, Part part) {
  return contains("\n" + std::string(source), "\n" + opening_of(part));
}

std::string with_example(std::string_view source, std::string_view examples, Part part) {
  const std::string_view rest = examples.substr(examples.find(opening_of(part)));
  const std::string_view function = trim(rest.substr(0, rest.find("\ndef ")));
  std::string text(source.substr(0, source.find_last_not_of(" \n") + 1));
  for (const std::string name : {"random", "math"}) {
    if (contains(function, name + ".") && !contains(text + "\n", "import " + name + "\n"))
      text.insert(0, "import " + name +
                         (text.empty()                 ? ""
                          : text.starts_with("import") ? "\n"
                                                       : "\n\n"));
  }
  return text + (text.empty() ? "" : "\n\n") + std::string(function) + "\n";
}

}  // namespace evodoku
