#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/fragment.hpp"
#include "base/result.hpp"
#include "settings/migration.hpp"
#include "settings/spec.hpp"

// docs/formats.md specifies links.

namespace evodoku {

/// Speeds are generations a second.
constexpr int kFlatOut = 0;
/// Whatever makes the run last about a quarter of a minute.
constexpr int kAutoSpeed = -1;
constexpr int kFastestPace = 10'000;

/// The options for a class, and an assignment. They may stand in a link to any view; course/ reads
/// them.
constexpr std::array<std::string_view, 10> kClassKeys = {
    "hide", "lock", "projector", "task", "starter", "write", "pass", "within", "name", "answers"};

struct Link {
  explicit Link(RunSpec run_spec) : spec(std::move(run_spec)) {}

  RunSpec spec;
  /// What the page's user watches, if `spec` is not of their choosing but just the way to the
  /// answer.
  std::optional<RunSpec> watch;
  /// Whether it starts by itself.
  bool run = false;
  std::optional<int> speed;
  /// The work at which it pauses.
  std::optional<std::uint64_t> until;
  /// The keys that belong to the page and not to the run, such as `view`.
  std::vector<Parameter> page;

  bool operator==(const Link&) const = default;
};

Result<int> parse_speed(std::string_view text);

/// Loads all that it can and adds a warning for the rest. Only a damaged problem or script is an
/// error.
Result<Link> parse_link(std::string_view text, std::vector<std::string>& warnings);
Result<Link> parse_link(std::vector<Parameter> parameters, std::vector<std::string>& warnings);

/// The fragment, '#' included. It spells out every setting that applies at some point of the run.
std::string write_link(const Link& link);

/// Overrides make it another run, to which the link's stopping point no longer belongs.
Result<Link> with_overrides(Link link, const Overrides& overrides,
                            std::vector<std::string>& warnings);

}  // namespace evodoku
