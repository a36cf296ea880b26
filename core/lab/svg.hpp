#pragma once

#include <string>

#include "charts/chart.hpp"
#include "lab/tables.hpp"

namespace evodoku::lab {

/// A whole file, dark on white, for a report or a slide.
std::string to_svg(const Chart& chart);
std::string to_svg(const HeatMap& map);

}  // namespace evodoku::lab
