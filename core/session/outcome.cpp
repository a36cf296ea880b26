// What a Session says of its run.

#include "session/session.hpp"

namespace evodoku {

StopReason Session::stop_reason() const {
  if (refuted()) return StopReason::no_solution;
  const StopReason reason = stop_reason_of(run_);
  if (reason == StopReason::solved) {
    const Judgement judged = judgement();
    return judged.pending ? StopReason::none : judged.doubt ? StopReason::unread_rule : reason;
  }
  // "Gave up" must not turn into "no solution" a moment later.
  return !checker_->finished() && checker_->solvable() == Checker::Solvable::unknown
             ? StopReason::none
             : reason;
}

Status Session::status() const {
  if (const StopReason reason = stop_reason(); reason != StopReason::none)
    return status_for(reason, problem());
  if (mode_ != Mode::paused || run_.stopped()) return Status::running;
  return run_.begun() ? Status::paused : Status::ready;
}

Link Session::link() const {
  Link link(run_.spec());
  link.watch = aside_;
  link.run = plays() || run_.stopped();
  if (!link.run && run_.begun()) link.until = run_.work();
  if (until_ && (link.run || mode_ == Mode::seeking)) link.until = until_;
  if (mode_ != Mode::solving && speed_ != (link.run ? kFlatOut : kAutoSpeed)) link.speed = speed_;
  return link;
}

Report Session::report() const {
  Report report = report_of(run_, status(), stop_reason());
  report.seconds = seconds_;
  report.link = write_link(link());
  report.warnings = warnings_;
  report.optimum = checker_->optimum();
  if (report.status == Status::solved || report.status == Status::invalid)
    add_judgement(report, judgement());
  if (report.status == Status::no_solution)
    report.error = checker_->doubt().value_or(Error{}).message;
  if (report.status == Status::gave_up && report.error.empty() &&
      checker_->solvable() == Checker::Solvable::unknown)
    report.note = kMayHaveNoSolution;
  return report;
}

}  // namespace evodoku
