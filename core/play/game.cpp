#include "play/game.hpp"

namespace evodoku::play {

void Game::make(const Move& move) {
  if (move.kind == Move::Kind::restart && finished()) seconds = hints = 0;
  go_to(after(puzzle, position, move));
}

void Game::go_to(const Position& next) {
  if (next == position) return;
  std::vector<Change>& step = past.emplace_back();
  for (int cell = 0; cell < std::ssize(next.entries); ++cell) {
    if (next.entries[cell] != position.entries[cell] || next.marks[cell] != position.marks[cell])
      step.push_back({cell, position.entries[cell], position.marks[cell]});
  }
  position = next;
  future.clear();
}

void Game::cross(Steps& from, Steps& to) {
  if (from.empty()) return;
  to.push_back(std::move(from.back()));
  from.pop_back();
  for (Change& change : to.back()) {
    // The cursor goes to the digit that changed, not to the marks that went with it.
    if (change.entry != position.entries[change.cell] || to.back().size() == 1)
      cursor = change.cell;
    std::swap(change.entry, position.entries[change.cell]);
    std::swap(change.marks, position.marks[change.cell]);
  }
}

}  // namespace evodoku::play
