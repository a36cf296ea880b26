#pragma once

#include <string>
#include <string_view>

namespace evodoku {

/// In the alphabet for URLs, with no padding.
std::string to_base64(std::string_view bytes);
/// It skips what is not in that alphabet.
std::string from_base64(std::string_view text);

}  // namespace evodoku
