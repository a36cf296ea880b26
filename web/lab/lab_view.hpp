#pragma once

#include <string>
#include <string_view>

#include "app/app.hpp"

namespace evodoku {

void lab_view(App& app, const ui::Rect& area);
std::string lab_address(const App& app);
Failure open_lab_link(App& app, std::string_view text);

}  // namespace evodoku
