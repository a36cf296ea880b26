#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/icons.hpp"
#include "ui/ui.hpp"

namespace evodoku::ui {

enum class Look : std::uint8_t { plain, primary, quiet };

struct Button {
  std::string label;
  Icon icon = Icon::none;
  Look look = Look::plain;
  /// The label is then shown only on hover, and read by screen readers.
  bool icon_only = false;
  /// A small label under the icon, where there is no room beside it.
  bool stacked = false;
  bool disabled = false;
  /// For a button that switches something on and off.
  std::optional<bool> on;
  /// A key that presses it.
  std::string_view key;
  /// Where the label changes but the button stays the same one, so that it keeps the focus.
  std::string id;
  /// For a keypad.
  bool large = false;
  /// It works, but there should be no call for it.
  bool spent = false;
};

/// One that is on or off.
inline Button tick(std::string label, bool on) {
  return {.label = std::move(label), .icon = on ? Icon::check : Icon::box, .on = on};
}

float width_of(const Ui& ui, const Button& button);
/// Returns whether it was pressed.
bool button(Ui& ui, const Rect& rect, const Button& button);

/// Lays buttons out like words, and returns the index of the one pressed.
std::optional<int> button_row(Ui& ui, Column& column, const std::vector<Button>& buttons);

/// One of a few choices, side by side. Returns a new choice.
std::optional<int> segments(Ui& ui, const Rect& rect, std::string_view name,
                            const std::vector<std::string>& choices, int chosen,
                            Look look = Look::plain);

/// A row that folds more content away. Returns whether that is open.
bool fold(Ui& ui, Column& column, const std::string& label, bool& open);

/// One answer to a question. Returns whether it was pressed.
bool answer_row(Ui& ui, Column& column, const std::string& text, bool chosen, Type type);

/// A row with a title and a line of detail. Returns whether it was pressed.
bool list_row(Ui& ui, Column& column, Node node);

}  // namespace evodoku::ui
