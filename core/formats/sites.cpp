#include "formats/sites.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/result.hpp"
#include "formats/fragment.hpp"
#include "formats/labels.hpp"
#include "formats/line.hpp"
#include "formats/packed.hpp"
#include "formats/sudokuwiki.hpp"
#include "formats/tokenise.hpp"
#include "sudoku/geometry.hpp"

namespace evodoku {
namespace {

constexpr std::size_t kCells = 81;

/// The parts of a link, with their escapes undone.
struct SiteLink {
  std::string_view site;
  /// What follows the host.
  std::string_view rest;
  /// From the code on, to the end of the link's line.
  std::string_view tail;
  std::string_view code;
};

bool is_plain(std::string_view code) {
  return std::ranges::all_of(code, [](char c) { return is_digit(c) || c == '.'; });
}

Line link_error(const SiteLink& address, const std::string& why) {
  return {.kind = LineKind::error, .text = "This " + std::string(address.site) + " link " + why};
}

Line only_an_id(const SiteLink& address) {
  return link_error(address,
                    "does not contain the puzzle, and links are never fetched. Open it there, and "
                    "copy the puzzle itself or a long link that holds it.");
}

Line line_of_cells(std::string_view cells) {
  return {.kind = LineKind::puzzle, .cells = tokenise_symbols(cells)};
}

Line from_digits(const SiteLink& address) {
  return is_plain(address.code) && address.code.size() >= 16 ? line_of_cells(address.code)
                                                             : only_an_id(address);
}

Line from_sudokuwiki(const SiteLink& address) {
  // A killer's has two parts.
  std::string_view board = address.code;
  if (address.tail.substr(board.size()).starts_with(',') && contains(address.rest, "iller"))
    board = address.tail.substr(0, address.tail.find_first_not_of("0123456789", board.size() + 1));
  return line_of(read_sudokuwiki(board, address.rest));
}

/// The symbol at index v is the digit v mod 10 and then v div 10 blanks.
Line from_short_code(const SiteLink& address) {
  constexpr std::string_view kSymbols =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  if (is_plain(address.code)) return line_of_cells(address.code);
  std::string cells;
  for (const char c : address.code) {
    const std::size_t index = kSymbols.find(c);
    if (index == kNowhere) return link_error(address, "is damaged.");
    cells.append(1, kSymbols[index % 10]).append(index / 10, '0');
  }
  if (cells.size() == kCells) return line_of_cells(cells);
  return link_error(
      address, "is damaged: it has " + count_of(cells.size(), "cell") + ", and 81 are needed.");
}

/// Each flag follows a star. A title or an author may hold any other character, even a space.
Line with_flags(Line line, const SiteLink& address) {
  const std::string_view flags = address.tail;
  const std::size_t first = flags.find('*');
  if (line.kind != LineKind::puzzle || first >= flags.find(' ')) return line;
  bool diagonals = false;
  for (std::size_t at = first; at < flags.size() - 1; at = flags.find('*', at + 1)) {
    const char flag = flags[at + 1];
    const bool emphasis = at > 0 && is_among(flags[at - 1], " *");
    if (emphasis || is_among(flag, "ta") || !(is_letter(flag) || is_digit(flag))) continue;
    if (flag != 'x')
      return line_of(unsupported_rule("SudokuPad's " + std::string(flags.substr(at, 2))));
    diagonals = true;
  }
  if (const std::size_t at = address.rest.find("*t"); at != kNowhere)
    line.text = as_title(split(address.rest.substr(at + 2), '*')[0]);
  if (!diagonals) return line;
  std::string cells;
  for (const Token& cell : line.cells) cells += static_cast<char>(cell.symbol);
  Result<Sheet> sheet = parse_sheet("diagonal_" + cells);
  return line_of(sheet ? Result<Imported>({std::move(*sheet), line.text}) : sheet.error());
}

Line from_sudokupad(const SiteLink& address) {
  if (address.code.starts_with("scf")) {
    SiteLink inner = address;
    inner.code = split(address.code.substr(3), '*')[0];
    return with_flags(from_short_code(inner), address);
  }
  // A name that the site gives is short, and may start like these.
  for (const std::string_view prefix : {"fpuzzles", "fpuz", "scl", "ctc"}) {
    if (address.code.starts_with(prefix) && address.tail.size() > 40)
      return line_of(read_lz_payload(address.tail.substr(prefix.size())));
  }
  return only_an_id(address);
}

Line from_f_puzzles(const SiteLink& address) {
  return contains(address.rest, "load=") ? line_of(read_lz_payload(address.tail))
                                         : only_an_id(address);
}

Line from_unread_site(const SiteLink& address) {
  return link_error(address,
                    "is in a form that cannot be read here. Open it there, and copy the puzzle's "
                    "cells or take a screenshot.");
}

struct Site {
  std::string_view host;
  std::string_view name;
  /// The code follows the first of these that the link has. A path's code is its last part.
  std::array<std::string_view, 3> markers;
  Line (*read)(const SiteLink& address) = nullptr;
};

constexpr std::array<Site, 8> kSites = {{
    {"sudokuwiki.org", "SudokuWiki", {"?bd=", "&bd="}, from_sudokuwiki},
    {"sudokuexchange.com", "Sudoku Exchange", {"?s=", "&s="}, from_short_code},
    {"sudoku.coach", "sudoku.coach", {"/solver/", "/play/", "/s/"}, from_digits},
    {"sudokupad.app", "SudokuPad", {"puzzleid=", "/sudoku/", "/"}, from_sudokupad},
    {"crackingthecryptic.com", "SudokuPad", {"puzzleid=", "/sudoku/"}, from_sudokupad},
    {"f-puzzles.com", "f-puzzles", {"load=", "id="}, from_f_puzzles},
    {"/penpa", "Penpa", {"p="}, from_unread_site},
    {"puzz.link", "puzz.link", {"?"}, from_unread_site},
}};

/// Ends the code where the link or the sentence goes on.
std::string_view code_at(std::string_view rest) {
  std::string_view code = rest.substr(0, rest.find_first_of("&?#,;:!)]>\"'`<"));
  while (code.ends_with('/')) code.remove_suffix(1);
  // Dots at the end are a full stop, unless they are blanks of a plain code.
  const std::string_view bare = code.substr(0, code.find_last_not_of('.') + 1);
  if (!is_plain(code) || !contains(bare, ".")) return code.size() == kCells ? code : bare;
  return code.size() == kCells + 1 && code.ends_with('.') ? code.substr(0, kCells) : code;
}

Line read_code(const Site& site, std::string_view rest, std::string_view after) {
  const std::string line = std::string(rest).append(after.substr(0, 200));
  for (const std::string_view marker : site.markers) {
    const std::size_t at = marker.empty() ? kNowhere : rest.find(marker);
    if (at == kNowhere) continue;
    const std::size_t start = at + marker.size();
    const std::string_view code = code_at(rest.substr(start));
    if (code.empty()) break;
    return site.read({site.name, rest, std::string_view(line).substr(start), code});
  }
  // A footer may well credit a site.
  return {.kind = LineKind::hint, .text = only_an_id({site.name}).text};
}

}  // namespace

std::optional<Line> read_site_link(std::string_view word, std::string_view after) {
  const std::string link = percent_decode(word);
  if (std::optional<Result<Imported>> code = read_foreign_code(link, after))
    return line_of(std::move(*code));
  if (!contains(link, "/")) return std::nullopt;
  std::string lower = link;
  std::ranges::transform(lower, lower.begin(), to_lower);
  for (const Site& site : kSites) {
    if (const std::size_t at = lower.rfind(site.host); at != kNowhere)
      return read_code(site, std::string_view(link).substr(at + site.host.size()), after);
  }
  return std::nullopt;
}

}  // namespace evodoku
