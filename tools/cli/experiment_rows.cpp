#include "cli/experiment_rows.hpp"

#include <cerrno>
#include <iostream>
#include <iterator>
#include <utility>

#include <sys/file.h>
#include <sys/stat.h>

#include "cli/files.hpp"
#include "lab/reopening.hpp"

namespace evodoku::cli {
namespace {

namespace fs = std::filesystem;

Result<std::string> bytes_of(const fs::path& path) {
  std::error_code ignored;
  std::ifstream file(path, std::ios::binary);
  const Error error = {"Cannot read the file " + path.string() + "."};
  if (!file || fs::is_directory(path, ignored)) return error;
  // A wrong file may be huge, or endless.
  std::string bytes(2048, '\0');
  bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
  if (lab::starts_runs_file(bytes)) bytes.append(std::istreambuf_iterator(file), {});
  return bytes;
}

Result<lab::RunsFile> parse_runs(const fs::path& path, std::string_view bytes) {
  lab::RunsReader reader(path.string());
  const bool cut_in_header = bytes.starts_with("trial,configuration,") &&
                             bytes.find_first_of("\r\n") == std::string_view::npos;
  if (!cut_in_header) reader.feed(bytes);
  return reader.finish();
}

}  // namespace

Result<lab::RunsFile> read_runs(const fs::path& path) {
  const Result<std::string> bytes = bytes_of(path);
  return bytes ? parse_runs(path, *bytes) : bytes.error();
}

Result<RowsFile> RowsFile::open(const fs::path& path, lab::Experiment& experiment) {
  RowsFile file;
  file.path_ = path;
  std::error_code ignored;
  const bool device = fs::is_other(path, ignored);
  // The second time round it finds what it wrote, unless another command came in between.
  for (bool replaced = !device; replaced;) {
    if (Failure failure = file.lock()) return *failure;
    const Result<bool> outcome = file.take_up(experiment);
    if (!outcome) return outcome.error();
    replaced = *outcome;
  }
  file.stream_.open(path, std::ios::binary | std::ios::app);
  if (device) file.stream_ << lab::tidy_csv(experiment);
  if (!file.stream_.flush()) return cannot_write("the file " + path.string());
  return file;
}

Failure RowsFile::lock() {
  for (bool told = false;;) {
    lock_.reset(std::fopen(path_.c_str(), "ab"));
    if (!lock_) return cannot_write("the file " + path_.string());
    const int descriptor = fileno(lock_.get());
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      if (!std::exchange(told, true))
        std::cerr << "evodoku: Waiting for another command to finish " + path_.string() + ".\n";
      flock(descriptor, LOCK_EX);
    }
    // Whoever had it may have put another file in its place.
    struct stat held = {};
    struct stat named = {};
    if (fstat(descriptor, &held) != 0 ||
        (stat(path_.c_str(), &named) == 0 && held.st_ino == named.st_ino))
      return std::nullopt;
  }
}

Result<bool> RowsFile::take_up(lab::Experiment& experiment) {
  const Result<std::string> bytes = bytes_of(path_);
  const Result<lab::RunsFile> runs = bytes ? parse_runs(path_, *bytes) : bytes.error();
  if (!runs) return runs.error();
  lab::Experiment own = *lab::Experiment::make(experiment.plan());
  Result<lab::Additions> additions = lab::add_runs(own, *runs);
  if (!additions) return additions.error();
  // The notes beside a damaged row wait here for its run.
  additions->cells.merge(additions_.cells);
  additions_ = std::move(*additions);
  if (damage_.empty()) damage_ = runs->damage_in_words();

  const bool finished = own.complete();
  for (const int index : own.missing()) {
    if (const lab::Trial* const trial = experiment.trial(index)) own.add(*trial);
  }
  experiment = std::move(own);
  if (finished) return false;
  const std::string text = lab::tidy_csv(experiment, additions_);
  if (text == *bytes) return false;
  if (Failure failure = write_file(path_, text)) return *failure;
  return true;
}

void RowsFile::add(const std::string& row) {
  write_or_exit(stream_, "the file " + path_.string(), row + "\n");
  grown_ = true;
}

Failure RowsFile::close(const lab::Experiment& experiment) {
  if (!lock_ || (!grown_ && experiment.corrections_in_words().empty())) return std::nullopt;
  return write_file(path_, lab::tidy_csv(experiment, additions_));
}

}  // namespace evodoku::cli
