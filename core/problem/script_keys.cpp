#include "problem/script_keys.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "base/packing.hpp"
#include "base/text.hpp"

namespace evodoku {

Result<Script> unpack_script(const Problem& problem, std::string_view packed,
                             std::string_view python) {
  const Result<std::string> source = unpack(packed, Script::kLongest, "script");
  if (!source) return source.error();
  if (!has_python()) return *Script("pass").failure();
  if (!python.empty() && python != "1" && python != "2")
    return Error{"python must be 1 or 2, not " + quote(python) + "."};
  // Only Sudoku had scripts in the first dialect's time.
  const bool is_first = python != "2" && problem.genome().row != 0;
  return is_first ? Script(*source, Script::Dialect::first) : problem.script_of(*source);
}

void add_script_keys(const Script& script, std::vector<Parameter>& keys) {
  if (script.empty()) return;
  if (script.dialect() == Script::Dialect::second) keys.push_back({"python", "2"});
  keys.push_back({"script", pack(script.source())});
}

void add_script_keys(const Script& script, const Problem& problem, std::vector<Parameter>& keys) {
  if (script != problem.own_script()) add_script_keys(script, keys);
}

}  // namespace evodoku
