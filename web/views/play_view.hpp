#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/app.hpp"
#include "app/shelf.hpp"
#include "panels/keypad.hpp"
#include "play/coach.hpp"
#include "ui/grid_look.hpp"

namespace evodoku {

/// A game, and all that the page keeps about it while it is being played.
struct Table {
  explicit Table(play::Game to_play) : game(std::move(to_play)), coach(game.puzzle) {}

  play::Game game;
  play::Coach coach;
  /// Whether digits go in as pencil marks.
  bool noting = false;
  /// Whether a cell has been chosen since the coach last spoke.
  bool typing = false;
  /// Why the last key did nothing.
  std::string_view tip;
  DigitKeys keys;
  /// How many steps there were before the last digit.
  std::size_t steps_before_key = 0;
  /// In seconds. A game that is opened finished has had its moment.
  float flourish_age = 60;
  float confetti_age = 60;
  /// What was last read out.
  std::string said;
};

/// Playing the user's puzzle by hand. play_screen.cpp draws it.
class PlayView : public View {
 public:
  PlayView() : View("play", "Play") {}

  void draw(App& app, const ui::Rect& area) override;
  std::string address(const App& app) const override;
  Failure open(App& app, std::string_view link, std::vector<std::string>& warnings) override;
  std::string storage_key() const override { return visiting_ ? "" : slot_.lasting_key(); }
  bool reopen(App& app, const std::string& key) override;
  bool leave(App& app, const View& next) override;
  Failure refusal(const App& app) const override;
  void enter(App& app) override;
  bool shows_notices() const override { return true; }
  void resume(App& app) override;
  std::optional<Sheet> sheet(const App& /*app*/) const override { return table_->game.sheet(); }

  /// Goes on with the puzzle's saved game, if it has one. A position that is offered then replaces
  /// that game's, as one step. If it comes from a link, the saved game is left alone.
  void adopt(App& app, const play::Game& offered, std::vector<std::string>& warnings,
             bool from_link = false);
  /// The givens must not clash.
  void take_up(App& app, const Sheet& sheet, const std::string& title,
               std::vector<std::string>& warnings);
  /// Makes a change to the game, and saves it.
  void change(App& app, const std::function<void(play::Game&)>& change);

  /// Only while it is on screen.
  Table& table() { return *table_; }
  /// The game of it that this tab was last in, or else the latest, or a new one.
  play::Game game_of(const Puzzle& puzzle) const;

 private:
  /// What goes on in each frame beside the drawing: other tabs' moves, the clock and the coach.
  void keep_up(App& app);
  void save(App& app);
  Slot slot_of(const Puzzle& puzzle) const;
  void sit_down(App& app, Slot slot, play::Game game);
  /// After the first change to someone else's position.
  void end_visit(App& app);

  std::optional<Table> table_;
  Slot slot_;
  /// At someone else's position, which lies one unsaved step beyond the game in the slot.
  bool visiting_ = false;
};

/// With the highlights, and whatever the coach is pointing at.
ui::GridLook look_of(const Table& table, const Theme& theme);
/// Why it cannot be called solved now, or perhaps in the end.
Failure doubt_in_play(const App& app, const play::Game& game);
/// How the game stands, or what the coach says.
void play_message(App& app, PlayView& view, ui::Column& column);
/// "3:07", "1:02:45".
std::string clock_time(double seconds);

}  // namespace evodoku
