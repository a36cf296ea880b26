#include "run/session.hpp"

#include <algorithm>
#include <utility>

namespace evodoku {
namespace {

Error nothing_to_find() {
  return {"This puzzle has no solution, so there is nothing to evolve toward."};
}

}  // namespace

Session::Session(const Link& link) : run_(link.spec), checker_(link.spec.puzzle) {
  on(command::Open{link});
}

Problem Session::execute(const Command& command) {
  return std::visit([this](const auto& each) { return on(each); }, command);
}

RunSpec Session::fresh_spec() const {
  RunSpec spec = run_.spec();
  spec.settings = settings();
  spec.edits.clear();
  return spec;
}

void Session::start_over(RunSpec spec, Mode mode) {
  if (spec.puzzle != puzzle()) checker_ = ExactSolver(spec.puzzle);
  run_ = Run(std::move(spec));
  history_ = {};
  mode_ = mode;
  until_.reset();
  seconds_ = 0;
}

void Session::start_again(RunSpec spec) {
  start_over(std::move(spec), plays() ? Mode::playing : Mode::paused);
}

Problem Session::on(const command::Open& open) {
  const Link& link = open.link;
  start_over(link.spec, link.run ? Mode::playing : link.until ? Mode::seeking : Mode::paused);
  until_ = link.until;
  if (until_ == 0U) on(command::Pause{});
  speed_ = link.speed.value_or(link.run ? kFlatOut : kWatchingSpeed);
  warnings_ = open.warnings;
  return std::nullopt;
}

Problem Session::on(const command::Load& load) {
  RunSpec spec(load.puzzle, *run_.spec().preset);
  spec.seed = run_.spec().seed;
  // A preset's values may depend on the size, so only those that the user changed carry over.
  const Settings current = settings();
  const Settings untouched = spec.preset->settings(puzzle().size());
  for (const Setting& setting : settings_table()) {
    const std::uint64_t value = setting.field.get(current);
    if (value != setting.field.get(untouched)) setting.field.set(spec.settings, value);
  }
  warnings_ = mend_settings(spec.settings, load.puzzle.size());
  warnings_.insert(warnings_.begin(), load.warnings.begin(), load.warnings.end());
  start_over(std::move(spec), Mode::paused);
  return std::nullopt;
}

Problem Session::on(const command::UsePreset& use) {
  RunSpec spec(puzzle(), *use.preset);
  spec.seed = run_.spec().seed;
  start_again(std::move(spec));
  return std::nullopt;
}

Problem Session::on(const command::Set& set) {
  const int size = puzzle().size();
  RunSpec spec = fresh_spec();
  const Settings before = spec.settings;
  set.change.apply_to(spec.settings);
  if (spec.settings == before) return std::nullopt;

  // No operator fits every encoding, so a new encoding takes its operators along.
  std::vector<std::string> adapted;
  if (spec.settings.encoding != before.encoding) adapted = mend_settings(spec.settings, size);
  if (Problem problem = check_settings(spec.settings, size)) return problem;
  warnings_ = std::move(adapted);

  const bool can_edit = run_.begun() && !check_edit(before, set.change, size);
  if (can_edit && stop_reason() != StopReason::solved) {
    run_.edit(set.change);
  } else {
    start_again(std::move(spec));
  }
  return std::nullopt;
}

Problem Session::on(const command::UseSeed& use) {
  RunSpec spec = fresh_spec();
  spec.seed = use.seed;
  start_again(std::move(spec));
  return std::nullopt;
}

Problem Session::on(const command::UseSpeed& use) {
  speed_ = std::clamp(use.speed, kFlatOut, kFastestPace);
  return std::nullopt;
}

Problem Session::on(const command::Solve& /*solve*/) {
  if (refuted()) return nothing_to_find();
  RunSpec spec(puzzle());
  spec.seed = run_.spec().seed;
  start_over(std::move(spec), Mode::solving);
  return std::nullopt;
}

Problem Session::on(const command::Play& /*play*/) {
  if (refuted()) return nothing_to_find();
  if (run_.stopped()) start_over(run_.spec(), Mode::playing);
  mode_ = Mode::playing;
  return std::nullopt;
}

Problem Session::on(const command::Pause& /*pause*/) {
  mode_ = Mode::paused;
  if (until_ <= run_.work()) until_.reset();
  return std::nullopt;
}

Problem Session::on(const command::Step& /*step*/) {
  if (refuted()) return nothing_to_find();
  if (run_.stopped()) return Error{"This run has ended. Reset it to step from the start."};
  mode_ = Mode::stepping;
  return std::nullopt;
}

Problem Session::on(const command::Reset& /*reset*/) {
  start_over(fresh_spec(), Mode::paused);
  return std::nullopt;
}

bool Session::wants_work() const { return mode_ != Mode::paused && !run_.stopped() && !refuted(); }

bool Session::advance(std::uint64_t work) {
  if (!wants_work()) return false;
  const bool ended = run_.advance(std::min(until_.value_or(kNoWorkLimit), run_.work() + work));
  if (ended) history_.record(run_.evolution());
  const bool arrived = until_ && run_.work() >= *until_;
  if (arrived || (ended && mode_ == Mode::stepping)) on(command::Pause{});
  return ended;
}

void Session::check(std::uint64_t effort) {
  if (!wants_checking()) return;
  checker_.advance(effort);
  // How far a hopeless run got depends on the frame rate, so none of it is kept.
  if (refuted()) start_over(run_.spec(), Mode::paused);
}

StopReason Session::stop_reason() const {
  if (refuted()) return StopReason::no_solution;
  const StopReason reason = stop_reason_of(run_);
  // "Gave up" must not turn into "no solution" a moment later.
  const bool may_be_refuted = !checker_.finished() && !checker_.solution();
  return reason != StopReason::solved && may_be_refuted ? StopReason::none : reason;
}

Status Session::status() const {
  if (const StopReason reason = stop_reason(); reason != StopReason::none)
    return status_for(reason);
  if (mode_ != Mode::paused || run_.stopped()) return Status::running;
  return run_.begun() ? Status::paused : Status::ready;
}

Link Session::link() const {
  Link link(run_.spec());
  link.run = plays() || run_.stopped();
  if (!link.run && run_.begun()) link.until = run_.work();
  if (until_ && (link.run || mode_ == Mode::seeking)) link.until = until_;
  if (mode_ != Mode::solving && speed_ != (link.run ? kFlatOut : kWatchingSpeed))
    link.speed = speed_;
  return link;
}

Report Session::report() const {
  Report report = report_of(run_, status(), stop_reason());
  report.seconds = seconds_;
  report.link = write_link(link());
  report.warnings = warnings_;
  return report;
}

}  // namespace evodoku
