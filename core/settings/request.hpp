#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "settings/link.hpp"

namespace evodoku {

/// The problem with any of its instance's keys changed. It takes those out of `keys`.
Result<AnyProblem> with_instance_keys(const AnyProblem& problem, std::vector<Parameter>& keys,
                                      std::vector<std::string>& warnings);

/// The run that a problem's name or a link asks for, changed by `keys`: an instance's, `preset`,
/// `seed`, a packed `script` and settings. A link may lose a part with a warning, but here a bad
/// key is an error.
Result<Link> requested_run(std::string_view problem_or_link, std::vector<Parameter> keys,
                           std::vector<std::string>& warnings);

/// The same for keys that are not an instance's.
Result<Link> with_keys(const Link& link, std::vector<Parameter> keys,
                       std::vector<std::string>& warnings);

/// What flags ask for, on top of a link.
Result<Link> with_flags(const Link& link, const Overrides& overrides,
                        std::vector<std::string>& warnings);

/// An error if the key is some other problem's, and not this one's.
Failure check_not_foreign(std::string_view key, const ProblemKind& kind);

}  // namespace evodoku
