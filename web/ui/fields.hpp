#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ui/ui.hpp"

// Controls that hold a value.

namespace evodoku::ui {

/// Draws a label and returns the room for its control: beside it, or below where space is short.
Rect labelled_row(Ui& ui, Column& column, std::string_view label, bool needs_width);

struct Slider {
  std::string label;
  /// The value in words.
  std::string value;
  std::string help;
  /// It has the stops 0 to `last`.
  int last = 1;
  int stop = 0;
  bool disabled = false;
};

struct Slid {
  /// The stop under the pointer while it is dragged.
  std::optional<int> preview;
  /// The stop at which it was let go, or to which a key moved it.
  std::optional<int> chosen;
};

/// A drag that starts out vertically scrolls the page and leaves the slider alone.
Slid slider(Ui& ui, const Rect& rect, const Slider& slider);

struct Option {
  std::string label;
  std::string help;
  /// A heading. Those with none come first, and then each group in the order of its first option.
  std::string_view group{};
};

/// A list of options in a layer beside `anchor`, while `open` is not 0. Returns the one picked.
std::optional<int> menu(Ui& ui, const std::string& title, const Rect& anchor, float& open,
                        std::vector<Option> options, std::optional<int> chosen);

/// A button that shows the choice and opens a menu of all.
std::optional<int> select(Ui& ui, const Rect& rect, const std::string& label,
                          std::vector<Option> options, int chosen, bool disabled = false);

/// Shows a value that can be typed in after a press.
bool value_button(Ui& ui, const Rect& rect, const std::string& label, const std::string& value,
                  bool disabled = false);

enum class FieldKind : std::uint8_t { line, lines, number, read_only };

/// A real HTML field over the canvas, so that phones offer a keyboard and paste.
/// Returns whether the text changed.
bool text_field(Ui& ui, const Rect& rect, const std::string& label, std::string& text,
                FieldKind kind, const std::string& placeholder = "");

/// The same for Python, with highlighting. `faulty_line` counts from 1, and 0 is none.
bool code_field(Ui& ui, const Rect& rect, const std::string& label, std::string& text, int edition,
                int faulty_line, bool locked);
/// Text that keeps its spaces, and can be scrolled and selected.
void console_box(Ui& ui, const Rect& rect, const std::string& label, const std::string& text);

void progress_bar(Ui& ui, const Rect& rect, const std::string& label, float share);

}  // namespace evodoku::ui
