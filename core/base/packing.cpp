#include "base/packing.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <zlib.h>

#include "base/base64.hpp"
#include "base/text.hpp"

namespace evodoku {

std::string pack(std::string_view text) {
  uLongf length = compressBound(text.size());
  std::string bytes(length, '\0');
  // The best compression would take seconds over a large table of numbers.
  compress2(reinterpret_cast<Bytef*>(bytes.data()), &length,
            reinterpret_cast<const Bytef*>(text.data()), text.size(),
            text.size() < 100'000 ? Z_BEST_COMPRESSION : Z_BEST_SPEED);
  bytes.resize(length);
  return to_base64(bytes);
}

Result<std::string> unpack(std::string_view packed, std::size_t longest, std::string_view what) {
  constexpr std::size_t kBestRatio = 1032;
  const std::string bytes = from_base64(packed);
  std::string text(std::min(longest, kBestRatio * bytes.size()) + 1, '\0');
  uLongf length = text.size();
  const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &length,
                                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  const std::string subject = "The link's " + std::string(what);
  if (length > longest)
    return Error{subject + " is longer than " + count_of(longest, "byte") + "."};
  if (status != Z_OK) return Error{subject + " is damaged or cut short."};
  return text.substr(0, length);
}

}  // namespace evodoku
