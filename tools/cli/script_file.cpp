#include "script_file.hpp"

#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "base/decode.hpp"
#include "base/packing.hpp"
#include "base/text.hpp"
#include "files.hpp"
#include "problem/catalogue.hpp"
#include "script/outline.hpp"

namespace evodoku::cli {

Result<std::string> read_script(const std::string& path) {
  const Error too_long = {path + ": The script is longer than " +
                          count_of(Script::kLongest, "byte") + "."};
  // Room for UTF-16.
  constexpr std::size_t kLongestFile = 3 * Script::kLongest;
  std::error_code missing;
  if (std::filesystem::file_size(path, missing) > kLongestFile && !missing) return too_long;
  const Result<std::string> bytes = read_file(path, kLongestFile, "script");
  if (!bytes) return bytes.error();
  Result<std::string> text = decoded_text(*bytes);
  if (!text || contains(*text, std::string(1, '\0')))
    return Error{path + " is not text in UTF-8. Save it as that."};
  if (text->size() > Script::kLongest) return too_long;
  if (trim(*text).empty()) return Error{path + ": " + Script().objection()->message};
  return text;
}

bool names_script(const std::string& problem) {
  std::error_code ignored;
  return !is_link(problem) && !find_kind(problem) &&
         (problem.ends_with(".py") || std::filesystem::is_regular_file(problem, ignored));
}

Result<std::vector<Parameter>> read_own_problem(const std::string& path) {
  const Result<std::string> source = read_script(path);
  if (!source) return source.error();
  if (uses_of(*source, "GENOME") == 0)
    return Error{path +
                 " has no GENOME, so it is no problem. Operators or a loop go after --script."};
  return std::vector<Parameter>{{"problem", "own"}, {"source", pack(*source)}};
}

Error in_script(Error error, const std::string& path) {
  if (!path.empty() &&
      (error.message.starts_with("Line ") || error.message.starts_with("It defines")))
    error.message.insert(0, path + ": ");
  return error;
}

}  // namespace evodoku::cli
