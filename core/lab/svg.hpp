#pragma once

#include <string>
#include <string_view>

#include "charts/chart.hpp"
#include "lab/tables.hpp"

namespace evodoku::lab {

/// A whole file, dark on white, for a report or a slide.
std::string to_svg(const Chart& chart, std::string_view caption = {});
std::string to_svg(const HeatMap& map, std::string_view caption = {});

}  // namespace evodoku::lab
