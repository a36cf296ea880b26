#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "app/app.hpp"

namespace evodoku {

/// Why a file is refused, if it is: a locked puzzle, or else its size.
Failure check_import(const App& app, Failure too_large);

/// `name` is empty for pasted text. These two return whether more is wanted.
bool begin_import(App& app, const std::string& name, std::uint64_t size);
bool feed_import(App& app, std::string_view bytes);
/// Opens the puzzle, or the list if there are several.
void finish_import(App& app);

/// Opens one entry, or says what is wrong with it and returns false. `source` names it in messages.
bool open_reading(App& app, Reading reading, const std::string& source,
                  const std::string& fallback_title);

}  // namespace evodoku
