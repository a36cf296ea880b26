#include "cli/files.hpp"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <system_error>

#include "cli/output.hpp"

namespace evodoku::cli {
namespace {

namespace fs = std::filesystem;

/// Terminals, pipes and /dev/null hold nothing that could be lost.
bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  if (a.empty() || b.empty()) return false;
  if (fs::exists(a, ignored))
    return fs::is_regular_file(a, ignored) && fs::equivalent(a, b, ignored);
  return fs::weakly_canonical(fs::absolute(a), ignored) ==
         fs::weakly_canonical(fs::absolute(b), ignored);
}

}  // namespace

Error cannot_write(std::string_view what) {
  const std::string reason = std::generic_category().message(errno);
  return {"Cannot write " + std::string(what) + ": " + reason + "."};
}

void write_or_exit(std::ostream& stream, std::string_view what, std::string_view text) {
  if (!(stream << text << std::flush)) std::_Exit(static_cast<int>(refuse(cannot_write(what))));
}

void print(std::string_view text) { write_or_exit(std::cout, "the output", text); }

Failure write_file(const fs::path& path, const std::string& text) {
  std::ofstream file(path, std::ios::binary);
  file << text;
  if (file) file.close();
  return file ? std::nullopt : Failure(cannot_write("the file " + path.string()));
}

Failure check_overwrites(const std::vector<NamedFile>& inputs, std::vector<NamedFile> outputs) {
  outputs.push_back({"The output", "/dev/stdout"});
  std::vector<NamedFile> taken = inputs;
  for (const NamedFile& output : outputs) {
    for (const auto& [flag, path] : taken) {
      if (is_same_file(output.path, path)) {
        return Error{output.flag + " would overwrite " + path.string() + ", the file of " + flag +
                     ". Give it another file."};
      }
    }
    taken.push_back(output);
  }
  return std::nullopt;
}

}  // namespace evodoku::cli
