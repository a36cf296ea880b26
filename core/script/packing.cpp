#include "script/packing.hpp"

#include "base/base64.hpp"
#include "base/text.hpp"

#if EVODOKU_SCRIPTS
#include <zlib.h>
#endif

namespace evodoku {

#if EVODOKU_SCRIPTS

std::string pack_script(std::string_view source) {
  uLongf length = compressBound(source.size());
  std::string bytes(length, '\0');
  compress2(reinterpret_cast<Bytef*>(bytes.data()), &length,
            reinterpret_cast<const Bytef*>(source.data()), source.size(), Z_BEST_COMPRESSION);
  bytes.resize(length);
  return to_base64(bytes);
}

Result<Script> unpack_script(std::string_view packed) {
  const std::string bytes = from_base64(packed);
  std::string source(Script::kLongest + 1, '\0');
  uLongf length = source.size();
  const int status = uncompress(reinterpret_cast<Bytef*>(source.data()), &length,
                                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  if (length > Script::kLongest)
    return Error{"The link's script is longer than " + count_of(Script::kLongest, "byte") + "."};
  if (status != Z_OK) return Error{"The link's script is damaged or cut short."};
  return Script(std::string_view(source).substr(0, length));
}

#else

std::string pack_script(std::string_view /*source*/) { return ""; }

Result<Script> unpack_script(std::string_view /*packed*/) { return *Script("pass").failure(); }

#endif

}  // namespace evodoku
