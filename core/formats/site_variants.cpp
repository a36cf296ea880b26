#include "formats/site_variants.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "formats/line_kind.hpp"
#include "formats/lz_string.hpp"

namespace evodoku {
namespace {

/// The header is the type, the size and a B.
std::optional<Variant> variant_in_version_b(std::string_view code) {
  constexpr std::string_view kTypes = "XWJLM";
  constexpr std::array<const char*, 5> kNames = {"diagonal", "Windoku", "jigsaw", "killer",
                                                 "killer jigsaw"};
  if (code.size() < 3 || to_upper(code[2]) != 'B' || !is_among(to_upper(code[0]), "XWJLMKDTBUV"))
    return std::nullopt;
  const std::size_t type = kTypes.find(to_upper(code[0]));
  return Variant{type == kNowhere ? "another kind of puzzle" : kNames[type],
                 std::string(code.substr(0, 3))};
}

/// Such as 3x3xk:a1b2 or 9j:a1b2.
std::optional<Variant> variant_in_solo_id(std::string_view id) {
  const std::string_view parameters = id.substr(0, id.find(':'));
  if (parameters.size() > 12 || id.size() < parameters.size() + 8 || !is_digit(id[0]) ||
      id.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz_,:") != kNowhere)
    return std::nullopt;
  for (std::size_t i = 1; i < parameters.size(); ++i) {
    const bool times = i + 1 < parameters.size() && is_digit(parameters[i + 1]);
    const char flag = parameters[i];
    if (flag == 'j' || flag == 'k' || (flag == 'x' && !times))
      return Variant{flag == 'j'   ? "jigsaw"
                     : flag == 'k' ? "killer"
                                   : "diagonal",
                     std::string(parameters)};
    if (!is_digit(flag) && flag != 'x') break;
  }
  return std::nullopt;
}

std::optional<Variant> variant_in_payload(std::string_view packed) {
  constexpr std::size_t kLargest = 100'000;  // Over ten times any that we have met.
  const std::string json = unpack_lz_string(packed, kLargest);
  const std::vector<std::string_view> parts = split(json, '"');
  for (std::size_t i = 1; i + 1 < parts.size(); ++i) {
    const std::string_view value = parts[i + 1];
    const bool on = value.starts_with(":true") ||
                    (value.starts_with(":[") && !value.starts_with(":[]")) ||
                    (parts[i] == "region" && value.starts_with(':'));
    if (!on || !may_list_rules(parts[i])) continue;
    if (const std::optional<Variant> variant = variant_in_field(parts[i], "true", true))
      return Variant{variant->rule, std::string(parts[i])};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Variant> variant_in_sudokuwiki(std::string_view rest) {
  rest = rest.substr(0, rest.find(' '));
  const std::size_t code = rest.find("bd=");
  if (code == kNowhere) return std::nullopt;
  if (rest.substr(code + 4).starts_with('9') && rest.size() - code > 165 + 2) {
    if (auto variant = variant_in_version_b(rest.substr(code + 3))) return variant;
  }
  if (contains(rest, "shape=")) return Variant{"jigsaw", "shape="};
  std::string page(rest.substr(0, rest.find('?')));
  page.erase(0, page.rfind('/') + 1);
  if (page.empty() || std::ranges::equal(page, std::string_view("sudoku.htm"), {}, to_lower))
    return std::nullopt;
  const std::optional<Variant> named = variant_in_words(page);
  return Variant{named ? named->rule : "whatever that page of SudokuWiki adds", page};
}

std::optional<Variant> variant_in_sudokupad(std::string_view rest) {
  for (const std::string_view prefix : {"fpuzzles", "fpuz"}) {
    if (const std::size_t at = rest.find(prefix); at < rest.find(' '))
      return variant_in_payload(rest.substr(at + prefix.size()));
  }
  // Each flag follows a star. A title or an author may hold any other character, even a space.
  const std::size_t first = rest.find('*');
  if (first >= rest.find(' ')) return std::nullopt;
  for (std::size_t at = first; at != kNowhere && at + 1 < rest.size();
       at = rest.find('*', at + 1)) {
    const char flag = rest[at + 1];
    const bool emphasis = at > 0 && is_among(rest[at - 1], " *");
    if (emphasis || is_among(flag, "ta") || !(is_letter(flag) || is_digit(flag))) continue;
    const std::string evidence(rest.substr(at, 2));
    return Variant{flag == 'x' ? "diagonal" : "SudokuPad's " + evidence, evidence};
  }
  return std::nullopt;
}

std::optional<Variant> variant_in_f_puzzles(std::string_view rest) {
  const std::size_t at = rest.find("load=");
  return at == kNowhere ? std::nullopt : variant_in_payload(rest.substr(at + 5));
}

std::optional<Variant> variant_in_code(std::string_view word) {
  word.remove_prefix(word.rfind('#') + 1);
  if (word.empty()) return std::nullopt;
  // Two to four characters a cell. No grid has so many cells.
  if (word.size() > 81 + 3 && word.size() % 81 == 3 && word[1] == '9')
    return variant_in_version_b(word);
  return variant_in_solo_id(word);
}

}  // namespace evodoku
