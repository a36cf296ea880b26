#pragma once

#include <functional>
#include <string>

#include "ui/ui.hpp"

namespace evodoku::ui {

/// A card that stands above the page.
void draw_surface(Ui& ui, const Rect& rect);

/// Whether Escape was pressed, or a click fell outside the rectangle.
bool dismissed(Ui& ui, const Rect& rect);

/// A titled, scrolling sheet over the dimmed page. Returns false once the user closes it.
bool dialog(Ui& ui, const std::string& title, float width,
            const std::function<void(Column&)>& content);

}  // namespace evodoku::ui
