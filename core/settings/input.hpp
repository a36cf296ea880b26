#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "formats/reading.hpp"
#include "settings/link.hpp"

namespace evodoku {

/// An entry's link, or its puzzle as a link with default settings. Adds the entry's warnings.
Result<Link> link_for(const Reading& reading, std::vector<std::string>& warnings);

/// The same for a text that must hold just one entry.
Result<Link> read_input(std::string_view text, const ReadOptions& options,
                        std::vector<std::string>& warnings);

/// Overrides make it another run, to which the link's stopping point no longer belongs.
Result<Link> with_overrides(Link link, const Overrides& overrides,
                            std::vector<std::string>& warnings);

}  // namespace evodoku
