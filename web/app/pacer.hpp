#pragma once

#include <cstdint>
#include <optional>

#include "session/session.hpp"

namespace evodoku {

/// The time that one frame may spend computing. Slices are counted as well as timed, because a
/// browser's clock may be too coarse to move during a frame.
class FrameBudget {
 public:
  /// What a slice should take on a desktop processor.
  static constexpr double kSliceMilliseconds = 0.1;

  explicit FrameBudget(double milliseconds);
  /// Python is so much slower that getting on matters more than a smooth picture.
  FrameBudget(double milliseconds, const Run& run)
      : FrameBudget(run.runs_python() ? 6 * milliseconds : milliseconds) {}
  /// Whether there is time for one more slice.
  bool take_slice();

 private:
  double deadline_;
  int slices_left_;
};

/// About a slice of a run on this problem.
inline std::uint64_t work_per_slice(const Problem& problem) { return problem.work_in(30'000); }

/// Decides how much of a run happens in each frame, and so never what happens.
class Pacer {
 public:
  void run(Session& session, FrameBudget& budget);

 private:
  /// Generations that are due at the chosen speed.
  double due_ = 0;
  /// Set while the run goes on from one frame to the next.
  std::optional<double> last_start_;
  double last_end_ = 0;
};

}  // namespace evodoku
