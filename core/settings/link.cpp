#include "settings/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>
#include <utility>

#include "base/text.hpp"
#include "formats/code.hpp"
#include "formats/labels.hpp"
#include "formats/large.hpp"
#include "formats/line.hpp"
#include "formats/variants.hpp"
#include "genome/scripted.hpp"
#include "script/packing.hpp"
#include "settings/revision.hpp"
#include "settings/short_form.hpp"

namespace evodoku {
namespace {

using Warnings = std::vector<std::string>;

constexpr std::array<std::string_view, 11> kPageKeys = {"view",    "title", "inspect",  "rival",
                                                        "entries", "marks", "cell",     "doubt",
                                                        "hide",    "lock",  "projector"};

int version_for(std::string_view code) {
  if (is_packed_grid(code)) return kLargeVersion;
  return names_a_rule(code) ? kVariantVersion : kLinkVersion;
}

template <typename T>
std::optional<T> or_warn(const Result<T>& result, Warnings& warnings) {
  if (result) return *result;
  note_ignored(result.error(), warnings);
  return std::nullopt;
}

Result<std::uint64_t> parse_number(std::string_view key, std::string_view text) {
  if (const auto number = parse_count(text)) return *number;
  return Error{std::string(key) + " must be a whole number, not " + quote(text) + "."};
}

Result<Puzzle> read_puzzle(std::vector<Parameter>& parameters, Warnings& warnings) {
  // A link cut off in "&population" ends in what looks like a second, empty puzzle.
  if (std::ranges::count(parameters, "p", &Parameter::key) > 1 &&
      parameters.back() == Parameter{"p", ""})
    parameters.pop_back();
  std::optional<std::string> cells = take(parameters, "p");
  if (!cells) return Error{"The link holds no puzzle: its p= part is missing."};
  // A full stop after the link looks like one blank too many.
  if (cells->ends_with('.') && shape_for_cells(cells_of_code(*cells).size() - 1)) cells->pop_back();

  const std::optional<std::string> box = take(parameters, "box");
  std::optional<BoxShape> shape = box ? or_warn(parse_shape(*box), warnings) : std::nullopt;
  const Result<Grid> givens = parse_cells(cells_of_code(*cells));
  const std::size_t count = givens ? givens->size() : 0;
  if (const auto usual = shape_for_cells(count); shape && usual && shape->size() != usual->size()) {
    note_ignored(
        {"box " + to_string(*shape) + " does not fit a puzzle of " + count_of(count, "cell") + "."},
        warnings);
    shape.reset();
  }
  Result<Sheet> sheet = parse_sheet(*cells, shape);
  if (!sheet) return sheet.error();
  if (const std::optional<std::string> name = take(parameters, "symbols"))
    sheet->symbols =
        or_warn(Symbols::parse(*name, sheet->shape.size()), warnings).value_or(Symbols{});
  sheet->evidence = read_evidence(parameters, warnings);
  return sheet->puzzle();
}

Result<Edit> parse_edit(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ':');
  const std::uint64_t generation = parts.size() == 3 ? parse_count(parts[0]).value_or(0) : 0;
  if (generation == 0)
    return Error{"An edit must look like 12:mutation-rate:0.5, not " + quote(text) + "."};
  const Result<Assignment> change = parse_assignment(parts[1], parts[2]);
  if (!change) return change.error();
  return Edit{generation, *change};
}

void read_playback(std::vector<Parameter>& parameters, Link& link, Warnings& warnings) {
  if (const auto run = take(parameters, "run")) {
    link.run = *run == "1";
    if (!link.run && *run != "0")
      note_ignored({"run must be 0 or 1, not " + quote(*run) + "."}, warnings);
  }
  if (const auto speed = take(parameters, "speed"))
    link.speed = or_warn(parse_speed(*speed), warnings);
  if (const auto until = take(parameters, "until"))
    link.until = or_warn(parse_number("until", *until), warnings);
}

/// Other unknown keys are left out with a warning, but without a rule it would be another puzzle.
Failure check_rules(const std::vector<Parameter>& parameters) {
  for (const auto& [key, value] : parameters) {
    if (find_setting(key)) continue;
    const std::optional<Variant> variant = variant_in_field(key, value);
    if (variant && variant->certain) return Error{variant->refusal()};
  }
  return std::nullopt;
}

/// The keys that this link had when it was written. A repeated key was added since, so the first
/// counts.
std::vector<std::string_view> keys_due(const std::vector<Parameter>& parameters, int revision) {
  Settings written;
  for (const auto& [key, value] : parameters | std::views::reverse) {
    if (const Result<Assignment> change = parse_assignment(key, value)) change->apply_to(written);
  }
  std::vector<std::string_view> keys = {"preset", "seed"};
  for (const Setting& setting : settings_table()) {
    if (setting.since <= revision && setting.applies(written)) keys.push_back(setting.key);
  }
  return keys;
}

/// Takes all that is left in `parameters` for settings.
void read_run(std::vector<Parameter>& parameters, const Versions& versions, RunSpec& spec,
              Warnings& warnings) {
  if (versions.spelt_out)
    note_if_cut_short(parameters, keys_due(parameters, versions.revision), warnings);
  if (const auto name = take(parameters, "preset"))
    spec.preset = or_warn(find_preset(*name), warnings).value_or(spec.preset);
  spec.settings = settings_at(*spec.preset, spec.puzzle.size(), versions.revision);
  if (const auto seed = take(parameters, "seed"))
    spec.seed = or_warn(parse_seed(*seed), warnings).value_or(spec.seed);
  use_script(spec.settings, spec.script, spec.settings);
  const std::string edits = take(parameters, "edits").value_or("");

  for (const auto& [key, value] : parameters) {
    if (const auto change = or_warn(parse_assignment(key, value), warnings))
      change->apply_to(spec.settings);
  }
  for (std::string& change : mend_settings(spec.settings, spec.puzzle.size()))
    warnings.push_back(std::move(change));

  for (const std::string_view text : split(edits, ',')) {
    if (text.empty()) continue;
    if (const auto edit = or_warn(parse_edit(text), warnings)) spec.edits.push_back(*edit);
  }
  for (const Error& error : drop_impossible_edits(spec)) note_ignored(error, warnings);
  keep_former_values(spec, versions.revision, [&](std::string_view key) {
    return std::ranges::count(parameters, key, &Parameter::key) > 0;
  });
}

int oldest_revision_for(const RunSpec& spec) {
  constexpr int kLargeGridsSince = 3;
  int revision = std::max({spec.preset->since, revision_of(spec.script),
                           is_large(spec.puzzle.size()) ? kLargeGridsSince : kFirstRevision});
  for (const Setting& setting : settings_table()) {
    const std::uint64_t value = setting.field.get(spec.settings);
    if (applies_in(spec, setting) && value != setting.unspoken())
      revision = std::max(revision, revision_of({&setting, value}));
  }
  for (const Edit& edit : spec.edits) revision = std::max(revision, revision_of(edit.change));
  return revision;
}

}  // namespace

Result<int> parse_speed(std::string_view text) {
  if (text == "max") return kFlatOut;
  if (text == "auto") return kAutoSpeed;
  const std::uint64_t speed = parse_count(text).value_or(0);
  if (speed >= 1 && speed <= kFastestPace) return static_cast<int>(speed);
  return Error{"speed must be max, auto or a whole number from 1 to " + with_commas(kFastestPace) +
               ", not " + quote(text) + "."};
}

void note_ignored(const Error& error, Warnings& warnings) {
  constexpr std::size_t kMostWarnings = 12;
  if (warnings.size() < kMostWarnings) {
    warnings.push_back(error.message + " That part of the link was ignored.");
  } else if (warnings.size() == kMostWarnings) {
    warnings.emplace_back("More of the link was ignored.");
  }
}

Versions read_versions(std::vector<Parameter>& parameters, Warnings& warnings) {
  const auto number = [&](std::string_view key) {
    const auto text = take(parameters, key);
    return text ? or_warn(parse_number(key, *text), warnings) : std::nullopt;
  };
  Versions versions = {.newer = number("v") > version_for(value_of(parameters, "p"))};
  if (versions.newer)
    warnings.emplace_back(
        "This link is from a newer version of Evodoku, so parts of it may be missing here.");
  const std::optional<std::uint64_t> engine = number("engine");
  if (!engine) return versions;
  versions.revision =
      static_cast<int>(std::clamp<std::uint64_t>(*engine, kFirstRevision, kEngineRevision));
  versions.spelt_out = std::cmp_equal(*engine, versions.revision);
  if (!versions.spelt_out) {
    warnings.push_back("This link was made with engine revision " + std::to_string(*engine) +
                       " and this is revision " + std::to_string(kEngineRevision) +
                       ", so the run may differ.");
  }
  return versions;
}

void note_if_cut_short(const std::vector<Parameter>& parameters,
                       const std::vector<std::string_view>& keys, Warnings& warnings) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> lost;
  for (const std::string_view key : keys) {
    if (std::ranges::count(parameters, key, &Parameter::key) == 0) lost.emplace_back(key);
  }
  if (lost.empty()) return;
  if (lost.size() > kMostNamed + 1) {
    lost[kMostNamed] = std::to_string(lost.size() - kMostNamed) + " more";
    lost.resize(kMostNamed + 1);
  }
  warnings.push_back("The link seems to be cut short: it lacks " + list_in_words(lost) +
                     ". Defaults stand in, so the run may differ from the sender's.");
}

Result<Link> parse_link(std::string_view text, Warnings& warnings) {
  Result<std::vector<Parameter>> parameters = parse_fragment(text);
  return parameters ? parse_link(std::move(*parameters), warnings) : parameters.error();
}

Result<Link> parse_link(std::vector<Parameter> parameters, Warnings& warnings) {
  const Versions versions = read_versions(parameters, warnings);
  Result<Puzzle> puzzle = read_puzzle(parameters, warnings);
  if (!puzzle) {
    return Error{puzzle.error().message +
                 (versions.newer ? " The link is from a newer version of Evodoku." : "")};
  }

  Link link{RunSpec(*puzzle)};
  for (const std::string_view key : kPageKeys) {
    if (auto value = take(parameters, key))
      link.page.push_back({std::string(key), std::move(*value)});
  }
  if (const auto packed = take(parameters, "script")) {
    const Result<Script> script = unpack_script(*packed);
    if (!script) return script.error();
    link.spec.script = *script;
  }
  if (Failure failure = check_rules(parameters)) return *failure;
  read_playback(parameters, link, warnings);
  const std::optional<std::string> watch = take(parameters, "watch");
  const bool chooses =
      !link.spec.script.empty() || std::ranges::any_of(parameters, [](const Parameter& each) {
        return each.key == "preset" || each.key == "edits" || find_setting(each.key);
      });
  read_run(parameters, versions, link.spec, warnings);
  if (watch) link.watch = or_warn(parse_short_form(*watch, link.spec, warnings), warnings);
  if (!link.watch && !chooses) {
    link.watch = RunSpec(link.spec.puzzle, watching_preset(link.spec.puzzle.size()));
    link.watch->seed = link.spec.seed;
  }
  return link;
}

std::string write_link(const Link& link) {
  const RunSpec& spec = link.spec;
  std::vector<Parameter> parameters = sheet_parameters(sheet_of(spec.puzzle));
  const int revision = oldest_revision_for(spec);
  parameters.push_back({"engine", std::to_string(revision)});
  // Not at the end, where a cut could take all of it unnoticed.
  if (!spec.script.empty()) parameters.push_back({"script", pack_script(spec.script.source())});
  parameters.push_back({"preset", std::string(spec.preset->name)});
  parameters.push_back({"seed", std::to_string(spec.seed)});
  for (const Setting& setting : settings_table()) {
    if (setting.since <= revision && applies_in(spec, setting))
      parameters.push_back({std::string(setting.key), value_text(setting, spec.settings)});
  }

  std::string edits;
  for (const auto& [generation, change] : spec.edits) {
    edits.append(edits.empty() ? "" : ",").append(std::to_string(generation)).append(":");
    edits.append(change.setting->key).append(":").append(value_text(*change.setting, change.value));
  }
  if (!edits.empty()) parameters.push_back({"edits", edits});

  parameters.insert(parameters.end(), link.page.begin(), link.page.end());
  if (link.watch) parameters.push_back({"watch", write_short_form(*link.watch)});
  if (link.speed)
    parameters.push_back({"speed", link.speed == kFlatOut     ? "max"
                                   : link.speed == kAutoSpeed ? "auto"
                                                              : std::to_string(*link.speed)});
  if (link.until) parameters.push_back({"until", std::to_string(*link.until)});
  if (link.run) parameters.push_back({"run", "1"});
  return write_fragment(parameters);
}

std::vector<Parameter> sheet_parameters(const Sheet& sheet, std::string_view view) {
  const std::string code = write_code(sheet);
  std::vector<Parameter> parameters = {{"v", std::to_string(version_for(code))}};
  if (!view.empty()) parameters.push_back({"view", std::string(view)});
  // Before the puzzle, so that no cut can take them and leave that.
  const auto& [unread, answer] = sheet.evidence;
  if (!unread.empty()) parameters.push_back({"unread", unread});
  if (answer) parameters.push_back({"answer", to_hex(*answer, 16)});
  parameters.push_back({"p", code});
  parameters.push_back({"box", to_string(sheet.shape)});
  if (!sheet.symbols.are_canonical()) parameters.push_back({"symbols", sheet.symbols.name()});
  if (count_digits(sheet.entries) > 0)
    parameters.push_back({"entries", to_line(sheet.entries, '0')});
  return parameters;
}

Evidence read_evidence(std::vector<Parameter>& parameters, Warnings& warnings) {
  Evidence evidence = {as_line(take(parameters, "unread").value_or(""), Evidence::kLongest)};
  if (const std::optional<std::string> text = take(parameters, "answer")) {
    std::uint64_t digest = 0;
    std::from_chars(text->data(), text->data() + text->size(), digest, 16);
    if (to_hex(digest, 16) == *text) {
      evidence.answer = digest;
    } else {
      note_ignored({"answer must be 16 hexadecimal digits, not " + quote(*text) + "."}, warnings);
    }
  }
  return evidence;
}

Grid read_entries(std::string_view cells, GridView givens, Warnings& warnings) {
  if (cells.empty()) return {};
  if (cells.size() != givens.size()) {
    note_ignored({"entries has " + count_of(cells.size(), "cell") + ", but the puzzle has " +
                  std::to_string(givens.size()) + "."},
                 warnings);
    return {};
  }
  const Result<Grid> digits = parse_cells(cells);
  if (!digits) note_ignored({"In entries: " + digits.error().message}, warnings);
  return digits ? entries_in(*digits, givens) : Grid{};
}

}  // namespace evodoku
