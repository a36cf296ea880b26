#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/result.hpp"
#include "exact/solver.hpp"
#include "run/history.hpp"
#include "run/report.hpp"
#include "run/run.hpp"
#include "run/timeline.hpp"
#include "settings/link.hpp"

namespace evodoku {

namespace command {
/// Replaces everything.
struct Open {
  Link link;
  std::vector<std::string> warnings;
  /// Whether the run that it replaces stays on the charts, for comparison.
  bool keep_ghost = false;
};
/// Keeps the preset, the seed and the user's changes to the settings.
struct Load {
  Puzzle puzzle;
  std::vector<std::string> warnings;
};
struct UsePreset {
  const Preset* preset;
};
/// An edit if the run can go on with it; otherwise the run starts again.
struct Set {
  Assignment change;
};
struct UseSeed {
  std::uint64_t seed;
};
struct UseSpeed {
  int speed;
};
/// The fastest way to the answer: the default preset, flat out.
struct Solve {};
/// After the end, it plays the run again.
struct Play {};
struct Pause {};
/// To the end of the next generation.
struct Step {};
/// One child further.
struct StepBirth {};
/// To the end of a generation that the run has reached before, by replaying from a checkpoint.
struct Rewind {
  std::uint64_t generation;
};
/// Back to before generation 0, with the settings as they now stand.
struct Reset {};
}  // namespace command

using Command =
    std::variant<command::Open, command::Load, command::UsePreset, command::Set, command::UseSeed,
                 command::UseSpeed, command::Solve, command::Play, command::Pause, command::Step,
                 command::StepBirth, command::Rewind, command::Reset>;

/// The one run that the page shows, and the only thing that changes it. It has no clock: the caller
/// decides how much work is done when, which never decides what the work is.
class Session {
 public:
  /// The speed of a link that names none and does not start by itself.
  static constexpr int kWatchingSpeed = 10;

  explicit Session(const Link& link);

  /// A rejected command changes nothing.
  Failure execute(const Command& command);

  /// Whether advance() has anything to do.
  bool wants_work() const;
  /// Whether that work is meant to be watched, at speed() generations a second.
  bool is_paced() const { return mode_ == Mode::playing && speed_ != kFlatOut; }
  /// Does about this much work, stopping early at the end of a generation. Returns whether one
  /// ended.
  bool advance(std::uint64_t work);
  void add_seconds(double seconds) { seconds_ += seconds; }

  bool wants_checking() const { return !checker_.finished(); }
  /// Gives the exact solver a turn.
  void check(std::uint64_t effort);

  Status status() const;
  StopReason stop_reason() const;
  const Run& run() const { return run_; }
  const Puzzle& puzzle() const { return run_.spec().puzzle; }
  Settings settings() const { return run_.upcoming_settings(); }
  /// The run that Reset would give: those settings from the start, and no edits.
  RunSpec fresh_spec() const;
  const History& history() const { return history_; }
  /// The curve before the last rewind or change of plan. It may be empty.
  const History& ghost() const { return ghost_; }
  const Timeline& timeline() const { return timeline_; }
  const ExactSolver& checker() const { return checker_; }
  int speed() const { return speed_; }
  double seconds() const { return seconds_; }
  /// What the latest Open, Load or Set had to leave out or adapt.
  const std::vector<std::string>& warnings() const { return warnings_; }

  /// Opens on this run as it stands: playing if it is playing, and where it paused if paused.
  Link link() const;
  Report report() const;

 private:
  enum class Mode : std::uint8_t { paused, playing, solving, stepping, seeking };

  Failure on(const command::Open& open);
  Failure on(const command::Load& load);
  Failure on(const command::UsePreset& use);
  Failure on(const command::Set& set);
  Failure on(const command::UseSeed& use);
  Failure on(const command::UseSpeed& use);
  Failure on(const command::Solve& solve);
  Failure on(const command::Play& play);
  Failure on(const command::Pause& pause);
  Failure on(const command::Step& step);
  Failure on(const command::StepBirth& step);
  Failure on(const command::Rewind& rewind);
  Failure on(const command::Reset& reset);

  void start_over(RunSpec spec, Mode mode);
  /// After a change of plan: a run that was playing or had ended plays anew.
  void start_again(RunSpec spec);
  void generation_ended();
  bool plays() const { return mode_ == Mode::playing || mode_ == Mode::solving; }
  bool refuted() const { return checker_.verdict() == Solutions::none; }

  Run run_;
  History history_;
  History ghost_;
  /// Then a second rewind must not cut it short.
  bool ghost_is_this_run_ = false;
  Timeline timeline_;
  std::optional<std::uint64_t> sought_generation_;
  ExactSolver checker_;
  Mode mode_ = Mode::paused;
  int speed_ = kWatchingSpeed;
  std::optional<std::uint64_t> until_;
  double seconds_ = 0;
  std::vector<std::string> warnings_;
};

}  // namespace evodoku
