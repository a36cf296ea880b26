#pragma once

#include <functional>
#include <string_view>

#include "app/app.hpp"
#include "panels/board.hpp"

namespace evodoku {

/// The user's run: the best individual, the map and the fitness curve together, and cards beside
/// them.
struct RunStage {
  using Card = std::function<void(ui::Column&)>;

  /// A sentence above it all.
  std::string_view intro;
  EditAt edit_at;
  /// An assignment's or a bred puzzle's, above all else.
  Card task;
  /// Whether a card has the screen's main action.
  bool has_main_action = false;
  /// It comes after the inspector.
  Card settings;
};

void show_run(App& app, const ui::Rect& area, const RunStage& stage);

/// A run's opening sentence, in the largest type in which it fits one line.
void intro_line(ui::Ui& ui, ui::Column& column, std::string_view text);

}  // namespace evodoku
