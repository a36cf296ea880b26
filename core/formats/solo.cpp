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

Result<Intake> solo_puzzle(const SoloParameters& parameters, std::string_view description) {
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
  return intake;
}

bool is_solo_description(std::string_view text) {
  return text.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz_,") == kNowhere;
}

/// "Rx,y,d" writes a digit, or erases with 0. "Px,y,d" switches a pencil mark, and "M" fills in
/// all.
Failure make_solo_move(std::string_view move, Sheet& sheet) {
  const int size = sheet.shape.size();
  if (move == "M") {
    sheet.marks =
        marks_in(PencilMarks(sheet.givens.size(), all_digits(size)), sheet.filled(), size);
    sheet.marks.resize(sheet.givens.size());
    return std::nullopt;
  }
  std::vector<int> numbers;
  for (std::string_view part : split(move.substr(move.empty() ? 0 : 1), ','))
    numbers.push_back(take_decimal(part));
  if (numbers.size() != 3 || (move[0] != 'R' && move[0] != 'P') ||
      std::max(numbers[0], numbers[1]) >= size || numbers[2] > size)
    return damaged_puzzle("the move " + quote(move) + " of the saved game fits no cell");
  const int cell = numbers[1] * size + numbers[0];
  const bool pencil = move[0] == 'P' && numbers[2] > 0;
  sheet.marks[cell] = pencil ? sheet.marks[cell] ^ only(numbers[2]) : 0;
  if (!pencil) sheet.entries[cell] = static_cast<Digit>(numbers[2]);
  return std::nullopt;
}

/// "KEY     :LENGTH:VALUE". The key is empty for any other line.
struct SaveLine {
  std::string_view key{};
  std::string_view value{};

  explicit SaveLine(std::string_view line) {
    const std::vector<std::string_view> parts = split(line, ':');
    if (parts.size() < 3 || parts[0].size() > 8 || !parse_count(parts[1])) return;
    key = trim(parts[0]);
    value = line.substr(parts[0].size() + parts[1].size() + 2);
  }
};

}  // namespace

std::optional<Result<Imported>> read_solo(std::string_view id) {
  const std::size_t mark = id.substr(0, 16).find_first_of(":#");
  if (mark == kNowhere || mark + 1 == id.size()) return std::nullopt;
  const std::optional<SoloParameters> parameters = solo_parameters(id.substr(0, mark));
  const std::string_view rest = id.substr(mark + 1);
  if (!parameters || !is_solo_description(rest)) return std::nullopt;
  if (id[mark] == '#')
    return Error{
        "This is a random seed of Solo, with no puzzle in it. Copy the game's ID instead."};
  // A label may look like this too, as in "9x9:0030..." and "3x3:easy".
  if (std::ranges::all_of(rest, is_digit) || std::ranges::none_of(rest, is_digit))
    return std::nullopt;
  Result<Intake> intake = solo_puzzle(*parameters, rest);
  return intake ? finish_intake(std::move(*intake)) : intake.error();
}

bool extends_solo_save(const TextLines& lines, std::string_view line) {
  if (line.starts_with("SAVEFILE:")) return lines.empty();
  return !lines.empty() && (line.empty() || !SaveLine(line).key.empty());
}

std::optional<Result<Imported>> read_solo_save(const TextLines& text) {
  const std::vector<SaveLine> lines(text.begin(), text.end());
  const auto value_of = [&](std::string_view key) {
    const auto found = std::ranges::find(lines, key, &SaveLine::key);
    return found == lines.end() ? std::string_view() : found->value;
  };
  if (const std::string_view game = value_of("GAME"); game != "Solo" && !game.empty())
    return Error{"This is a saved game of " + quote(game) + ", and only Solo's are Sudoku."};
  // PARAMS are those of the next game.
  const std::optional<SoloParameters> parameters = solo_parameters(value_of("CPARAMS"));
  const std::string_view description = value_of("DESC");
  if (!parameters || description.empty() || !is_solo_description(description))
    return damaged_puzzle("the saved game of Solo lacks its CPARAMS or its DESC");
  Result<Intake> intake = solo_puzzle(*parameters, description);
  if (!intake) return intake.error();
  const Sheet start = intake->sheet;
  // The states after this one were undone. The program's own solution is no progress.
  const std::uint64_t current = parse_count(value_of("STATEPOS")).value_or(lines.size());
  for (std::uint64_t state = 1; const SaveLine& line : lines) {
    if (!is_one_of(line.key, "MOVE SOLVE RESTART") || ++state > current) continue;
    if (line.key == "RESTART") intake->sheet = start;
    if (Failure failure =
            line.key == "MOVE" ? make_solo_move(line.value, intake->sheet) : std::nullopt)
      return *failure;
  }
  return finish_intake(std::move(*intake));
}

}  // namespace evodoku
