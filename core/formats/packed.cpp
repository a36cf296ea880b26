#include "formats/packed.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "base/csv.hpp"
#include "base/fragment.hpp"
#include "formats/coach.hpp"
#include "formats/code.hpp"
#include "formats/f_puzzles.hpp"
#include "formats/iss.hpp"
#include "formats/killers.hpp"
#include "formats/line.hpp"
#include "formats/lz_string.hpp"
#include "formats/solo.hpp"
#include "formats/sudokupad.hpp"
#include "formats/sudokuwiki.hpp"

namespace evodoku {
namespace {

Error not_a_puzzle() { return {"What is packed here is not a puzzle in a known form."}; }

std::optional<Result<Imported>> read_tree(const Json& root) {
  const auto has_cell_objects = [&](std::string_view key) {
    return root[key].kind == Json::Kind::list && root[key].at(0).kind == Json::Kind::list &&
           root[key].at(0).at(0).kind == Json::Kind::object;
  };
  if (has_cell_objects("grid") && root["size"].is_set()) return read_f_puzzles(root);
  if (has_cell_objects("cells")) return read_sudokupad(root);
  if (root["givenDigits"].is_set() || root["givenConstraints"].is_set()) return read_coach(root);
  return std::nullopt;
}

std::optional<Result<Imported>> read_unpacked(std::string_view text) {
  std::optional<Json> root = parse_json(text);
  if (!root) root = parse_json(expand_shorthand(text));
  return root ? read_tree(*root) : std::nullopt;
}

Result<Imported> read_coach_code(std::string_view code) {
  const Result<std::string> json = unpack_coach(code);
  if (!json) return json.error();
  const std::optional<Json> root = parse_json(*json);
  return root && root->kind == Json::Kind::object ? read_coach(*root) : not_a_puzzle();
}

/// Packed JSON starts with these letters, whatever its first key.
std::size_t lz_payload_start(std::string_view word) {
  const std::size_t at = word.find("N4Ig");
  if (at == 0 || at == kNowhere) return word.size() > 40 ? at : kNowhere;
  const auto comes_before = [&](std::string_view mark) {
    return word.substr(0, at).ends_with(mark);
  };
  return std::ranges::any_of(split("fpuzzles fpuz scl ctc load=", ' '), comes_before) ? at
                                                                                      : kNowhere;
}

/// A row or a puzzle in letters may start like one, but has blanks or a puzzle's length.
bool is_bare_version_b(std::string_view word) {
  if (!is_version_b(word) || word.size() < 2 * 16 + 3) return false;
  const std::size_t size = *digit_of(word[1]);
  const auto is_base_36 = [](char c) { return is_digit(c) || is_letter(c); };
  const bool whole = (word.size() - 3) % (size * size) == 0;
  return std::ranges::all_of(word, is_base_36) &&
         (whole || (size == 9 && to_upper(word[0]) > 'P' && !size_for_cells(word.size())));
}

}  // namespace

bool is_foreign_json(std::string_view text) {
  if (contains(text, "\"givenDigits") || contains(text, "\"givenConstraints")) return true;
  for (const std::string_view key : {"\"grid\"", "\"cells\""}) {
    for (std::size_t at = text.find(key); at != kNowhere; at = text.find(key, at + 1)) {
      std::string value(text.substr(at + key.size(), 100));
      std::erase_if(value, is_space);
      if (value.starts_with(":[[{")) return true;
    }
  }
  return false;
}

std::optional<Result<Imported>> read_document(std::string_view text) {
  // Most JSON is records of plain puzzles, which need no parsing.
  if (!is_foreign_json(text)) return std::nullopt;
  // A list of them has a comma after each.
  const std::optional<Json> root = parse_json(text.substr(0, text.find_last_not_of(", \t") + 1));
  return root ? read_tree(*root)
              : damaged_puzzle(
                    "its JSON is malformed, cut short, or nested deeper than the limit of 31");
}

Result<Imported> read_lz_payload(std::string_view packed) {
  const Result<std::string> text = unpack_lz_string(packed, kLargestPayload);
  if (std::optional<Result<Imported>> puzzle = text ? read_unpacked(*text) : std::nullopt)
    return std::move(*puzzle);
  // A server or a chat program may have made one slash of two.
  constexpr std::size_t kLongestMended = 4000;
  packed = packed.substr(0, kLongestMended);
  for (std::size_t at = packed.find('/'), tries = 0; at != kNowhere && tries < 100;
       at = packed.find('/', at + 1), ++tries) {
    const Result<std::string> mended =
        unpack_lz_string(std::string(packed).insert(at, "/"), 10 * kLongestMended);
    const std::optional<Json> root = mended ? parse_json(*mended) : std::nullopt;
    if (std::optional<Result<Imported>> puzzle = root ? read_tree(*root) : std::nullopt)
      return std::move(*puzzle);
  }
  return text ? not_a_puzzle() : text.error();
}

std::optional<Result<Imported>> read_foreign_code(std::string_view word, std::string_view after) {
  if (const std::size_t at = word.find("SCv");
      at != kNowhere && word.substr(at + 3).find('_') == 1) {
    if (word.substr(at).starts_with(kCoachPrefix))
      return read_coach_code(word.substr(at + kCoachPrefix.size()));
    return Error{"This code of sudoku.coach is in the form " + quote(word.substr(at, 7)) +
                 ", and only " + quote(kCoachPrefix) + " can be read. Export it there again."};
  }
  if (const std::size_t at = lz_payload_start(word); at != kNowhere) {
    // A '+' may have become a space, so the payload may go on.
    return read_lz_payload(percent_decode(word.substr(at)) +
                           percent_decode(after.substr(0, 16'000)));
  }
  if (is_bare_version_b(word)) return read_version_b(word);
  if (std::optional<Result<Imported>> killer = read_short_killer(word)) return killer;
  // These hold no separator, and so may be a field of a record.
  for (const std::string& field : word.find_first_of("~:=") == kNowhere
                                      ? std::vector<std::string>()
                                      : csv_fields(word, csv_separator(word))) {
    if (std::optional<Result<Imported>> iss = read_iss(field)) return iss;
    if (std::optional<Result<Imported>> killer = read_killer_code(field)) return killer;
  }
  const std::size_t page = word.find("solo.html#");
  if (page != kNowhere) word.remove_prefix(page + 10);
  word.remove_prefix(std::min(word.find_first_not_of("\"'("), word.size()));
  return read_solo(word.substr(0, word.find_last_not_of(".,;:!?)]>\"'") + 1));
}

std::optional<Result<Imported>> read_own_code(std::string_view word) {
  if (word.size() < 12 || !is_letter(word[0]) || !names_a_rule(word)) return std::nullopt;
  // A heading or a file's name may start with a rule's name too, as in "diagonal_9x9".
  const std::string_view cells = cells_of_code(word);
  const auto is_cell = [](char c) { return c == '.' || (digit_of(c) && c == to_upper(c)); };
  const bool has_cells =
      std::ranges::all_of(cells, is_cell) && (cells.size() > 30 || shape_for_cells(cells.size()));
  const std::size_t dot = word.find('.');
  const bool has_clues = word.size() > 24 && dot < word.size() - 1 && is_digit(word[dot + 1]);
  if (!has_cells && !has_clues && word.size() < 81) return std::nullopt;
  // The last dot may be a full stop.
  if (word.ends_with('.') && shape_for_cells(cells.size() - 1)) word.remove_suffix(1);
  Result<Sheet> sheet = parse_sheet(word);
  if (!sheet) return sheet.error();
  return Imported{.sheet = std::move(*sheet), .any_shape = true};
}

Line line_of(Result<Imported> imported) {
  if (!imported) return {.kind = LineKind::error, .text = imported.error().message};
  return {.kind = LineKind::puzzle, .imported = std::make_shared<Imported>(std::move(*imported))};
}

}  // namespace evodoku
