#include "session/session.hpp"

#include <algorithm>
#include <utility>

#include "problem/scripted_settings.hpp"
#include "session/replanning.hpp"
#include "settings/remarks.hpp"

namespace evodoku {
namespace {

Error nothing_to_find() {
  return {"This puzzle has no solution, so there is nothing to evolve toward."};
}

}  // namespace

Session::Session(const Link& link)
    : run_(link.spec), checker_(problem().checker(Checker::kBudget)) {
  on(command::Open{link});
}

Failure Session::execute(const Command& command) {
  using namespace command;
  const bool was_own = !aside_;
  const bool had_begun = run_.begun();
  Bookmark before = {plan(), was_own ? run_.counters().generations : 0, was_own ? run_.work() : 0};
  if (was_own && run_.stopped()) before.work.reset();
  if (Failure failure = std::visit([this](const auto& each) { return on(each); }, command))
    return failure;
  tempo_.reset();

  const bool cut_off = was_own && had_begun && !run_.begun();
  // The link to Solve's run has no place for the user's edits.
  const std::vector<Edit>& kept = (was_own ? run_.spec() : plan()).edits;
  const bool lost_edits = std::ranges::any_of(
      before.spec.edits, [&](const Edit& edit) { return std::ranges::count(kept, edit) == 0; });
  if (is_one_of<Open, Load>(command)) {
    earlier_runs_.clear();
  } else if ((lost_edits || cut_off) && !is_one_of<Undo, Play, Rewind>(command)) {
    earlier_runs_.push_back(std::move(before));
  }
  return std::nullopt;
}

RunSpec Session::fresh_spec() const {
  RunSpec spec = plan();
  spec.settings = settings();
  spec.edits.clear();
  return spec;
}

void Session::start_over(RunSpec spec, Mode mode) {
  if (spec.problem != run_.spec().problem) checker_ = spec.problem->checker(Checker::kBudget);
  run_ = Run(std::move(spec));
  aside_.reset();
  history_ = {};
  if (!ghost_.is_baseline()) ghost_ = {};
  ghost_is_this_run_ = false;
  timeline_ = {};
  sought_generation_.reset();
  mode_ = mode;
  until_.reset();
  seconds_ = 0;
  was_paced_ = false;
}

void Session::start_again(RunSpec spec) {
  const bool same_scale = spec.problem == run_.spec().problem &&
                          (spec.settings.fitness != "script" || spec.script == run_.spec().script);
  const bool comparable = spec.preset == run_.spec().preset && same_scale && !ghost_.is_baseline();
  History before = history_.samples().empty() ? ghost() : history_;
  // Whoever changes a setting after Solve has yet to ask to watch.
  start_over(std::move(spec), plays() && !aside_ ? Mode::playing : Mode::paused);
  if (comparable) ghost_ = Ghost(std::move(before));
}

Failure Session::on(const command::Open& open) {
  const Link& link = open.link;
  const bool begins = link.run || link.until;
  start_over(begins ? link.spec : link.watch.value_or(link.spec), link.run     ? Mode::playing
                                                                  : link.until ? Mode::seeking
                                                                               : Mode::paused);
  if (begins) aside_ = link.watch;
  if (!open.baseline || !ghost_.is_of(*open.baseline))
    ghost_ = open.baseline ? Ghost(*open.baseline) : Ghost();
  until_ = link.until;
  if (until_ == 0U) on(command::Pause{});
  speed_ = link.speed.value_or(link.run ? kFlatOut : kAutoSpeed);
  warnings_ = open.warnings;
  // A link may hide the settings, where these are shown.
  for (std::string& remark : remarks_on(link.spec)) warnings_.push_back(std::move(remark));
  return std::nullopt;
}

RunSpec Session::carried_to(const AnyProblem& other) const {
  const ProblemKind& kind = other->kind();
  const bool same_kind = &kind == &problem().kind();
  RunSpec spec(other, same_kind ? preset().name : kind.watching_preset);
  // A large grid keeps the script of the puzzle before it, and has no use for it.
  if (kind.name == problem().kind().name) spec.script = other->adopted(run_.spec().script);
  spec.seed = run_.spec().seed;
  // A preset's values may depend on the size, so only those that the user changed carry over.
  const Settings current = settings();
  const Settings untouched = problem().settings(preset());
  for (const Setting& setting : table()) {
    const std::uint64_t value = setting.get(current);
    if (same_kind && value != setting.get(untouched)) setting.set(spec.settings, value);
  }
  return spec;
}

Failure Session::on(const command::Load& load) {
  RunSpec spec = carried_to(load.problem);
  warnings_ = mend_settings(spec.settings, *spec.problem);
  warnings_.insert(warnings_.begin(), load.warnings.begin(), load.warnings.end());
  start_over(std::move(spec), Mode::paused);
  return std::nullopt;
}

Failure Session::on(const command::UsePreset& use) {
  RunSpec spec(run_.spec().problem, *use.preset);
  spec.seed = run_.spec().seed;
  spec.script = run_.spec().script;
  if (use.preset != &preset()) use_script(spec.settings, spec.script, spec.settings);
  warnings_ = mend_settings(spec.settings, problem());
  start_again(std::move(spec));
  return std::nullopt;
}

Failure Session::on(const command::UseScript& use) {
  const bool moves = use.problem && *use.problem != plan().problem;
  RunSpec spec = moves ? carried_to(*use.problem) : plan();
  const ProblemKind& kind = spec.problem->kind();
  if (!kind.no_scripts.empty()) return Error{std::string(kind.no_scripts)};
  const Settings now = moves ? spec.settings : settings();
  Settings wanted = now;
  std::vector<std::string> changes;
  // Nobody chose those settings, and Python would be slow with them.
  if (!use.keep_settings && spec.script.empty() && spec.edits.empty() &&
      spec.preset->name != "textbook" &&
      now == RunSpec(spec.problem, kind.watching_preset).settings) {
    spec.preset = &spec.table().preset("textbook");
    wanted = spec.preset_values();
    if (!use.script.defines(Part::evolve))
      changes.push_back("Your code runs with the " + std::string(spec.preset->label) +
                        " preset, which suits Python. Choose another under Preset.");
  }
  spec.script = use.script;
  use_script(wanted, spec.script, spec.preset_values());
  for (const Setting* const setting : use.locked) {
    setting->set(wanted, setting->get(now));
    if (!can_run(spec.script, wanted))
      return Error{"This link has locked " + std::string(setting->label) +
                   " to the code's own function, so the code must keep that."};
  }
  warnings_ = mend_settings(wanted, *spec.problem);
  warnings_.insert(warnings_.begin(), changes.begin(), changes.end());
  start_again(replanned(std::move(spec), now, wanted, warnings_));
  return on(command::Play{});
}

Failure Session::on(const command::Set& set) {
  const Settings now = settings();
  Settings wanted = now;
  set.change.apply_to(wanted);
  // Choosing a value again is how to overrule an edit that is still to come.
  const bool overrules = !aside_ && run_.begun() && set.change.setting->live &&
                         run_.edits_made() < run_.spec().edits.size();
  if (wanted == now && !overrules) return std::nullopt;

  // No operator fits every encoding, so a new encoding takes its operators along.
  std::vector<std::string> adapted;
  if (wanted.encoding != now.encoding) adapted = mend_settings(wanted, problem());
  if (Failure failure = check_elite(wanted, set.change)) return failure;
  if (Failure failure = check_settings(wanted, problem())) return failure;
  if (!can_run(plan().script, wanted) && can_run(plan().script, now))
    return Error{"That needs a function of your own. Write it under Code, and run it."};
  warnings_ = std::move(adapted);

  RunSpec spec = plan();
  const bool can_edit = !aside_ && run_.begun() && !check_edit(now, set.change, problem());
  if (can_edit) {
    ghost_is_this_run_ = false;
    timeline_.forget_from(run_.next_generation());
    run_.edit(set.change);
  }
  if (!can_edit || run_.stopped()) start_again(replanned(std::move(spec), now, wanted, warnings_));
  return std::nullopt;
}

Failure Session::on(const command::RemoveEdit& remove) {
  RunSpec spec = run_.spec();
  if (remove.index >= spec.edits.size()) return Error{"That change is gone already."};
  const std::uint64_t last_unchanged = spec.edits[remove.index].generation - 1;
  spec.edits.erase(spec.edits.begin() + static_cast<std::ptrdiff_t>(remove.index));
  warnings_.clear();
  drop_misfits(spec, warnings_);
  // A checkpoint has made the edits of the generation after it.
  timeline_.forget_from(last_unchanged);
  if (remove.index < run_.edits_made()) {
    go_back(last_unchanged, spec);
  } else {
    run_.adopt_edits(spec.edits);
  }
  ghost_is_this_run_ = false;
  return std::nullopt;
}

Failure Session::on(const command::StartWithEdit& start) {
  RunSpec spec = run_.spec();
  if (start.index >= spec.edits.size()) return Error{"That change is gone already."};
  spec.edits[start.index].change.apply_to(spec.settings);
  if (Failure failure = check_settings(spec.settings, problem())) return failure;
  spec.edits.erase(spec.edits.begin() + static_cast<std::ptrdiff_t>(start.index));
  warnings_.clear();
  drop_misfits(spec, warnings_);
  start_again(std::move(spec));
  return std::nullopt;
}

Failure Session::on(const command::UseSettings& use) {
  if (Failure failure = check_settings(use.settings, problem())) return failure;
  warnings_.clear();
  start_again(replanned(plan(), settings(), use.settings, warnings_));
  mode_ = Mode::playing;
  return std::nullopt;
}

Failure Session::on(const command::UseSeed& use) {
  RunSpec spec = plan();
  spec.seed = use.seed;
  start_again(std::move(spec));
  return std::nullopt;
}

Failure Session::on(const command::UseSpeed& use) {
  speed_ = std::clamp(use.speed, kAutoSpeed, kFastestPace);
  return std::nullopt;
}

Failure Session::on(const command::Solve& /*solve*/) {
  if (refuted()) return nothing_to_find();
  RunSpec spec(run_.spec().problem, kFastestPreset);
  spec.script = run_.spec().script;  // It takes no part, but the link must keep it.
  spec.seed = run_.spec().seed;
  // Starting again could throw minutes away.
  if (problem().kind().huge && spec == run_.spec() && run_.begun() && !run_.stopped()) {
    until_.reset();
    sought_generation_.reset();
    mode_ = Mode::solving;
    return std::nullopt;
  }
  RunSpec own = plan();
  const bool differs = own != spec;
  start_over(std::move(spec), Mode::solving);
  if (differs) aside_ = std::move(own);
  return std::nullopt;
}

Failure Session::on(const command::Adopt& adopt) {
  if (!is_solving()) return std::nullopt;
  run_ = adopt.winner.run;
  if (aside_) aside_->seed = run_.spec().seed;
  history_ = adopt.winner.history;
  timeline_ = {};
  checker_->accept(run_.genes(kBestEver), false);
  return std::nullopt;
}

Failure Session::on(const command::Watch& watch) {
  if (refuted()) return nothing_to_find();
  if (speed_ == kFlatOut && !watch.keep_speed) speed_ = kAutoSpeed;
  if (aside_ || plays()) start_over(plan(), Mode::playing);
  return on(command::Play{});
}

Failure Session::on(const command::Play& /*play*/) {
  if (refuted()) return nothing_to_find();
  if (run_.stopped()) start_over(plan(), Mode::playing);
  sought_generation_.reset();
  mode_ = Mode::playing;
  return std::nullopt;
}

Failure Session::on(const command::Pause& /*pause*/) {
  mode_ = Mode::paused;
  sought_generation_.reset();
  if (until_ <= run_.work()) until_.reset();
  return std::nullopt;
}

Failure Session::on(const command::Step& /*step*/) {
  if (refuted()) return nothing_to_find();
  if (run_.stopped()) return Error{"This run has ended. Reset it to step from the start."};
  mode_ = Mode::stepping;
  return std::nullopt;
}

Failure Session::on(const command::StepBirth& /*step*/) {
  if (run_.settings().has_own_loop()) return on(command::Step{});
  if (Failure failure = on(command::Step{})) return failure;
  if (run_.state().mid_birth && run_.give_birth()) generation_ended();
  if (!run_.stopped() && run_.give_birth()) generation_ended();
  return on(command::Pause{});
}

Failure Session::on(const command::Rewind& rewind) {
  if (history_.samples().empty()) return Error{"There is no generation to go back to yet."};
  go_back(rewind.generation, RunSpec(run_.spec()));
  return std::nullopt;
}

void Session::go_back(std::uint64_t generation, const RunSpec& spec) {
  const bool ghost_is_longer = ghost_is_this_run_ && !ghost().samples().empty() &&
                               ghost().samples().back().generation > run_.counters().generations;
  if (!ghost_is_longer && !ghost_.is_baseline()) ghost_ = Ghost(history_);
  ghost_is_this_run_ = true;

  const Timeline::Checkpoint* const checkpoint = timeline_.at_or_before(generation);
  Timeline::Checkpoint from = checkpoint != nullptr ? *checkpoint : Timeline::Checkpoint{Run(spec)};
  from.run.adopt_edits(spec.edits);
  run_ = std::move(from.run);
  history_ = std::move(from.history);
  seconds_ = from.seconds;
  until_.reset();
  const bool there = checkpoint != nullptr && run_.counters().generations == generation;
  mode_ = there ? Mode::paused : Mode::seeking;
  sought_generation_ = there ? std::nullopt : std::optional(generation);
}

Failure Session::on(const command::Reset& /*reset*/) {
  start_over(plan(), Mode::paused);
  return std::nullopt;
}

Failure Session::on(const command::Undo& /*undo*/) {
  if (earlier_runs_.empty()) return Error{"There is no earlier run to go back to."};
  Bookmark earlier = std::move(earlier_runs_.back());
  earlier_runs_.pop_back();
  start_over(std::move(earlier.spec), earlier.work == 0U ? Mode::paused : Mode::seeking);
  if (earlier.work != 0U) until_ = earlier.work;
  return std::nullopt;
}

void Session::generation_ended() {
  history_.record(run_);
  timeline_.offer(run_, history_, seconds_);
  if (run_.solved()) checker_->accept(run_.genes(kBestEver), false);
}

bool Session::wants_work() const { return mode_ != Mode::paused && !run_.stopped() && !refuted(); }

double Session::pace() const {
  if (speed_ != kAutoSpeed) return speed_;
  return tempo_ ? tempo_->speed_at(run_.counters().generations) : 1;
}

void Session::do_side_work(std::uint64_t work) {
  if (ghost_.wants_work()) {
    ghost_.advance(work);
  } else if (wants_side_work()) {
    tempo_->advance(work);
  }
}

bool Session::advance(std::uint64_t work) {
  if (!wants_work()) return false;
  was_paced_ |= is_paced();
  if (is_paced() && speed_ == kAutoSpeed && !tempo_) tempo_.emplace(run_);
  const std::uint64_t limit = std::min(until_.value_or(kNoWorkLimit), run_.reach(work));
  if (!run_.prepare(limit)) return false;
  const bool ended = run_.advance(limit);
  if (ended) generation_ended();
  const bool arrived = (until_ && run_.work() >= *until_) ||
                       (ended && sought_generation_ == run_.counters().generations);
  if (arrived || (ended && mode_ == Mode::stepping)) on(command::Pause{});
  return ended;
}

void Session::check(std::uint64_t effort) {
  if (!wants_checking()) return;
  checker_->advance(effort);
  // How far a hopeless run got depends on the frame rate, so none of it is kept.
  if (refuted()) start_over(plan(), Mode::paused);
}

}  // namespace evodoku
