#pragma once

#include "app/app.hpp"
#include "play/game.hpp"

namespace evodoku {

/// Copies, downloads or prints the puzzle, the player's grid or the solution, and opens the puzzle
/// on other sites.
class ExportPanel {
 public:
  void draw(App& app, ui::Column& column, const play::Game& game);

 private:
  int content_ = 0;
  int format_ = 0;
  bool copying_ = false;
};

}  // namespace evodoku
