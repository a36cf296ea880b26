#include "cli/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <format>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <system_error>
#include <utility>

#include <unistd.h>

#include "base/text.hpp"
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

Error cannot_write_file(const fs::path& path) { return cannot_write("the file " + path.string()); }

/// Such as a pipe, or /dev/stdout whatever that leads to. It cannot be replaced.
bool is_device(const fs::path& path) {
  std::error_code ignored;
  const std::string name = fs::absolute(path).lexically_normal();
  return fs::is_other(path, ignored) || name.starts_with("/dev/std") ||
         name.starts_with("/dev/fd/");
}

/// A symbolic link stays one.
fs::path target_of(fs::path path) {
  std::error_code ignored;
  for (int hops = 0; hops < 40 && fs::is_symlink(path, ignored); ++hops)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return fs::absolute(path);
}

fs::path draft_of(const fs::path& path) {
  const fs::path target = target_of(path);
  return target.parent_path() /
         std::format(".{:.100}.{}.part", target.filename().string(), getpid());
}

/// A file's new content, written whole beside it before it takes its place.
class Replacement {
 public:
  explicit Replacement(fs::path path)
      : path_(std::move(path)), draft_(is_device(path_) ? fs::path() : draft_of(path_)) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    std::error_code ignored;
    fs::remove(draft_, ignored);
  }

  Failure prepare(std::streambuf& content) const {
    if (Failure failure = check_writable(path_)) return failure;
    std::ofstream file(draft_.empty() ? path_ : draft_, std::ios::binary);
    std::error_code ignored;
    if (fs::exists(path_, ignored))
      fs::permissions(draft_, fs::status(path_, ignored).permissions(), ignored);
    if (file &&
        std::copy(std::istreambuf_iterator(&content), {}, std::ostreambuf_iterator(file)).failed())
      return cannot_write_file(path_);
    if (file) file.close();
    return file ? std::nullopt : Failure(cannot_write_file(path_));
  }

  Failure commit() const {
    if (draft_.empty() || std::rename(draft_.c_str(), target_of(path_).c_str()) == 0)
      return std::nullopt;
    return cannot_write_file(path_);
  }

 private:
  fs::path path_;
  /// Empty for a device.
  fs::path draft_;
};

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t longest, std::string_view what) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& stream = path == "-" ? std::cin : file;
  const bool opened = stream.good();
  std::string bytes;
  std::array<char, 65'536> chunk{};
  while (bytes.size() <= longest && stream)
    bytes.append(chunk.data(), stream.read(chunk.data(), chunk.size()).gcount());
  if (!opened || stream.bad())
    return Error{"Cannot read the " + std::string(what) + " " + path + ": " +
                 std::generic_category().message(errno) + "."};
  if (bytes.size() <= longest) return bytes;
  return Error{path + " is longer than " + count_of(longest, "byte") + ", the most that is read."};
}

Error cannot_write(std::string_view what) {
  const std::string reason = std::generic_category().message(errno);
  return {"Cannot write " + std::string(what) + ": " + reason + "."};
}

void write_or_exit(std::ostream& stream, std::string_view what, std::string_view text) {
  if (!(stream << text << std::flush)) std::_Exit(static_cast<int>(refuse(cannot_write(what))));
}

void print(std::string_view text) { write_or_exit(std::cout, "the output", text); }

Failure check_writable(const fs::path& path) {
  std::error_code ignored;
  const fs::path target = target_of(path);
  bool allowed = !fs::exists(path, ignored) || access(path.c_str(), W_OK) == 0;
  if (allowed && !is_device(path)) allowed = access(target.parent_path().c_str(), W_OK | X_OK) == 0;
  if (fs::is_directory(path, ignored)) {
    allowed = false;
    errno = EISDIR;
  }
  return allowed ? std::nullopt : Failure(cannot_write_file(path));
}

Failure write_files(const std::vector<FileText>& files) {
  std::deque<Replacement> replacements;
  for (const auto& [path, text] : files) {
    std::stringbuf content(text);
    if (Failure failure = replacements.emplace_back(path).prepare(content)) return failure;
  }
  for (const Replacement& replacement : replacements) {
    if (Failure failure = replacement.commit()) return failure;
  }
  return std::nullopt;
}

Result<GrowingFile> GrowingFile::open(const fs::path& path) {
  if (Failure failure = check_writable(path)) return *failure;
  GrowingFile file;
  std::error_code ignored;
  if (fs::exists(path, ignored) && !is_device(path)) {
    file.replaced_ = path;
    file.stream_.open(draft_of(path),
                      std::ios::binary | std::ios::in | std::ios::out | std::ios::trunc);
    // Without a name, it is gone however the process ends.
    if (file.stream_) fs::remove(draft_of(path), ignored);
  } else {
    file.stream_.open(path, std::ios::binary | std::ios::out);
  }
  if (!file.stream_) return cannot_write_file(path);
  return file;
}

Failure GrowingFile::commit() {
  if (replaced_.empty()) return std::nullopt;
  const Replacement replacement(replaced_);
  const Failure failure = replacement.prepare(*stream_.seekg(0).rdbuf());
  return failure ? failure : replacement.commit();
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
