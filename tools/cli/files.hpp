#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// Reading, and writing so that it neither fails unnoticed nor destroys what the user gave us.

namespace evodoku::cli {

/// All its bytes, or those of standard input for "-". `what` names it in an error.
Result<std::string> read_file(const std::string& path, std::size_t longest, std::string_view what);

/// "Cannot write WHAT: " and the system's reason for the call that has just failed.
Error cannot_write(std::string_view what);

/// Writes and flushes. If that fails the process ends at once, with the cause: other threads may be
/// deep in a run or waiting for input, and nothing that they find could be delivered.
void write_or_exit(std::ostream& stream, std::string_view what, std::string_view text);
void print(std::string_view text);

/// Why the file could not be written, as far as that shows beforehand. It touches nothing.
Failure check_writable(const std::filesystem::path& path);

struct FileText {
  std::filesystem::path path;
  std::string text;
};

/// Writes them all or, if one fails, leaves them all as they were. Make it a command's last step.
Failure write_files(const std::vector<FileText>& files);
inline Failure write_file(const std::filesystem::path& path, const std::string& text) {
  return write_files({{path, text}});
}

/// An output that is written bit by bit. A new file grows in place, and one that exists stays as it
/// is until commit().
class GrowingFile {
 public:
  static Result<GrowingFile> open(const std::filesystem::path& path);

  std::ostream& stream() { return stream_; }
  bool replaces() const { return !replaced_.empty(); }
  Failure commit();

 private:
  std::fstream stream_;
  std::filesystem::path replaced_;
};

/// A file, and the flag that names it.
struct NamedFile {
  std::string flag;
  std::filesystem::path path;
};

/// Refuses any output, standard output included, that is an input or another output under whatever
/// name. Empty paths are skipped.
Failure check_overwrites(const std::vector<NamedFile>& inputs, std::vector<NamedFile> outputs);

}  // namespace evodoku::cli
