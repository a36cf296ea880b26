#include "formats/solo.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

struct SoloParameters {
  BoxShape shape;
  bool jigsaw = false;
  bool diagonals = false;
  bool killer = false;
};

/// 0 if the text starts with no digit.
int take_decimal(std::string_view& text) {
  int number = 0;
  for (; !text.empty() && is_digit(text[0]); text.remove_prefix(1))
    number = std::min(10 * number + (text[0] - '0'), 9999);
  return number;
}

std::optional<SoloParameters> solo_parameters(std::string_view text) {
  SoloParameters parameters = {{take_decimal(text), 1}};
  const bool boxes = text.size() > 1 && text[0] == 'x' && is_digit(text[1]);
  if (boxes) {
    text.remove_prefix(1);
    parameters.shape.columns = take_decimal(text);
  }
  // The rest are symmetry and difficulty.
  if (text.find_first_not_of("jxkrmda248tbieu") != kNowhere) return std::nullopt;
  parameters.jigsaw = contains(text, "j");
  parameters.diagonals = contains(text, "x");
  parameters.killer = contains(text, "k");
  if (parameters.shape.size() == 0 || (!boxes && !parameters.jigsaw)) return std::nullopt;
  return parameters;
}

/// Decimal numbers, with letters for runs of zeros.
Result<std::vector<int>> solo_numbers(std::string_view text, std::size_t cells) {
  std::vector<int> numbers;
  while (!text.empty() && numbers.size() <= 2 * cells) {
    if (is_digit(text[0])) {
      numbers.push_back(take_decimal(text));
      continue;
    }
    if (text[0] != '_') numbers.insert(numbers.end(), text[0] - 'a' + 1, 0);
    text.remove_prefix(1);
  }
  if (numbers.size() == cells) return numbers;
  return damaged_puzzle(std::string("it has too ") + (numbers.size() < cells ? "few" : "many") +
                        " cells for its size");
}

/// The runs of open edges between walls: first the edges within rows, then those within columns.
Result<std::vector<int>> solo_groups(std::string_view text, int size) {
  const int half = size * (size - 1);
  std::vector<std::pair<int, int>> joined;
  int edge = 0;
  for (const char c : text) {
    if (is_digit(c)) return damaged_puzzle("its walls hold a digit");
    for (int open = c == '_' ? 0 : std::min(c - 'a' + 1, 25); open > 0; --open, ++edge) {
      const int line = edge % half / (size - 1);
      const int step = edge % half % (size - 1);
      if (edge < half) joined.emplace_back(line * size + step, line * size + step + 1);
      if (edge >= half && edge < 2 * half)
        joined.emplace_back(step * size + line, (step + 1) * size + line);
    }
    edge += c == 'z' ? 0 : 1;
  }
  if (edge != 2 * half + 1) return damaged_puzzle("its walls do not fit its size");
  return joined_groups(size, joined);
}

Result<Imported> solo_puzzle(const SoloParameters& parameters, std::string_view description) {
  const int size = parameters.shape.size();
  Result<Intake> intake = blank_intake(size);
  if (!intake) return intake.error();
  Sheet& sheet = intake->sheet;
  const std::vector<std::string_view> parts = split(description, ',');
  if (std::ssize(parts) != 1 + int{parameters.jigsaw} + 2 * int{parameters.killer})
    return damaged_puzzle("its parts do not match its kind");

  const Result<std::vector<int>> givens = solo_numbers(parts[0], sheet.givens.size());
  if (!givens) return givens.error();
  if (std::ranges::max(*givens) > size) return damaged_puzzle("a given is too large");
  sheet.givens.assign(givens->begin(), givens->end());
  const Result<std::vector<int>> regions =
      parameters.jigsaw ? solo_groups(parts[1], size) : map_of_boxes(parameters.shape);
  if (Failure failure = regions ? set_regions(sheet, *regions) : regions.error()) return *failure;
  if (parameters.killer) {
    const Result<std::vector<int>> cages = solo_groups(parts[parts.size() - 2], size);
    if (!cages) return cages.error();
    const Result<std::vector<int>> sums = solo_numbers(parts.back(), sheet.givens.size());
    if (Failure failure = sums ? add_cages(sheet, *cages, *sums) : sums.error()) return *failure;
  }
  for (const Clue& clue : parameters.diagonals ? both_diagonals() : Rules())
    sheet.rules.push_back(clue);
  return finish_intake(std::move(*intake));
}

}  // namespace

std::optional<Result<Imported>> read_solo(std::string_view id) {
  const std::size_t mark = id.substr(0, 16).find_first_of(":#");
  if (mark == kNowhere || mark + 1 == id.size()) return std::nullopt;
  const std::optional<SoloParameters> parameters = solo_parameters(id.substr(0, mark));
  const std::string_view rest = id.substr(mark + 1);
  if (!parameters || rest.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz_,") != kNowhere)
    return std::nullopt;
  if (id[mark] == '#')
    return Error{
        "This is a random seed of Solo, with no puzzle in it. Copy the game's ID instead."};
  // A label may look like this too, as in "9x9:0030..." and "3x3:easy".
  if (std::ranges::all_of(rest, is_digit) || std::ranges::none_of(rest, is_digit))
    return std::nullopt;
  return solo_puzzle(*parameters, rest);
}

}  // namespace evodoku
