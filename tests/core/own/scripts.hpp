#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/packing.hpp"
#include "fixtures.hpp"
#include "settings/request.hpp"

namespace evodoku::test {

constexpr std::string_view kOneMax =
    "import random\nGENOME = ('bits', 20)\ndef fitness(g): return sum(g)\n";

/// `keys` are as in a link, but `script` and `instance` are plain text.
inline Result<Link> request(std::string_view problem, Pairs keys = {}) {
  const bool is_code = contains(problem, "\n");
  std::vector<Parameter> all;
  if (is_code) all.push_back({"source", pack(problem)});
  for (const auto& [key, value] : keys)
    all.push_back({std::string(key),
                   key == "script" || key == "instance" ? pack(value) : std::string(value)});
  std::vector<std::string> warnings;
  return requested_run(is_code ? "own" : problem, all, warnings);
}

inline RunSpec requested(std::string_view problem, Pairs keys = {}) {
  const Result<Link> link = request(problem, keys);
  INFO((link ? "" : link.error().message));
  REQUIRE(link);
  return link->spec;
}

/// Of reading it, or else of running it.
inline std::string trouble_with(std::string_view problem, Pairs keys = {}) {
  const Result<Link> link = request(problem, keys);
  return link ? error_of(finished(link->spec).state().birth.failure) : link.error().message;
}

inline RunSpec from_its_link(const RunSpec& spec) {
  std::vector<std::string> warnings;
  const Result<Link> link = parse_link(write_link(Link(spec)), warnings);
  REQUIRE(link);
  CHECK(warnings.empty());
  return link->spec;
}

}  // namespace evodoku::test
