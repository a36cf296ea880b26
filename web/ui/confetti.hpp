#pragma once

#include "ui/ui.hpp"

namespace evodoku::ui {

/// Thrown up from the bottom of `rect`. `age` is in seconds, and is moved on.
void confetti(Ui& ui, const Rect& rect, float& age);

}  // namespace evodoku::ui
