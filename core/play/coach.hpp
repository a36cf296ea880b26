#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hints/hint.hpp"
#include "play/game.hpp"
#include "play/referee.hpp"

namespace evodoku::play {

/// Check and Hint. Each press gives away a little more, and what is said is always true of the
/// position. The cursor does not stay behind where the player is no longer looking.
class Coach {
 public:
  enum class Stage : std::uint8_t {
    silent,
    thinking,
    /// Whether there are mistakes, and then which.
    verdict,
    mistakes,
    /// A hint: where to look, each of its steps, and the digit, which is then in the grid.
    where,
    step,
    digit,
  };

  explicit Coach(const Puzzle& puzzle) : referee_(puzzle) {}

  /// Call whenever the game may have changed.
  void follow(const Game& game);
  void check(Game& game);
  void hint(Game& game);
  /// Only during a hint.
  void go_back(Game& game);
  void give_digit(Game& game);
  void dismiss() { stage_ = Stage::silent; }

  /// A small piece of the thinking. If a rule may be missing, no hint is a guess.
  void work(Game& game, bool rule_may_be_missing = false);

  Stage stage() const { return stage_; }
  /// From the stage `verdict` on.
  const Verdict& verdict() const { return verdict_; }
  /// From the stage `where` on.
  const hints::Hint& advice() const { return hint_; }
  const hints::Step& step() const { return hint_.steps[step_]; }
  bool has_more_steps() const { return stage_ == Stage::step && step_ + 1 < hint_.steps.size(); }

  bool has_earlier_steps() const { return stage_ == Stage::step && step_ > 0; }

  struct Words {
    std::string headline;
    std::string detail{};
  };
  Words words(const Puzzle& puzzle) const;

 private:
  void show_step(Game& game, std::size_t step);

  Referee referee_;
  Grid entries_;
  Stage stage_ = Stage::silent;
  bool wants_hint_ = false;
  bool in_doubt_ = false;
  Verdict verdict_;
  hints::Hint hint_;
  std::size_t step_ = 0;
};

}  // namespace evodoku::play
