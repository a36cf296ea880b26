#include "formats/killers.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "formats/line.hpp"
#include "formats/line_kind.hpp"

namespace evodoku {
namespace {

constexpr std::string_view kSumoCuePrefix = "SumoCueV1=";

/// Cells with one label form a cage, unless that label has no sum.
Result<Imported> finish_killer(Intake intake, const std::vector<int>& labels,
                               std::map<int, int> sums) {
  std::vector<int> first_sums;
  first_sums.reserve(labels.size());
  for (const int label : labels) first_sums.push_back(std::exchange(sums[label], 0));
  const bool has_cages = std::ranges::max(first_sums) > 0 || count_digits(intake.sheet.givens) == 0;
  if (Failure failure = has_cages ? add_cages(intake.sheet, labels, first_sums) : std::nullopt)
    return *failure;
  return finish_intake(std::move(intake));
}

/// The boxes' shape, flags, and a letter for the kind of puzzle.
bool starts_jsudoku(std::string_view word) {
  if (word.size() < 8 || !is_digit(word[0]) || word[1] != 'x' || word[3] != ':') return false;
  const std::vector<std::string_view> head = split(word.substr(4, 12), ':');
  return head.size() > 2 && std::ranges::all_of(head[0], is_letter) && head[1] == "k";
}

/// Each cell has its cage's sum times 256, plus the cage's number.
Result<Imported> read_jsudoku(std::string_view code) {
  std::vector<std::string_view> fields = split(code, ':');
  if (fields.back().empty()) fields.pop_back();
  const Result<BoxShape> shape = parse_shape(fields[0]);
  if (!shape) return shape.error();
  if (!fields[1].empty() && fields[1] != "d")
    return unsupported_rule("JSudoku's flag " + std::string(fields[1]));
  Result<Intake> intake = blank_intake(shape->size());
  if (!intake) return intake.error();
  intake->sheet.shape = *shape;
  if (fields[1] == "d") intake->sheet.rules = both_diagonals();
  std::vector<int> labels;
  std::map<int, int> sums;
  for (const std::string_view field : std::span(fields).subspan(3)) {
    const std::optional<std::uint64_t> number =
        field.size() < 7 ? parse_count(field) : std::nullopt;
    if (!number) return damaged_puzzle("the killer has " + quote(field) + " in place of a number");
    labels.push_back(static_cast<int>(*number));
    sums[labels.back()] = labels.back() / 256;
  }
  if (labels.size() != intake->sheet.givens.size()) {
    return damaged_puzzle("the killer has " + count_of(labels.size(), "cell") + " where " +
                          std::to_string(intake->sheet.givens.size()) + " are needed");
  }
  return finish_killer(std::move(*intake), labels, std::move(sums));
}

/// A cell is "=SUM" to start a cage or "+NUMBER" to join one, and then perhaps "J" and its region.
/// A cage of one cell is a given, so this holds jigsaws too.
Result<Imported> read_sumocue(std::string_view code) {
  Intake intake = *blank_intake(9);
  std::vector<int> labels;
  std::vector<int> regions;
  std::map<int, int> sums;
  while (!code.empty()) {
    const std::string_view digits = code.substr(1, code.find_first_not_of("0123456789", 1) - 1);
    if (digits.empty() || digits.size() > 2 || !is_among(code[0], "=+J"))
      return unsupported_rule("SumoCue's " + std::string(code.substr(0, 3)));
    const auto number = static_cast<int>(*parse_count(digits));
    (code[0] == 'J' ? regions : labels)
        .push_back(code[0] == '=' ? static_cast<int>(sums.size()) : number);
    if (code[0] == '=') sums[labels.back()] = number;
    code.remove_prefix(1 + digits.size());
  }
  if (labels.size() != intake.sheet.givens.size())
    return damaged_puzzle("the killer has " + count_of(labels.size(), "cell") +
                          " where 81 are needed");
  if (std::ranges::max(labels) >= std::ssize(sums)) return damaged_puzzle("a cell joins no cage");
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (int& sum = sums[labels[cell]]; sum <= 9 && std::ranges::count(labels, labels[cell]) == 1)
      intake.sheet.givens[cell] = static_cast<Digit>(std::exchange(sum, 0));
  }
  if (Failure failure = regions.empty() ? std::nullopt : set_regions(intake.sheet, regions))
    return *failure;
  return finish_killer(std::move(intake), labels, std::move(sums));
}

/// A row of letters, with the same row's givens before it if it has any.
struct MapRow {
  std::string givens;
  std::string letters;

  explicit MapRow(std::string_view line) {
    constexpr std::size_t kLongestRow = 60;
    std::string cells(line.size() <= kLongestRow ? line : "");
    std::erase_if(cells, [](char c) { return is_among(c, " \t,;|"); });
    const std::size_t start = std::min(cells.find_first_not_of(".0123456789"), cells.size());
    const std::string_view rest = std::string_view(cells).substr(start);
    if (!std::ranges::all_of(rest, is_letter) || rest.size() > 9 ||
        !default_shape(static_cast<int>(rest.size())) || (start != 0 && start != rest.size()))
      return;
    givens = cells.substr(0, start);
    letters = rest;
  }
};

/// A Wordoku repeats no letter in a row, and a jigsaw has as many letters as rows.
bool looks_like_cages(std::span<const std::string> rows) {
  std::set<char> letters;
  std::size_t rows_with_pairs = 0;
  for (const std::string& line : rows) {
    const std::string row = MapRow(line).letters;
    letters.insert(row.begin(), row.end());
    rows_with_pairs += std::ranges::adjacent_find(row) != row.end() ? 1 : 0;
  }
  return rows.size() > 4 && letters.size() > rows.size() + 1 &&
         3 * rows_with_pairs >= 2 * rows.size();
}

/// Such as "a=13, b=11" or "Sums: a 13". Empty if the line has anything else.
std::map<int, int> sums_on(std::string_view line) {
  std::map<int, int> sums;
  if (const std::string_view word = line.substr(0, line.find(':'));
      word.size() > 2 && std::ranges::all_of(word, is_letter))
    line.remove_prefix(std::min(word.size() + 1, line.size()));
  for (;;) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t,;"), line.size()));
    if (line.empty()) return sums;
    const std::size_t start = std::min(line.find_first_not_of(" \t=:,;", 1), line.size());
    const std::string_view digits =
        line.substr(start, line.find_first_not_of("0123456789", start) - start);
    if (!is_letter(line[0]) || digits.empty() || digits.size() > 2) return {};
    sums[line[0]] = static_cast<int>(*parse_count(digits));
    line.remove_prefix(start + digits.size());
  }
}

}  // namespace

std::optional<Result<Imported>> read_killer_code(std::string_view word) {
  if (const std::size_t query = word.find("?q="); query != kNowhere) word.remove_prefix(query + 3);
  word = word.substr(0, word.find_last_not_of(".!?)]>\"'") + 1);
  if (starts_jsudoku(word)) return read_jsudoku(word);
  if (word.starts_with(kSumoCuePrefix)) return read_sumocue(word.substr(kSumoCuePrefix.size() - 1));
  return std::nullopt;
}

std::optional<Result<Imported>> read_short_killer(std::string_view word) {
  constexpr std::string_view kSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
  // Each stands where it points from the middle of three rows of three.
  constexpr std::string_view kPointers = "`^'< >,v.";
  const auto belongs = [&](char c) { return is_among(c, kSums) || is_among(c, kPointers); };
  if (word.size() != 81 || !contains(word, "<") || !contains(word, "^") ||
      !std::ranges::all_of(word, belongs))
    return std::nullopt;
  std::vector<int> labels;
  std::map<int, int> sums;
  for (int cell = 0; cell < 81; ++cell) {
    int head = cell;
    for (int steps = 0; is_among(word[head], kPointers); ++steps) {
      const auto way = static_cast<int>(kPointers.find(word[head]));
      head = cell_at(head / 9 + way / 3 - 1, head % 9 + way % 3 - 1, 9);
      if (head == kMaxCells || steps > 81)
        return damaged_puzzle("the killer's cell " + cell_name(cell, 9) + " leads to no sum");
    }
    labels.push_back(head);
    sums[head] = static_cast<int>(kSums.find(word[head]));
  }
  return finish_killer(*blank_intake(9), labels, std::move(sums));
}

bool extends_jsudoku(const TextLines& lines, std::string_view line) {
  if (lines.empty() && !starts_jsudoku(line)) return false;
  const std::string_view first = lines.empty() ? line : lines[0];
  const Result<BoxShape> shape = parse_shape(first.substr(0, 3));
  auto colons = lines.empty() ? std::ranges::count(line, ':') : 0;
  for (const std::string& each : lines) colons += std::ranges::count(each, ':');
  const bool is_short = shape && colons < 3 + shape->size() * shape->size();
  if (lines.empty()) return is_short && !contains(line, " ");
  return is_short && lines.size() < kMaxCells && !line.empty() &&
         (contains(line, ":") || line.size() < 6) &&
         line.find_first_not_of("0123456789:") == kNowhere;
}

std::optional<Result<Imported>> read_jsudoku_lines(const TextLines& lines) {
  std::string code;
  for (const std::string& line : lines) code += line;
  return read_jsudoku(code);
}

bool extends_cage_map(const TextLines& lines, std::string_view line) {
  constexpr std::size_t kMostLines = 70;
  const std::size_t size = MapRow(lines.empty() ? line : lines[0]).letters.size();
  if (lines.size() < size) return MapRow(line).letters.size() == size;
  if (size == 0 || lines.size() > kMostLines) return false;
  const bool is_heading = line.empty() || (line.ends_with(':') && line.size() < 20);
  return !sums_on(line).empty() || (is_heading && sums_on(lines.back()).empty());
}

std::optional<Result<Imported>> read_cage_map(const TextLines& lines) {
  const std::size_t size = MapRow(lines[0]).letters.size();
  if (lines.size() < size) return std::nullopt;
  std::map<int, int> sums;
  for (const std::string& line : std::span(lines).subspan(size)) sums.merge(sums_on(line));
  if (sums.size() < size) {
    if (!looks_like_cages(std::span(lines).first(size))) return std::nullopt;
    return Error{
        "The letters seem to mark a killer's cages, but their sums do not follow. Write them "
        "below, as in a=13 b=11."};
  }

  Intake intake = *blank_intake(static_cast<int>(size));
  std::vector<int> labels;
  for (const std::string& line : std::span(lines).first(size)) {
    const MapRow row(line);
    for (std::size_t i = 0; i < size; ++i) {
      if (!sums.contains(row.letters[i]))
        return damaged_puzzle("the killer's cage " + quote(row.letters.substr(i, 1)) +
                              " has no sum");
      const Digit given = row.givens.empty() ? kBlank : *digit_of(row.givens[i]);
      if (given > size) return damaged_puzzle("a given is too large");
      intake.sheet.givens[labels.size()] = given;
      labels.push_back(row.letters[i]);
    }
  }
  Result<Imported> imported = finish_killer(std::move(intake), labels, std::move(sums));
  if (imported) imported->adds_to_grid = MapRow(lines[0]).givens.empty();
  return imported;
}

}  // namespace evodoku
