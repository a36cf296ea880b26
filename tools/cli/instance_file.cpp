#include "cli/instance_file.hpp"

#include <optional>
#include <string>
#include <vector>

#include "base/decode.hpp"
#include "base/packing.hpp"
#include "base/text.hpp"
#include "files.hpp"
#include "problem/problem.hpp"

namespace evodoku::cli {

Failure load_instance(std::vector<Parameter>& keys) {
  const std::optional<std::string> path = take(keys, "instance");
  if (!path) return std::nullopt;
  const Result<std::string> bytes = read_file(*path, kLongestInstance, "file");
  if (!bytes) return bytes.error();
  const Result<std::string> text = decoded_text(*bytes);
  if (!text) return in_instance(text.error(), *path);
  keys.push_back({"instance", pack(*text)});
  return std::nullopt;
}

Error in_instance(Error error, const std::string& path) {
  if (!path.empty() && error.message.starts_with("Line ")) error.message.insert(0, path + ": ");
  return error;
}

}  // namespace evodoku::cli
