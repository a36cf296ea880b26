#include "cli/script_file.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace evodoku::cli {

Result<Script> read_script(const std::string& path) {
  if (path.empty()) return Script();
  std::ifstream file(path, std::ios::binary);
  std::string source(3 * Script::kLongest, '\0');
  if (!file.is_open() || file.read(source.data(), std::ssize(source)).bad())
    return Error{"Cannot read the script " + path + ": " + std::generic_category().message(errno) +
                 "."};
  source.resize(file.gcount());
  if (source.find('\0') != std::string::npos)
    return Error{path + " is not text in UTF-8. Save it as that."};
  Script script(source);
  if (const Failure failure = script.objection()) return Error{path + ": " + failure->message};
  return script;
}

}  // namespace evodoku::cli
