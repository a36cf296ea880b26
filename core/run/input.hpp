#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "run/link.hpp"

namespace evodoku {

/// Reads a link, or a puzzle as a link with default settings.
Result<Link> read_input(std::string_view text, std::optional<BoxShape> shape,
                        std::vector<std::string>& warnings);

/// Overrides make it another run, to which the link's stopping point no longer belongs.
Result<Link> with_overrides(Link link, const Overrides& overrides,
                            std::vector<std::string>& warnings);

}  // namespace evodoku
