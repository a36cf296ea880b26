#include "play/game_link.hpp"

#include <algorithm>
#include <ranges>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "formats/code.hpp"
#include "formats/labels.hpp"
#include "grids/sheet_link.hpp"
#include "grids/sudoku_problem.hpp"
#include "settings/link.hpp"

namespace evodoku::play {
namespace {

constexpr std::string_view kBase32 = "0123456789abcdefghijklmnopqrstuv";

/// Each character holds five digits' marks, lowest first.
std::size_t marks_width(int size) { return (size + 4) / 5; }

std::string write_marks(DigitSet marks, int size) {
  std::string text;
  for (; text.size() < marks_width(size); marks >>= 5) text += kBase32[marks & 31];
  return text;
}

std::optional<DigitSet> parse_marks(std::string_view text, int size) {
  if (text.size() != marks_width(size) || text.find_first_not_of(kBase32) != kNowhere)
    return std::nullopt;
  DigitSet marks = 0;
  for (const char c : text | std::views::reverse)
    marks = marks << 5 | static_cast<DigitSet>(kBase32.find(c));
  return marks <= all_digits(size) ? std::optional(marks) : std::nullopt;
}

/// Empty if no cell has any.
std::string write_all_marks(const std::vector<DigitSet>& marks, int size) {
  std::string text;
  for (const DigitSet each : marks) text += write_marks(each, size);
  return text.find_first_not_of('0') == kNowhere ? "" : text;
}

void read_all_marks(std::string_view text, const Puzzle& puzzle, std::vector<DigitSet>& marks,
                    std::vector<std::string>& warnings) {
  if (text.empty()) return;
  const std::size_t width = marks_width(puzzle.size());
  std::vector<DigitSet> read;
  for (int cell = 0; text.size() == width * marks.size() && cell < std::ssize(marks); ++cell) {
    if (const auto digits = parse_marks(text.substr(cell * width, width), puzzle.size()))
      read.push_back(puzzle.is_given(cell) ? 0 : *digits);
  }
  if (read.size() != marks.size())
    return note_ignored({"The notes are damaged or cut short."}, warnings);
  marks = std::move(read);
}

std::string whole_seconds(const Tally& tally) {
  return std::to_string(static_cast<std::uint64_t>(tally.seconds));
}

Tally parse_tally(std::string_view seconds, std::string_view hints) {
  constexpr std::uint64_t kMost = 100'000'000;
  return {static_cast<double>(std::min(parse_count(seconds).value_or(0), kMost)),
          static_cast<int>(std::min(parse_count(hints).value_or(0), kMost))};
}

/// Nearest step first.
std::string write_steps(const Game::Steps& steps, int size) {
  constexpr std::size_t kLongest = 20'000;
  std::string text;
  for (const Step& step : steps | std::views::reverse) {
    std::string written;
    for (const auto& [cell, entry, marks, rubbed] : step.changes) {
      written += (written.empty() ? "" : "_") + std::to_string(cell) + ":" + std::to_string(entry) +
                 ":" + write_marks(marks, size) +
                 (rubbed == 0 ? "" : ":" + write_marks(rubbed, size));
    }
    if (step.tally)
      written += "_t:" + whole_seconds(*step.tally) + ":" + std::to_string(step.tally->hints);
    if (text.size() + written.size() > kLongest) break;
    text += (text.empty() ? "" : ",") + written;
  }
  return text;
}

/// Those before any damage.
Game::Steps read_steps(std::string_view text, const Puzzle& puzzle) {
  Game::Steps steps;
  for (const std::string_view written : split(text, ',')) {
    Step step;
    for (const std::string_view change : split(written, '_')) {
      std::vector<std::string_view> parts = split(change, ':');
      parts.resize(4);
      if (parts[0] == "t") {
        step.tally = parse_tally(parts[1], parts[2]);
        continue;
      }
      const std::uint64_t cell = parse_count(parts[0]).value_or(kMaxCells);
      const std::uint64_t entry = parse_count(parts[1]).value_or(kMaxCells);
      const std::optional<DigitSet> marks = parse_marks(parts[2], puzzle.size());
      if (cell >= puzzle.givens().size() || std::cmp_greater(entry, puzzle.size()) || !marks ||
          puzzle.is_given(static_cast<int>(cell)))
        return steps;
      step.changes.push_back({static_cast<int>(cell), static_cast<Digit>(entry), *marks,
                              parse_marks(parts[3], puzzle.size()).value_or(0)});
    }
    steps.insert(steps.begin(), std::move(step));
  }
  return steps;
}

std::vector<Parameter> position_parameters(const Game& game, bool with_marks) {
  std::vector<Parameter> parameters = sheet_parameters(game.sheet(), "play");
  const std::string marks = write_all_marks(game.position.marks, game.puzzle.size());
  if (with_marks && !marks.empty()) parameters.push_back({"marks", marks});
  if (!game.title.empty()) parameters.push_back({"title", game.title});
  return parameters;
}

}  // namespace

std::string write_game_link(const Game& game) {
  return write_fragment(position_parameters(game, !game.finished()));
}

std::string write_saved_game(const Game& game) {
  // Undo uncovers a finished game's marks.
  std::vector<Parameter> parameters = position_parameters(game, true);
  const std::string rubbed = write_all_marks(game.position.rubbed, game.puzzle.size());
  if (!rubbed.empty()) parameters.push_back({"rubbed", rubbed});
  if (game.cursor) parameters.push_back({"cell", std::to_string(*game.cursor)});
  parameters.push_back({"time", whole_seconds(game.tally)});
  parameters.push_back({"hints", std::to_string(game.tally.hints)});
  parameters.push_back({"undo", write_steps(game.past, game.puzzle.size())});
  parameters.push_back({"redo", write_steps(game.future, game.puzzle.size())});
  return write_fragment(parameters);
}

Result<Game> parse_game(std::string_view link, std::vector<std::string>& warnings) {
  Result<std::vector<Parameter>> parameters = parse_fragment(link);
  if (!parameters) return parameters.error();
  const auto taken = [&](std::string_view key) { return take(*parameters, key).value_or(""); };
  const std::optional<std::uint64_t> cell = parse_count(taken("cell"));
  const Tally tally = parse_tally(taken("time"), taken("hints"));
  const std::string rubbed = taken("rubbed");
  const std::string undo = taken("undo");
  const std::string redo = taken("redo");
  const Result<Link> read = parse_link(std::move(*parameters), warnings);
  if (!read) return read.error();
  const Puzzle* const puzzle = puzzle_in(*read->spec.problem);
  if (puzzle == nullptr) return Error{"Only a Sudoku can be played."};
  if (read->spec.problem->kind().huge) return too_large_to_play();

  Game game(*puzzle);
  game.title = as_title(value_of(read->page, "title"));
  game.position.entries =
      overlay(game.position.entries,
              read_entries(value_of(read->page, "entries"), game.puzzle.givens(), warnings));
  read_all_marks(value_of(read->page, "marks"), game.puzzle, game.position.marks, warnings);
  read_all_marks(rubbed, game.puzzle, game.position.rubbed, warnings);
  if (cell && *cell < game.puzzle.givens().size()) game.cursor = static_cast<int>(*cell);
  game.tally = tally;
  game.past = read_steps(undo, game.puzzle);
  game.future = read_steps(redo, game.puzzle);
  return game;
}

std::string id_of(const Puzzle& puzzle) {
  Digest digest;
  digest.add(puzzle.shape().rows);
  digest.add(puzzle.givens());
  for (const char letter : write_rules(puzzle.rules(), puzzle.size()))
    digest.add(static_cast<std::uint64_t>(letter));
  return to_hex(digest.value(), 16);
}

}  // namespace evodoku::play
