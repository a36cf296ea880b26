#include "formats/sites.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/fragment.hpp"
#include "base/result.hpp"
#include "formats/code.hpp"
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
  /// The part of `tail` that lies beyond the link's word.
  std::string_view after{};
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

/// Removes symbols until they make 81 cells. The one at index v is the digit v mod 10 and then
/// v div 10 blanks.
std::string take_short_code(std::string_view& code) {
  constexpr std::string_view kSymbols =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  std::string cells;
  for (; !code.empty() && cells.size() < kCells; code.remove_prefix(1)) {
    const std::size_t index = code[0] == '.' ? 0 : kSymbols.find(code[0]);
    if (index == kNowhere) break;
    cells.append(1, kSymbols[index % 10]).append(index / 10, '0');
  }
  return cells;
}

Line damaged_code(const SiteLink& address, const std::string& cells) {
  if (cells.size() == kCells) return link_error(address, "is damaged after its 81 cells.");
  return link_error(
      address, "is damaged: it has " + count_of(cells.size(), "cell") + ", and 81 are needed.");
}

Line from_short_code(const SiteLink& address) {
  if (is_plain(address.code)) return line_of_cells(address.code);
  std::string_view code = address.code;
  std::string cells;
  for (std::string more; !(more = take_short_code(code)).empty();) cells += more;
  return cells.size() == kCells && code.empty() ? line_of_cells(cells)
                                                : damaged_code(address, cells);
}

/// Removes a title or an author, which ends at a star that is not doubled.
std::string take_flag_text(std::string_view& flags) {
  std::string text;
  for (; !flags.empty() && (flags[0] != '*' || flags.starts_with("**")); flags.remove_prefix(1)) {
    if (flags[0] == '*') flags.remove_prefix(1);
    text += flags[0];
  }
  // After a space, a star is more likely a sentence's emphasis.
  if (text.ends_with(' ')) flags = {};
  return text;
}

/// After the cells, with or without a star, every letter is a flag.
Line from_scf(const SiteLink& address) {
  std::string_view flags = address.tail.substr(3);
  const std::string_view code = split(address.code.substr(3), '*')[0];
  std::string cells(code);
  if (is_plain(code)) {
    flags.remove_prefix(code.size());
  } else if (cells = take_short_code(flags); cells.size() != kCells) {
    return damaged_code(address, cells);
  }
  Rules rules;
  std::string title;
  while (!flags.empty() && (is_letter(flags[0]) || is_digit(flags[0]) || flags[0] == '*')) {
    const char flag = flags[0];
    flags.remove_prefix(1);
    if (is_digit(flag)) return damaged_code(address, cells);
    if (!is_among(flag, "*taxw"))
      return line_of(unsupported_rule("SudokuPad's *" + std::string(1, flag)));
    for (const Clue& clue : flag == 'x' ? both_diagonals() : flag == 'w' ? windows() : Rules()) {
      if (std::ranges::count(rules, clue) == 0) rules.push_back(clue);
    }
    if (flag == 'a') take_flag_text(flags);
    if (flag != 't') continue;
    // Flags may follow a space in it, but the title itself ends with the link's word.
    const std::size_t room = flags.size() - std::min(flags.size(), address.after.size());
    title = as_title(take_flag_text(flags).substr(0, room));
  }
  if (rules.empty())
    return {.kind = LineKind::puzzle, .cells = tokenise_symbols(cells), .text = title};
  Result<Sheet> sheet = parse_sheet(write_rules(normalised(rules), 9) + cells);
  return line_of(sheet ? Result<Imported>({std::move(*sheet), title}) : sheet.error());
}

Line from_sudokupad(const SiteLink& address) {
  if (address.code.starts_with("scf")) return from_scf(address);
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

constexpr std::array<Site, 9> kSites = {{
    {"sudokuwiki.org", "SudokuWiki", {"?bd=", "&bd="}, from_sudokuwiki},
    {"sudokuexchange.com", "Sudoku Exchange", {"?s=", "&s="}, from_short_code},
    {"sudoku.coach", "sudoku.coach", {"/solver/", "/play/", "/s/"}, from_digits},
    {"sudokupad.app", "SudokuPad", {"puzzleid=", "/sudoku/", "/"}, from_sudokupad},
    {"crackingthecryptic.com", "SudokuPad", {"puzzleid=", "/sudoku/"}, from_sudokupad},
    {"sudocle.com", "Sudocle", {"?id=", "&id=", "/"}, from_sudokupad},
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
    return site.read({site.name, rest, std::string_view(line).substr(start), code,
                      std::string_view(line).substr(rest.size())});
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
