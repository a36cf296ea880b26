#include "session/solve.hpp"

#include <algorithm>

#include "exact/solver.hpp"
#include "session/uniqueness.hpp"
#include "settings/link.hpp"

namespace evodoku {
namespace {

// A slice of the run takes about the same time at every size. The check's starts at a fiftieth of
// that, and grows to a fifth as the run drags on.
constexpr std::uint64_t kGenesPerSlice = 800'000;
constexpr std::uint64_t kFirstCheckEffort = 3000;
constexpr std::uint64_t kLargestCheckEffort = 30'000;

/// Looks for one solution, and only once asked to.
class ExistenceCheck {
 public:
  explicit ExistenceCheck(const Puzzle& puzzle) : puzzle_(&puzzle) {}

  void advance() {
    if (!solver_) solver_.emplace(*puzzle_);
    if (!settled())
      solver_->advance(std::min(kFirstCheckEffort + solver_->effort() / 50, kLargestCheckEffort));
  }
  bool settled() const { return solver_ && (solver_->finished() || solver_->solution()); }
  bool gave_up() const { return settled() && !solver_->solution(); }
  bool refuted() const { return solver_ && solver_->verdict() == Solutions::none; }

 private:
  const Puzzle* puzzle_;
  std::optional<ExactSolver> solver_;
};

Report finish(const Run& run, StopReason reason) {
  Report report = report_of(run, status_for(reason), reason);
  Link link(run.spec());
  link.run = true;
  if (reason == StopReason::time_limit || reason == StopReason::until) link.until = run.work();
  report.link = write_link(link);
  return report;
}

}  // namespace

Report solve_spec(const RunSpec& spec, std::optional<std::uint64_t> until,
                  const KeepGoing& keep_going,
                  const std::function<void(const Run&)>& on_generation) {
  const std::uint64_t limit = until.value_or(kNoWorkLimit);
  const std::uint64_t slice = kGenesPerSlice / spec.puzzle.geometry().cell_count();
  Run run(spec);
  ExistenceCheck check(spec.puzzle);

  StopReason reason = StopReason::none;
  for (;;) {
    if (reason == StopReason::none) {
      for (const std::uint64_t pause = std::min(limit, run.reach(slice)); run.advance(pause);) {
        if (on_generation) on_generation(run);
      }
      reason = stop_reason_of(run);
      if (reason == StopReason::none && run.work() >= limit) reason = StopReason::until;
    }
    if (reason == StopReason::solved) break;

    check.advance();
    // How far a hopeless run got depends on the slicing, so none of it is reported.
    if (check.refuted()) return finish(Run(spec), StopReason::no_solution);
    if (reason != StopReason::none && check.settled()) break;
    if (keep_going && !keep_going(run)) {
      if (reason == StopReason::none) reason = StopReason::time_limit;
      break;
    }
  }
  Report report = finish(run, reason);
  const bool cut_short = reason == StopReason::until || reason == StopReason::failed;
  if (report.status == Status::gave_up && !cut_short && check.gave_up())
    report.note = kMayHaveNoSolution;
  return report;
}

}  // namespace evodoku
