#pragma once

#include <string>
#include <vector>

// The Web Workers that run trials. js/pool.js keeps them busy whether or not frames are drawn.

namespace evodoku::workers {

/// Runs these trials of the plan, in place of any that are running or not yet collected.
void start(const std::string& plan_link, const std::vector<int>& trials);
/// The rows that have come in can still be collected.
void cancel();

struct News {
  /// Finished trials, as rows of CSV.
  std::vector<std::string> rows;
  /// Whether more rows are waiting.
  bool more = false;
  /// The workers at work; 0 once all is done or cancelled.
  int busy = 0;
  /// Both since start(); the count includes rows not yet collected.
  double seconds = 0;
  int finished = 0;
  /// Why they gave up, if they did.
  std::string failure;
};

News collect(int most_rows);

}  // namespace evodoku::workers
