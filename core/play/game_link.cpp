#include "play/game_link.hpp"

#include <algorithm>
#include <ranges>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "formats/code.hpp"
#include "formats/labels.hpp"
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

void read_marks(std::string_view text, Game& game, std::vector<std::string>& warnings) {
  if (text.empty()) return;
  const std::size_t width = marks_width(game.puzzle.size());
  std::vector<DigitSet> marks;
  for (int cell = 0;
       text.size() == width * game.position.marks.size() && cell < std::ssize(game.position.marks);
       ++cell) {
    if (const auto digits = parse_marks(text.substr(cell * width, width), game.puzzle.size()))
      marks.push_back(game.puzzle.is_given(cell) ? 0 : *digits);
  }
  if (marks.size() != game.position.marks.size())
    return note_ignored({"The pencil marks are damaged or cut short."}, warnings);
  game.position.marks = std::move(marks);
}

/// Nearest step first.
std::string write_steps(const Game::Steps& steps, int size) {
  constexpr std::size_t kLongest = 20'000;
  std::string text;
  for (const std::vector<Change>& step : steps | std::views::reverse) {
    std::string written;
    for (const auto& [cell, entry, marks] : step) {
      written += (written.empty() ? "" : "_") + std::to_string(cell) + ":" + std::to_string(entry) +
                 ":" + write_marks(marks, size);
    }
    if (text.size() + written.size() > kLongest) break;
    text += (text.empty() ? "" : ",") + written;
  }
  return text;
}

/// Those before any damage.
Game::Steps read_steps(std::string_view text, const Puzzle& puzzle) {
  Game::Steps steps;
  for (const std::string_view written : split(text, ',')) {
    std::vector<Change> step;
    for (const std::string_view change : split(written, '_')) {
      std::vector<std::string_view> parts = split(change, ':');
      parts.resize(3);
      const std::uint64_t cell = parse_count(parts[0]).value_or(kMaxCells);
      const std::uint64_t entry = parse_count(parts[1]).value_or(kMaxCells);
      const std::optional<DigitSet> marks = parse_marks(parts[2], puzzle.size());
      if (cell >= puzzle.givens().size() || std::cmp_greater(entry, puzzle.size()) || !marks ||
          puzzle.is_given(static_cast<int>(cell)))
        return steps;
      step.push_back({static_cast<int>(cell), static_cast<Digit>(entry), *marks});
    }
    steps.insert(steps.begin(), std::move(step));
  }
  return steps;
}

std::vector<Parameter> position_parameters(const Game& game) {
  std::vector<Parameter> parameters = sheet_parameters(game.sheet(), "play");
  std::string marks;
  for (const DigitSet each : game.position.marks) marks += write_marks(each, game.puzzle.size());
  if (marks.find_first_not_of('0') != kNowhere && !game.finished())
    parameters.push_back({"marks", marks});
  if (!game.title.empty()) parameters.push_back({"title", game.title});
  return parameters;
}

}  // namespace

std::string write_game_link(const Game& game) { return write_fragment(position_parameters(game)); }

std::string write_saved_game(const Game& game) {
  std::vector<Parameter> parameters = position_parameters(game);
  if (game.cursor) parameters.push_back({"cell", std::to_string(*game.cursor)});
  parameters.push_back({"time", std::to_string(static_cast<std::uint64_t>(game.seconds))});
  parameters.push_back({"hints", std::to_string(game.hints)});
  parameters.push_back({"undo", write_steps(game.past, game.puzzle.size())});
  parameters.push_back({"redo", write_steps(game.future, game.puzzle.size())});
  return write_fragment(parameters);
}

Result<Game> parse_game(std::string_view link, std::vector<std::string>& warnings) {
  Result<std::vector<Parameter>> parameters = parse_fragment(link);
  if (!parameters) return parameters.error();
  const auto number = [&](std::string_view key) {
    return parse_count(take(*parameters, key).value_or(""));
  };
  constexpr std::uint64_t kMost = 100'000'000;
  const std::optional<std::uint64_t> cell = number("cell");
  const std::uint64_t seconds = std::min(number("time").value_or(0), kMost);
  const std::uint64_t hints = std::min(number("hints").value_or(0), kMost);
  const std::string undo = take(*parameters, "undo").value_or("");
  const std::string redo = take(*parameters, "redo").value_or("");
  const Result<Link> read = parse_link(std::move(*parameters), warnings);
  if (!read) return read.error();
  if (is_large(read->spec.puzzle.size())) return too_large_to_play();

  Game game(read->spec.puzzle);
  game.title = as_title(value_of(read->page, "title"));
  game.position.entries =
      overlay(game.position.entries,
              read_entries(value_of(read->page, "entries"), game.puzzle.givens(), warnings));
  read_marks(value_of(read->page, "marks"), game, warnings);
  if (cell && *cell < game.puzzle.givens().size()) game.cursor = static_cast<int>(*cell);
  game.seconds = static_cast<double>(seconds);
  game.hints = static_cast<int>(hints);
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
