#pragma once

#include <string_view>

#include "base/result.hpp"
#include "vision/scan.hpp"

namespace evodoku::cli {

/// Whether a file that starts so is a JPEG or a PNG.
bool starts_picture(std::string_view bytes);

Result<vision::Scan> read_picture(std::string_view file);

}  // namespace evodoku::cli
