#pragma once

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>

#include "base/result.hpp"
#include "lab/runs_file.hpp"

// The CSV file that keeps an experiment's runs.

namespace evodoku::cli {

Result<lab::RunsFile> read_runs(const std::filesystem::path& path);

/// The file of `--out`. Only one command at a time has it; another waits for its turn.
class RowsFile {
 public:
  /// Gives the experiment the runs that the file holds, and the file those that the experiment has.
  /// Any other experiment's file is refused and left as it is.
  static Result<RowsFile> open(const std::filesystem::path& path, lab::Experiment& experiment);

  /// Empty unless some of its rows were left out.
  const std::string& damage() const { return damage_; }
  /// At once, so that a command that is killed loses none.
  void add(const std::string& row);
  /// Leaves the rows in the plan's order, if the experiment has changed them.
  Failure close(const lab::Experiment& experiment);

 private:
  struct Closer {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };

  Failure lock();
  /// Returns whether it had to write the file anew, which the lock does not outlast.
  Result<bool> take_up(lab::Experiment& experiment);

  std::filesystem::path path_;
  /// Null for a pipe or a device, which is only ever added to.
  std::unique_ptr<std::FILE, Closer> lock_;
  std::ofstream stream_;
  lab::Additions additions_;
  std::string damage_;
  bool grown_ = false;
};

}  // namespace evodoku::cli
