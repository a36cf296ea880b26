#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "ui/ui.hpp"

// Text and the surfaces that it stands on. All of it is recorded for screen readers.

namespace evodoku::ui {

void label(Ui& ui, const Rect& rect, std::string_view text, Type type, Colour colour,
           Align align = Align::left);
void heading(Ui& ui, const Rect& rect, std::string_view text, Type type = Type::strong);

/// Wrapped text.
void paragraph(Ui& ui, Column& column, std::string_view text, Type type, Colour colour);
float paragraph_height(const Ui& ui, std::string_view text, Type type, float width);
inline void paragraph(Ui& ui, Column& column, std::string_view text) {
  paragraph(ui, column, text, Type::body, ui.theme.ink);
}
/// A line of help in small, quiet type.
inline void hint(Ui& ui, Column& column, std::string_view text) {
  paragraph(ui, column, text, Type::small, ui.theme.muted);
}

/// A number under its name.
void figure(Ui& ui, const Rect& rect, std::string_view name, const std::string& value);

/// Text on a tint, for something that must be noticed.
void callout(Ui& ui, Column& column, std::string_view text, Colour tint);

/// A padded surface that is as tall as its content.
void card(Ui& ui, Column& column, std::string_view name,
          const std::function<void(Column&)>& content);

}  // namespace evodoku::ui
