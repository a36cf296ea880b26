#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/fragment.hpp"
#include "base/packing.hpp"
#include "base/text.hpp"
#include "script/script.hpp"

namespace evodoku {

/// From the values of a link's `script` and `python`.
inline Result<Script> unpack_script(std::string_view packed, std::string_view python = "") {
  const Result<std::string> source = unpack(packed, Script::kLongest, "script");
  if (!source) return source.error();
  if (!has_python()) return *Script("pass").failure();
  if (!python.empty() && python != "1" && python != "2")
    return Error{"python must be 1 or 2, not " + quote(python) + "."};
  return Script(*source, python == "2" ? Script::Dialect::second : Script::Dialect::first);
}

/// Those keys, or none. `python` comes first, so a link that is cut short cannot lose it alone.
inline void add_script_keys(const Script& script, std::vector<Parameter>& keys) {
  if (script.empty()) return;
  if (script.dialect() == Script::Dialect::second) keys.push_back({"python", "2"});
  keys.push_back({"script", pack(script.source())});
}

}  // namespace evodoku
