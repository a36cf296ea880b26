#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/rect.hpp"

namespace evodoku::ui {

/// What a drawn thing is. js/mirror.js makes a DOM element of each, for the keyboard and screen
/// readers, and the browser tests find controls by them.
struct Node {
  /// An ARIA role, or "text". js/mirror.js lists those that it knows.
  std::string_view role;
  std::string label;
  std::string value;
  /// Read out after the label. For a grid, one letter for each cell's kind.
  std::string help;
  Rect rect;
  /// Unique in the frame and steady across frames. Ui::add() fills it in if it is empty.
  std::string id;
  /// The part of `rect` that is not scrolled away.
  Rect visible;
  bool disabled = false;
  /// Checked, pressed or expanded, as the role has it.
  std::optional<bool> on;
  /// A slider's place from 0 to 1, or a grid's chosen cell.
  float position = -1;
  /// A grid's cells in words, a line to each, where `value` does not say all.
  std::string spoken;
  /// A code box forgets its undo steps when this changes.
  int edition = 0;
  /// The screen's one main action.
  bool main = false;

  bool operator==(const Node&) const = default;
};

}  // namespace evodoku::ui
