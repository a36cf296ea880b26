#pragma once

#include <string>
#include <string_view>

#include "base/packing.hpp"
#include "script/script.hpp"

namespace evodoku {

inline Result<Script> unpack_script(std::string_view packed) {
  const Result<std::string> source = unpack(packed, Script::kLongest, "script");
  if (!source) return source.error();
  if (!has_python()) return *Script("pass").failure();
  return Script(*source);
}

}  // namespace evodoku
