#include "grids/sheet_link.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/code.hpp"
#include "formats/labels.hpp"
#include "formats/line.hpp"
#include "formats/variants.hpp"
#include "grids/settings.hpp"
#include "settings/migration.hpp"

namespace evodoku {
namespace {

using Warnings = std::vector<std::string>;

Failure check_rules(const std::vector<Parameter>& parameters) {
  for (const auto& [key, value] : parameters) {
    if (sudoku_table().find(key)) continue;
    const std::optional<Variant> variant = variant_in_field(key, value);
    if (variant && variant->certain) return Error{variant->refusal()};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Parameter> puzzle_parameters(const Sheet& sheet) {
  std::vector<Parameter> parameters;
  // Before the puzzle, so that no cut can take them and leave that.
  const auto& [unread, answer] = sheet.evidence;
  if (!unread.empty()) parameters.push_back({"unread", unread});
  if (answer) parameters.push_back({"answer", to_hex(*answer, 16)});
  parameters.push_back({"p", write_code(sheet)});
  parameters.push_back({"box", to_string(sheet.shape)});
  if (!sheet.symbols.are_canonical()) parameters.push_back({"symbols", sheet.symbols.name()});
  return parameters;
}

std::vector<Parameter> sheet_parameters(const Sheet& sheet, std::string_view view) {
  std::vector<Parameter> parameters = puzzle_parameters(sheet);
  if (!view.empty()) parameters.insert(parameters.begin(), {"view", std::string(view)});
  parameters.insert(parameters.begin(), {"v", std::to_string(kLinkVersion)});
  if (count_digits(sheet.entries) > 0)
    parameters.push_back({"entries", to_line(sheet.entries, '0')});
  return parameters;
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
  Result<Puzzle> puzzle = sheet->puzzle();
  const Failure failure = puzzle ? check_rules(parameters) : std::nullopt;
  return failure ? *failure : std::move(puzzle);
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
