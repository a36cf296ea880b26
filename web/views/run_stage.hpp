#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "panels/board.hpp"
#include "panels/transport.hpp"

namespace evodoku {

/// A view of a run: the best individual, the map and the fitness curve together, and cards beside
/// them.
struct RunStage {
  using Card = std::function<void(ui::Column&)>;

  std::string id;
  Freedom freedom = Freedom::own_run;
  /// A sentence above it all.
  std::string_view intro;
  EditAt edit_at;
  /// An assignment's, above all else.
  Card task;
  /// One that must be read with the grid in view. It comes before the inspectors.
  Card lesson;
  /// Whether that card needs the width for code.
  bool has_code = false;
  /// It comes after them.
  Card settings;
  /// If there is one, it stands in for both, and only the main controls are shown.
  Card welcome;
};

void show_run(App& app, const ui::Rect& area, const RunStage& stage);

}  // namespace evodoku
