#include "session/solve.hpp"

#include <algorithm>
#include <memory>

#include "settings/link.hpp"

namespace evodoku {
namespace {

// A slice of the run takes about the same time at every size. The check's starts at a fiftieth of
// that, and grows to a fifth as the run drags on.
constexpr std::uint64_t kSliceTime = 800'000;
constexpr std::uint64_t kFirstCheckEffort = 3000;
constexpr std::uint64_t kLargestCheckEffort = 30'000;

/// Looks for one solution, and only once asked to.
class ExistenceCheck {
 public:
  explicit ExistenceCheck(const Problem& problem) : problem_(&problem) {}

  void advance() {
    if (!checker_) checker_ = problem_->checker(Checker::kBudget);
    if (settled()) return;
    const std::uint64_t effort = std::min(kFirstCheckEffort + spent_ / 50, kLargestCheckEffort);
    checker_->advance(effort);
    spent_ += effort;
  }

  Checker::Solvable solvable() const {
    return checker_ ? checker_->solvable() : Checker::Solvable::unknown;
  }
  bool settled() const {
    return checker_ && (checker_->finished() || solvable() != Checker::Solvable::unknown);
  }
  Failure doubt() const { return checker_->doubt(); }

 private:
  const Problem* problem_;
  std::unique_ptr<Checker> checker_;
  std::uint64_t spent_ = 0;
};

Report finish(const Run& run, StopReason reason) {
  Report report = report_of(run, status_for(reason, run.problem()), reason);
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
  const std::uint64_t slice = spec.problem->work_in(kSliceTime);
  Run run(spec);
  ExistenceCheck check(*spec.problem);

  const auto run_a_slice = [&] {
    for (const std::uint64_t pause = std::min(limit, run.reach(slice));
         run.prepare(pause) && run.advance(pause);) {
      if (on_generation) on_generation(run);
    }
    const StopReason own = stop_reason_of(run);
    return own == StopReason::none && run.work() >= limit && run.prepare(limit) ? StopReason::until
                                                                                : own;
  };

  StopReason reason = StopReason::none;
  for (;;) {
    if (reason == StopReason::none) reason = run_a_slice();
    if (reason == StopReason::solved) break;

    check.advance();
    // How far a hopeless run got depends on the slicing, so none of it is reported.
    if (check.solvable() == Checker::Solvable::no) {
      Report report = finish(Run(spec), StopReason::no_solution);
      report.error = check.doubt().value_or(Error{}).message;
      return report;
    }
    if (reason != StopReason::none && check.settled()) break;
    if (keep_going && !keep_going(run)) {
      if (reason == StopReason::none) reason = StopReason::time_limit;
      break;
    }
  }
  Report report = finish(run, reason);
  const bool cut_short = reason == StopReason::until || reason == StopReason::failed;
  if (report.status == Status::gave_up && !cut_short && check.settled() &&
      check.solvable() == Checker::Solvable::unknown)
    report.note = kMayHaveNoSolution;
  return report;
}

void judge(Report& report, const Problem& problem, bool assume_unique) {
  const std::unique_ptr<Checker> checker = problem.checker(0);
  const bool solved = report.status == Status::solved;
  const bool counts = solved && (!assume_unique || checker->judge(report.genome).pending);
  if (counts) checker->accept(report.genome, report.counters.free == 0);
  while ((counts || checker->solvable() == Checker::Solvable::yes) && !checker->finished())
    checker->advance(Checker::kBudget);
  report.optimum = checker->optimum();
  if (!solved) return;
  if (const Judgement judgement = checker->judge(report.genome); !assume_unique || judgement.doubt)
    add_judgement(report, judgement);
}

}  // namespace evodoku
