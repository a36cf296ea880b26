#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "run/history.hpp"
#include "run/run.hpp"

// A run's history as CSV, with a row for every generation.

namespace evodoku {

constexpr std::string_view kTraceHeader =
    "generation,evaluations,best,mean,worst,sd,diversity,clashes";

std::string trace_row(const Sample& sample);

/// The file for a run so far. Unless its history is whole, that takes a replay.
class TraceMaker {
 public:
  static constexpr std::uint64_t kMostRows = 1'000'000;

  TraceMaker(const Run& run, const History& history);

  void advance(std::uint64_t effort);
  bool finished() const { return rows_ == rows_due_; }
  double progress() const { return static_cast<double>(rows_) / static_cast<double>(rows_due_); }
  const std::string& text() const { return text_; }

 private:
  void add(const Sample& sample);

  std::optional<Run> replay_;
  std::uint64_t rows_due_;
  std::uint64_t rows_ = 0;
  std::string text_;
};

}  // namespace evodoku
