#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.hpp"

// Text in a link: zlib's format, in the base 64 of URLs, with no padding.

namespace evodoku {

std::string pack(std::string_view text);
/// `what` names it in an error.
Result<std::string> unpack(std::string_view packed, std::size_t longest, std::string_view what);

}  // namespace evodoku
