#pragma once

#include <cstdint>
#include <string>

#include <emscripten/val.h>

#include "app/app.hpp"

// The page's side of js/pictures.js.

namespace evodoku {

/// Returns whether it is wanted.
bool begin_photo(App& app, const std::string& name, std::uint64_t size);
/// Takes a Scan of js/types.js, and opens its puzzle in the editor or asks which, or asks for the
/// corners.
void finish_photo(App& app, const emscripten::val& scan);
/// There is not even a picture to show.
void refuse_photo(App& app, const std::string& message);

}  // namespace evodoku
