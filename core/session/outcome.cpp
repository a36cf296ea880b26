// What a Session says of its run.

#include "exact/doubt.hpp"
#include "session/session.hpp"
#include "session/uniqueness.hpp"

namespace evodoku {

StopReason Session::stop_reason() const {
  if (refuted()) return StopReason::no_solution;
  const StopReason reason = stop_reason_of(run_);
  if (reason == StopReason::solved && puzzle().evidence() != Evidence()) {
    if (needs_counting(puzzle()) && !checker_.finished()) return StopReason::none;
    if (doubt_about_answer(puzzle(), run_.champion(), checker_.verdict()))
      return StopReason::unread_rule;
  }
  // "Gave up" must not turn into "no solution" a moment later.
  const bool may_be_refuted = !checker_.finished() && !checker_.solution();
  return reason != StopReason::solved && may_be_refuted ? StopReason::none : reason;
}

Failure Session::doubt() const {
  if (puzzle().evidence() == Evidence() || !checker_.finished()) return std::nullopt;
  return doubt_about_puzzle(puzzle(), checker_);
}

Status Session::status() const {
  if (const StopReason reason = stop_reason(); reason != StopReason::none)
    return status_for(reason);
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
  note_solutions(report, checker_.verdict(), puzzle().size());
  weigh_evidence(report, puzzle(), checker_.verdict());
  if (report.status == Status::gave_up && report.error.empty() && !checker_.solution())
    report.note = kMayHaveNoSolution;
  return report;
}

}  // namespace evodoku
