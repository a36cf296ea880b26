#pragma once

#include <string>
#include <string_view>

#include "ui/ui.hpp"

namespace evodoku::ui {

/// `modules` is a square of '0' and '1', row by row. It is black on white in either theme, as
/// cameras expect.
void qr_view(Ui& ui, const Rect& square, const std::string& label, std::string_view modules);

}  // namespace evodoku::ui
