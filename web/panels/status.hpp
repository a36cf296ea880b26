#pragma once

#include <cstdint>
#include <string_view>

#include "app/app.hpp"

namespace evodoku {

/// A set run comes with no offers: whoever set it says what to make of its ending.
enum class Freedom : std::uint8_t { own_run, set_run };

/// Where the run stands in words, and what could be done about it.
void status_line(App& app, ui::Column& column, Freedom freedom);
/// What it took in the last frame.
float status_height(ui::Ui& ui);

}  // namespace evodoku
