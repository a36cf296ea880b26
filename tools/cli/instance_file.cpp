#include "cli/instance_file.hpp"

#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include "base/decode.hpp"
#include "base/packing.hpp"
#include "base/text.hpp"
#include "problem/problem.hpp"

namespace evodoku::cli {

Failure load_instance(std::vector<Parameter>& keys) {
  const std::optional<std::string> path = take(keys, "instance");
  if (!path) return std::nullopt;
  std::error_code ignored;
  std::ifstream file(*path, std::ios::binary);
  if (*path != "-" && (!file || std::filesystem::is_directory(*path, ignored)))
    return Error{"Cannot read the file " + *path + "."};
  std::string bytes;
  std::array<char, 65'536> chunk{};
  std::istream& stream = *path == "-" ? std::cin : file;
  while (bytes.size() <= kLongestInstance && stream)
    bytes.append(chunk.data(), stream.read(chunk.data(), chunk.size()).gcount());
  if (bytes.size() > kLongestInstance)
    return Error{*path + " is longer than " + count_of(kLongestInstance, "byte") +
                 ", the most for an instance."};
  const Result<std::string> text = decoded_text(bytes);
  if (!text) return in_instance(text.error(), *path);
  keys.push_back({"instance", pack(*text)});
  return std::nullopt;
}

Error in_instance(Error error, const std::string& path) {
  if (!path.empty() && error.message.starts_with("Line ")) error.message.insert(0, path + ": ");
  return error;
}

}  // namespace evodoku::cli
