#pragma once

#include <string>
#include <vector>

#include <emscripten/val.h>

#include "run/report.hpp"
#include "ui/node.hpp"
#include "ui/ui.hpp"

// Values as JavaScript has them. js/types.js describes the shapes.

namespace evodoku {

emscripten::val to_js(const std::vector<std::string>& texts);
emscripten::val to_js(const std::vector<Field>& fields);
/// `zoom` turns the page's units into CSS pixels.
emscripten::val to_js(const std::vector<ui::Node>& nodes, float zoom);

ui::Display display_from(const emscripten::val& display);

}  // namespace evodoku
