#include "cli/experiment_rows.hpp"

#include <cstdint>
#include <format>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "cli/files.hpp"
#include "lab/csv.hpp"

namespace evodoku::cli {
namespace {

namespace fs = std::filesystem;

/// Returns how many bytes the whole lines take.
Result<std::uintmax_t> read_whole_lines(const fs::path& path, lab::Experiment& experiment) {
  std::error_code ignored;
  std::ifstream file(path, std::ios::binary);
  if (!file || fs::is_directory(path, ignored))
    return Error{"Cannot read the file " + path.string() + "."};

  const std::string header = lab::csv_header(experiment);
  std::uintmax_t bytes = 0;
  std::string line;
  for (int number = 1; std::getline(file, line); ++number) {
    if (file.eof() && (number > 1 || header.starts_with(line))) break;
    bytes += line.size() + 1;
    if (line.ends_with('\r')) line.pop_back();
    // Shards joined by `cat` repeat the header.
    if (line == header || (line.empty() && number > 1)) continue;
    std::optional<lab::Trial> trial = lab::parse_csv_row(experiment, line);
    if (number == 1 || !trial) {
      return Error{std::format(
          "{}:{}: {} is not a line of this experiment. The file is from another plan or engine "
          "revision, or was edited; it has been left as it is.",
          path.string(), number, quote(line))};
    }
    experiment.add(std::move(*trial));
  }
  return bytes;
}

}  // namespace

Failure read_rows(const fs::path& path, lab::Experiment& experiment) {
  const Result<std::uintmax_t> bytes = read_whole_lines(path, experiment);
  return bytes ? std::nullopt : Failure(bytes.error());
}

Result<std::ofstream> resume_rows(const fs::path& path, lab::Experiment& experiment) {
  std::error_code error;
  std::uintmax_t kept = 0;
  if (fs::is_regular_file(path, error)) {
    const Result<std::uintmax_t> bytes = read_whole_lines(path, experiment);
    if (!bytes) return bytes.error();
    fs::resize_file(path, kept = *bytes, error);
    if (error)
      return Error{"Cannot write the file " + path.string() + ": " + error.message() + "."};
  }
  std::ofstream file(path, std::ios::binary | std::ios::app);
  if (kept == 0) file << lab::csv_header(experiment) << '\n';
  if (!file.flush()) return cannot_write("the file " + path.string());
  return file;
}

}  // namespace evodoku::cli
