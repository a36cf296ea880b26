#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "run/history.hpp"
#include "run/report.hpp"
#include "run/run.hpp"
#include "run/timeline.hpp"
#include "session/commands.hpp"
#include "session/ghost.hpp"
#include "session/tempo.hpp"
#include "settings/link.hpp"

namespace evodoku {

/// The one run that the page shows, and the only thing that changes it. It has no clock: the caller
/// decides how much work is done when, which never decides what the work is.
class Session {
 public:
  explicit Session(const Link& link);

  /// A rejected command changes nothing.
  Failure execute(const Command& command);

  /// Whether advance() has anything to do.
  bool wants_work() const;
  /// Whether it would go on to the run's end, and not just to a step or a point that is sought.
  bool is_playing() const { return plays() && wants_work(); }
  bool is_solving() const { return mode_ == Mode::solving && wants_work(); }
  /// Whether that work is meant to be watched, at pace() generations a second.
  bool is_paced() const { return mode_ == Mode::playing && speed_ != kFlatOut; }
  double pace() const;
  /// Does about this much work, stopping early at the end of a generation. Returns whether one
  /// ended.
  bool advance(std::uint64_t work);
  void add_seconds(double seconds) { seconds_ += seconds; }

  /// Whether there are runs to make out of sight: for the pace, or for a baseline.
  bool wants_side_work() const {
    return ghost_.wants_work() || (is_paced() && tempo_ && tempo_->wants_work());
  }
  void do_side_work(std::uint64_t work);

  bool wants_checking() const { return !checker_->finished(); }
  /// Gives the exact solver a turn.
  void check(std::uint64_t effort);

  Status status() const;
  StopReason stop_reason() const;
  /// What the exact solver makes of the run's solution.
  Judgement judgement() const { return checker_->judge(run_.genes(kBestEver)); }
  const Run& run() const { return run_; }
  const Problem& problem() const { return run_.problem(); }
  const SettingsTable& table() const { return problem().table(); }
  /// The user's, which are not the run's while that is Solve's.
  Settings settings() const { return aside_ ? aside_->settings : run_.upcoming_settings(); }
  const Preset& preset() const { return *(aside_ ? aside_->preset : run_.spec().preset); }
  bool shows_solves_run() const { return aside_.has_value(); }
  /// The user's run, with its edits.
  const RunSpec& plan() const { return aside_ ? *aside_ : run_.spec(); }
  /// A run with those settings from its start, and no edits.
  RunSpec fresh_spec() const;
  const History& history() const { return history_; }
  /// The curve before the last rewind or change of plan. It may be empty.
  const History& ghost() const { return ghost_.history(); }
  const Timeline& timeline() const { return timeline_; }
  const Checker& checker() const { return *checker_; }
  int speed() const { return speed_; }
  double seconds() const { return seconds_; }
  /// Whether any of the run was slowed down to be watched, so that its time says nothing.
  bool was_paced() const { return was_paced_; }
  /// What the latest Open, Load or Set had to leave out or adapt.
  const std::vector<std::string>& warnings() const { return warnings_; }

  /// A run that Undo can return to.
  struct Bookmark {
    RunSpec spec;
    std::uint64_t generation = 0;
    /// Nothing if it had ended.
    std::optional<std::uint64_t> work;
  };
  /// The latest last.
  const std::vector<Bookmark>& earlier_runs() const { return earlier_runs_; }

  /// Opens on this run as it stands: playing if it is playing, and where it paused if paused.
  Link link() const;
  Report report() const;

 private:
  enum class Mode : std::uint8_t { paused, playing, solving, stepping, seeking };

  Failure on(const command::Open& open);
  Failure on(const command::Load& load);
  Failure on(const command::UsePreset& use);
  Failure on(const command::UseScript& use);
  Failure on(const command::Set& set);
  Failure on(const command::RemoveEdit& remove);
  Failure on(const command::StartWithEdit& start);
  Failure on(const command::UseSettings& use);
  Failure on(const command::UseSeed& use);
  Failure on(const command::UseSpeed& use);
  Failure on(const command::Solve& solve);
  Failure on(const command::Adopt& adopt);
  Failure on(const command::Watch& watch);
  Failure on(const command::Play& play);
  Failure on(const command::Pause& pause);
  Failure on(const command::Step& step);
  Failure on(const command::StepBirth& step);
  Failure on(const command::Rewind& rewind);
  Failure on(const command::Reset& reset);
  Failure on(const command::Undo& undo);

  /// See command::Load.
  RunSpec carried_to(const AnyProblem& other) const;
  void start_over(RunSpec spec, Mode mode);
  /// After a change of plan: a run that was playing or had ended plays anew.
  void start_again(RunSpec spec);
  void go_back(std::uint64_t generation, const RunSpec& spec);
  void generation_ended();
  bool plays() const { return mode_ == Mode::playing || mode_ == Mode::solving; }
  bool refuted() const { return checker_->solvable() == Checker::Solvable::no; }

  Run run_;
  /// The user's run, while `run_` is Solve's.
  std::optional<RunSpec> aside_;
  History history_;
  Ghost ghost_;
  /// Then a second rewind must not cut it short.
  bool ghost_is_this_run_ = false;
  Timeline timeline_;
  std::optional<std::uint64_t> sought_generation_;
  std::unique_ptr<Checker> checker_;
  Mode mode_ = Mode::paused;
  int speed_ = kAutoSpeed;
  /// Made when it is first needed after a command.
  std::optional<Tempo> tempo_;
  bool was_paced_ = false;
  std::optional<std::uint64_t> until_;
  double seconds_ = 0;
  std::vector<std::string> warnings_;
  std::vector<Bookmark> earlier_runs_;
};

}  // namespace evodoku
