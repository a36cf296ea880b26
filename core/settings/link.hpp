#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "formats/fragment.hpp"
#include "settings/spec.hpp"
#include "sudoku/sheet.hpp"

// docs/formats.md specifies links.

namespace evodoku {

constexpr int kLinkVersion = 1;
/// Of a link to a variant, so that an older release can say why it cannot read it.
constexpr int kVariantVersion = 2;
/// Likewise for a large grid.
constexpr int kLargeVersion = 3;

/// Speeds are generations a second.
constexpr int kFlatOut = 0;
/// Whatever makes the run last about a quarter of a minute.
constexpr int kAutoSpeed = -1;
constexpr int kFastestPace = 10'000;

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

/// Warns that a part of a link was left out. Past a dozen warnings it only says that more was.
void note_ignored(const Error& error, std::vector<std::string>& warnings);

struct Versions {
  /// Whether `v` is newer than ours.
  bool newer = false;
  /// The one that gives presets their values. A link that names none has the first.
  int revision = kFirstRevision;
  /// Whether it names a revision that we know, as only links that spell out every setting do.
  bool spelt_out = false;
};

/// Takes the two version numbers, and warns of those that we do not know.
Versions read_versions(std::vector<Parameter>& parameters, std::vector<std::string>& warnings);
/// For a link that should spell out these keys.
void note_if_cut_short(const std::vector<Parameter>& parameters,
                       const std::vector<std::string_view>& keys,
                       std::vector<std::string>& warnings);

/// Loads all that it can and adds a warning for the rest. Only a damaged puzzle or script is an
/// error.
Result<Link> parse_link(std::string_view text, std::vector<std::string>& warnings);
Result<Link> parse_link(std::vector<Parameter> parameters, std::vector<std::string>& warnings);

/// The fragment, '#' included. It spells out every setting that applies at some point of the run.
std::string write_link(const Link& link);

/// How every link to a grid starts.
std::vector<Parameter> sheet_parameters(const Sheet& sheet, std::string_view view = {});
/// Takes `unread` and `answer`.
Evidence read_evidence(std::vector<Parameter>& parameters, std::vector<std::string>& warnings);
/// The value of `entries`. Empty, with a warning, if it does not fit.
Grid read_entries(std::string_view cells, GridView givens, std::vector<std::string>& warnings);

}  // namespace evodoku
