#include "formats/large_lists.hpp"

#include <algorithm>
#include <span>

#include "formats/large.hpp"
#include "formats/packed.hpp"

namespace evodoku {
namespace {

bool has_large_number(const Line& line) {
  return std::ranges::any_of(line.cells, [](const Token& cell) { return cell.number > kMaxSize; });
}

std::string as_numbers(const Tokens& cells) {
  std::string text;
  for (const Token& cell : cells) {
    text += cell.symbol == Token::kSeveralDigits ? std::to_string(cell.number)
                                                 : std::string(1, static_cast<char>(cell.symbol));
    text += ' ';
  }
  return text;
}

/// The grid with which these long lists begin, if any, and how many of them it takes.
std::pair<std::optional<Result<Imported>>, int> leading_grid(std::span<const Line> lists) {
  if (lists[0].cells.size() > kMaxCells) return {read_large_line(as_numbers(lists[0].cells)), 1};
  LargeRows rows;
  int count = 0;
  for (; count < std::ssize(lists) && !rows.is_full(); ++count) {
    const std::string text = as_numbers(lists[count].cells);
    if (!rows.add({text, lists[count].number}, text)) break;
  }
  // One list of 81 is a 9x9, whatever is in it.
  if (!rows.is_sure() || count < 2) return {std::nullopt, 1};
  return {rows.read(), count};
}

}  // namespace

void join_large_lists(std::vector<Line>& lines) {
  for (auto first = lines.begin(); first != lines.end(); ++first) {
    const std::span lists(first, std::find_if_not(first, lines.end(), is_long_list));
    if (lists.empty()) continue;
    if (first->cells.size() <= kMaxCells && std::ranges::none_of(lists, has_large_number)) {
      first += std::ssize(lists) - 1;
      continue;
    }
    auto [grid, count] = leading_grid(lists);
    if (!grid) continue;
    Line whole = line_of(std::move(*grid));
    whole.number = first->number;
    whole.sequel = first->sequel;
    *first = std::move(whole);
    lines.erase(first + 1, first + count);
  }
}

}  // namespace evodoku
