#pragma once

#include <functional>
#include <string>

#include "ui/ui.hpp"

namespace evodoku::ui {

/// A column that scrolls by wheel, drag, fling, page keys and focus. Returns the content's height.
float scroll_area(Ui& ui, const std::string& id, const Rect& viewport,
                  const std::function<void(Column&)>& content);

/// How far a press must move before it is a drag.
constexpr float kDragThreshold = 7;

}  // namespace evodoku::ui
