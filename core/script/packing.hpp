#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "script/script.hpp"

// A script in a link: zlib's format, in the base 64 of URLs, with no padding.

namespace evodoku {

std::string pack_script(std::string_view source);
Result<Script> unpack_script(std::string_view packed);

}  // namespace evodoku
