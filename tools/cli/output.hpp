#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "base/result.hpp"
#include "run/report.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku::cli {

/// The process exits with the highest that occurred.
enum class Exit : std::uint8_t { ok = 0, unsolved = 1, bad_input = 2 };

/// What one puzzle adds to the output.
struct Printout {
  /// A line for standard output, if any.
  std::string line;
  /// Lines for standard error.
  std::vector<std::string> messages;
  Exit exit = Exit::ok;
};

nlohmann::ordered_json object_of(const std::vector<Field>& fields);
std::string one_line(const nlohmann::ordered_json& object);

/// Prints the error and gives the exit status for it.
Exit refuse(const Error& error);

/// Standard output and error, with a line of progress when the latter is a terminal.
/// Any thread may call it.
class Console {
 public:
  Console();
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  void print(const Printout& printout);

  /// True a few times a second on a terminal; then call show_progress().
  bool progress_due();
  void show_progress(std::string_view text);

  Exit exit() const { return exit_; }

 private:
  void erase_progress();

  std::mutex mutex_;
  bool terminal_;
  bool progress_shown_ = false;
  double next_progress_;
  Exit exit_ = Exit::ok;
};

/// " # box 3x2" for a shape that is not the default, so that a line of output reads back.
std::string box_comment(const Puzzle& puzzle);

/// Seconds on a clock that never goes back.
double now();

}  // namespace evodoku::cli
