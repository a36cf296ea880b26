#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "ui/fields.hpp"

namespace evodoku {

/// Asks for a value. It stays open, with the text as typed, while `accept` finds a problem. Unless
/// it is taken `verbatim`, it is trimmed, and a number loses its commas.
Dialog prompt_dialog(std::string title, std::string help, std::string text,
                     std::function<Failure(App&, std::string_view)> accept,
                     ui::FieldKind kind = ui::FieldKind::number, bool verbatim = false);

}  // namespace evodoku
