#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "run/ending.hpp"
#include "settings/link.hpp"

// All that can be asked of a Session.

namespace evodoku {

namespace command {
/// Replaces everything.
struct Open {
  Link link;
  std::vector<std::string> warnings;
  /// A run to draw beside it on the charts.
  std::optional<Link> baseline{};
};
/// Keeps the seed and, within one kind of problem, the preset and the user's changes to the
/// settings.
struct Load {
  AnyProblem problem;
  std::vector<std::string> warnings;
};
/// A script keeps its parts in another preset. The same preset again is that preset alone.
struct UsePreset {
  const Preset* preset;
};
/// Starts again, with the parts that it defines, and plays.
struct UseScript {
  Script script;
  /// Even if nobody chose them.
  bool keep_settings = false;
  /// These keep their values, whatever it defines.
  std::vector<const Setting*> locked{};
  /// The problem that the script defines, if it does.
  std::optional<AnyProblem> problem{};
};
/// An edit if the run can go on with it. Otherwise the run starts again, with its other edits.
struct Set {
  Assignment change;
};
/// Takes back one of the run's edits. If it has had any effect, the run goes back to before it.
struct RemoveEdit {
  std::size_t index;
};
/// Starts again, with one of the run's edits as a starting setting.
struct StartWithEdit {
  std::size_t index;
};
/// Starts again with these settings, and plays.
struct UseSettings {
  Settings settings;
};
struct UseSeed {
  std::uint64_t seed;
};
struct UseSpeed {
  int speed;
};
/// The fastest way to the answer: kFastestPreset, flat out. The user's settings are kept aside.
struct Solve {};
/// Ends Solve with a run of another seed, which won its race.
struct Adopt {
  EndedRun winner;
};
/// The user's run, at a speed that can be followed: from where it was paused, or else from the
/// start.
struct Watch {
  bool keep_speed = false;
};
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
/// Back to before generation 0. The edits stay planned.
struct Reset {};
/// Back to the run that a command put an end to, or took edits from.
struct Undo {};
}  // namespace command

using Command =
    std::variant<command::Open, command::Load, command::UsePreset, command::UseScript, command::Set,
                 command::RemoveEdit, command::StartWithEdit, command::UseSettings,
                 command::UseSeed, command::UseSpeed, command::Solve, command::Adopt,
                 command::Watch, command::Play, command::Pause, command::Step, command::StepBirth,
                 command::Rewind, command::Reset, command::Undo>;

template <typename... Kinds>
bool is_one_of(const Command& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

}  // namespace evodoku
