#include "formats/sites.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>

#include "base/result.hpp"
#include "formats/fragment.hpp"
#include "formats/site_variants.hpp"
#include "formats/tokenise.hpp"
#include "sudoku/geometry.hpp"

namespace evodoku {
namespace {

constexpr std::size_t kCells = 81;
constexpr std::string_view kAskForString =
    " If it is plain Sudoku, open it there and copy the puzzle as a string of 81 characters.";

bool is_plain(std::string_view code) {
  return std::ranges::all_of(code, [](char c) { return is_digit(c) || c == '.'; });
}

Error compressed() { return {"is compressed, and cannot be read here."}; }

Result<std::string> from_digits(std::string_view code) {
  if (code.starts_with("SCv7")) return compressed();
  if (!is_plain(code)) return Error{"does not contain the puzzle."};
  return std::string(code);
}

/// Two base-32 digits a cell: the candidates, shifted left, and a bit for a given.
Result<std::string> from_sudokuwiki(std::string_view code) {
  if (code.starts_with("S9B")) return compressed();
  if (code.size() != 2 * kCells && is_plain(code)) return std::string(code);
  const Error damaged{"is damaged, or in a form that cannot be read here."};
  if (code.size() != 2 * kCells) return damaged;
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuv";
  std::string cells;
  for (std::size_t i = 0; i < code.size(); i += 2) {
    const std::size_t high = kDigits.find(to_lower(code[i]));
    const std::size_t low = kDigits.find(to_lower(code[i + 1]));
    if (std::max(high, low) == std::string_view::npos) return damaged;
    const auto candidates = static_cast<DigitSet>(high * 32 + low) >> 1;
    const bool given = low % 2 == 1;
    if (given && !std::has_single_bit(candidates)) return damaged;
    const bool placed = std::has_single_bit(candidates);
    if (placed && !given) cells += '+';
    cells += placed ? symbol_of(lowest_digit(candidates)) : '.';
  }
  return cells;
}

/// The symbol at index v is the digit v mod 10 and then v div 10 blanks.
Result<std::string> from_short_code(std::string_view code) {
  constexpr std::string_view kSymbols =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  if (is_plain(code)) return std::string(code);
  std::string cells;
  for (const char c : code) {
    const std::size_t index = kSymbols.find(c);
    if (index == std::string_view::npos) return Error{"is damaged."};
    cells.append(1, kSymbols[index % 10]).append(index / 10, '0');
  }
  if (cells.size() == kCells) return cells;
  return Error{"is damaged: it has " + count_of(cells.size(), "cell") + ", and 81 are needed."};
}

Result<std::string> from_sudokupad(std::string_view code) {
  if (code.starts_with("scl") || code.starts_with("fpuz") || code.starts_with("ctc"))
    return compressed();
  if (!code.starts_with("scf"))
    return Error{"does not contain the puzzle, only its name on that site."};
  return from_short_code(split(code.substr(3), '*')[0]);
}

Result<std::string> from_f_puzzles(std::string_view code) {
  return code.size() > 20 ? compressed() : Error{"does not contain the puzzle."};
}

struct Site {
  std::string_view host;
  std::string_view name;
  /// The code follows the first of these that the link has. A path's code is its last part.
  std::array<std::string_view, 3> markers;
  Result<std::string> (*expand)(std::string_view code) = nullptr;
  std::optional<Variant> (*variant_in)(std::string_view rest) = nullptr;
};

constexpr std::array<Site, 6> kSites = {{
    {"sudokuwiki.org", "SudokuWiki", {"?bd=", "&bd="}, from_sudokuwiki, variant_in_sudokuwiki},
    {"sudokuexchange.com", "Sudoku Exchange", {"?s=", "&s="}, from_short_code},
    {"sudoku.coach", "sudoku.coach", {"/solver/", "/play/", "/s/"}, from_digits},
    {"sudokupad.app",
     "SudokuPad",
     {"puzzleid=", "/sudoku/", "/"},
     from_sudokupad,
     variant_in_sudokupad},
    {"crackingthecryptic.com",
     "SudokuPad",
     {"puzzleid=", "/sudoku/"},
     from_sudokupad,
     variant_in_sudokupad},
    {"f-puzzles.com", "f-puzzles", {"load=", "id="}, from_f_puzzles, variant_in_f_puzzles},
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

Line read_code(const Site& site, std::string_view rest) {
  const std::string start = "This " + std::string(site.name) + " link ";
  for (const std::string_view marker : site.markers) {
    const std::size_t at = marker.empty() ? std::string_view::npos : rest.find(marker);
    if (at == std::string_view::npos) continue;
    const std::string_view code = code_at(rest.substr(at + marker.size()));
    if (code.empty()) break;
    const Result<std::string> cells = site.expand(code);
    if (cells) return {.kind = LineKind::puzzle, .cells = tokenise_symbols(*cells)};
    const std::string& why = cells.error().message;
    return {.kind = LineKind::error, .text = start + why + std::string(kAskForString)};
  }
  // A footer may well credit a site.
  return {.kind = LineKind::hint,
          .text = start + "does not contain the puzzle." + std::string(kAskForString)};
}

}  // namespace

std::optional<Line> read_site_link(std::string_view word, std::string_view after) {
  if (!contains(word, "/") && !contains(word, "%")) return std::nullopt;
  const std::string link = percent_decode(word);
  std::string lower = link;
  std::ranges::transform(lower, lower.begin(), to_lower);
  for (const Site& site : kSites) {
    const std::size_t at = lower.rfind(site.host);
    if (at == kNowhere) continue;
    const std::string rest = link.substr(at + site.host.size());
    const std::string line = rest + std::string(after.substr(0, 200));
    if (const auto variant = site.variant_in != nullptr ? site.variant_in(line) : std::nullopt)
      return Line{.kind = LineKind::error, .text = variant->refusal()};
    return read_code(site, rest);
  }
  return std::nullopt;
}

}  // namespace evodoku
