#include "play/game.hpp"

#include <algorithm>

namespace evodoku::play {
namespace {

auto attempts_before(const Game& game) {
  return std::ranges::count_if(game.past, [](const Step& step) { return step.tally.has_value(); });
}

Change cell_of(const Position& position, int cell) {
  return {cell, position.entries[cell], position.marks[cell], position.rubbed[cell]};
}

}  // namespace

void Game::make(const Move& move) {
  const bool new_attempt = move.kind == Move::Kind::restart && finished() && !position.is_blank();
  go_to(after(puzzle, position, move));
  if (new_attempt) past.back().tally = std::exchange(tally, {});
}

void Game::go_to(const Position& next) {
  if (next == position) return;
  Step& step = past.emplace_back();
  for (int cell = 0; cell < std::ssize(next.entries); ++cell) {
    if (cell_of(next, cell) != cell_of(position, cell))
      step.changes.push_back(cell_of(position, cell));
  }
  position = next;
  future.clear();
}

void Game::count_in(const Game& other) {
  if (attempts_before(other) != attempts_before(*this)) return;
  tally = {std::max(tally.seconds, other.tally.seconds), std::max(tally.hints, other.tally.hints)};
}

void Game::cross(Steps& from, Steps& to) {
  if (from.empty()) return;
  Step& step = to.emplace_back(std::move(from.back()));
  from.pop_back();
  if (step.tally) std::swap(*step.tally, tally);
  for (Change& change : step.changes) {
    // The cursor goes to the digit that changed, not to the marks that went with it.
    if (change.entry != position.entries[change.cell] || step.changes.size() == 1)
      cursor = change.cell;
    std::swap(change.entry, position.entries[change.cell]);
    std::swap(change.marks, position.marks[change.cell]);
    std::swap(change.rubbed, position.rubbed[change.cell]);
  }
}

}  // namespace evodoku::play
