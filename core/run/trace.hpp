#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "run/history.hpp"
#include "run/run.hpp"

// A run's history as CSV, with a row for every generation.

namespace evodoku {

/// The last columns are the space's kinds of flaw.
std::string trace_header(const Space::Facts& space);
std::string trace_row(const Sample& sample, const Space::Facts& space);

/// The file for a run so far. Unless its history is whole, that takes a replay.
class TraceMaker {
 public:
  static constexpr std::uint64_t kMostRows = 1'000'000;

  /// `history` is the run's, if one was kept.
  explicit TraceMaker(const Run& run, const History& history = {});

  void advance(std::uint64_t effort);
  bool finished() const { return rows_ == rows_due_; }
  double progress() const { return static_cast<double>(rows_) / static_cast<double>(rows_due_); }
  const std::string& text() const { return text_; }

 private:
  void add(const Sample& sample);

  std::optional<Run> replay_;
  Space::Facts space_;
  std::uint64_t rows_due_;
  std::uint64_t rows_ = 0;
  std::string text_;
};

}  // namespace evodoku
