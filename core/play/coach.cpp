#include "play/coach.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace evodoku::play {

void Coach::follow(const Game& game) {
  if (game.position.entries == entries_) return;
  const Grid before = std::exchange(entries_, game.position.entries);
  // A digit that fits no solution stays wrong while the player mends the others.
  std::erase_if(verdict_.mistakes, [&](int cell) { return entries_[cell] != before[cell]; });
  if (stage_ != Stage::mistakes || verdict_.jointly || verdict_.mistakes.empty()) dismiss();
}

void Coach::check(Game& game) {
  wants_hint_ = false;
  const std::vector<int>& mistakes = verdict_.mistakes;
  stage_ = stage_ == Stage::verdict && !mistakes.empty() ? Stage::mistakes : Stage::thinking;
  if (stage_ == Stage::mistakes && std::ranges::count(mistakes, game.cursor) == 0)
    game.cursor = mistakes[0];
}

void Coach::hint(Game& game) {
  if (stage_ == Stage::where) {
    show_step(game, 0);
  } else if (stage_ == Stage::step) {
    if (!has_more_steps()) return give_digit(game);
    show_step(game, step_ + 1);
  } else if (!game.finished()) {
    check(game);
    wants_hint_ = true;
  }
}

void Coach::go_back(Game& game) {
  if (has_earlier_steps()) show_step(game, step_ - 1);
}

void Coach::show_step(Game& game, std::size_t step) {
  stage_ = Stage::step;
  step_ = step;
  game.cursor = has_more_steps() ? std::nullopt : std::optional<int>(hint_.place.cell);
}

void Coach::give_digit(Game& game) {
  game.make({Move::Kind::put, hint_.place.cell, hint_.place.digit});
  game.cursor = hint_.place.cell;
  follow(game);
  stage_ = Stage::digit;
}

void Coach::work(Game& game, bool rule_may_be_missing) {
  in_doubt_ = rule_may_be_missing;
  std::optional<Verdict> verdict = referee_.judge(entries_);
  if (!verdict) return;
  verdict_ = std::move(*verdict);
  stage_ = Stage::verdict;
  const bool full = count_digits(game.sheet().filled()) == std::ssize(entries_);
  if (!wants_hint_ || verdict_.kind != Verdict::Kind::sound || full) return;
  hints::Hint found = hints::find_hint(*game.puzzle.with(game.sheet().filled()), verdict_.solution);
  if (in_doubt_ && is_guess(found)) return;
  // Looking at the same hint again does not count.
  game.tally.hints += found.place == hint_.place ? 0 : 1;
  hint_ = std::move(found);
  stage_ = Stage::where;
  if (std::ranges::count(game.puzzle.geometry().unit(hint_.unit), game.cursor) == 0)
    game.cursor.reset();
}

Coach::Words Coach::words(const Puzzle& puzzle) const {
  constexpr std::size_t kMostNamed = 8;
  const Geometry& geometry = puzzle.geometry();
  switch (stage_) {
    case Stage::silent: break;
    case Stage::thinking: return {"Thinking\u2026"};
    case Stage::verdict:
      if (in_doubt_ && verdict_.kind == Verdict::Kind::sound)
        return {"No mistakes under the rules that were read.",
                wants_hint_ ? "They settle no more digits, so there is no hint."
                            : "A rule may be missing, and that is not checked."};
      return {verdict_in_words(verdict_), wants_hint_ && !verdict_.mistakes.empty()
                                              ? "A hint needs a position that can be finished."
                                              : ""};
    case Stage::mistakes: {
      std::vector<std::string> names;
      for (const int cell : verdict_.mistakes) {
        if (names.size() < kMostNamed)
          names.push_back("the " + puzzle.symbols().of(entries_[cell]) + " at " +
                          geometry.cell_name(cell));
      }
      if (verdict_.mistakes.size() > kMostNamed) names.emplace_back("the other ringed digits");
      if (verdict_.jointly)
        return {"These cannot all stay.", "Look again at " + list_in_words(names) + "."};
      return {names.size() == 1 ? "The ringed digit is wrong." : "The ringed digits are wrong.",
              "Take back " + list_in_words(names) + "."};
    }
    case Stage::where: return {hint_.where, "Press Hint again to see the technique."};
    case Stage::step:
      return {capitalised(step().technique) +
                  (hint_.steps.size() == 1 ? ""
                                           : ", step " + std::to_string(step_ + 1) + " of " +
                                                 std::to_string(hint_.steps.size())),
              step().text};
    case Stage::digit:
      return {geometry.cell_name(hint_.place.cell) + " is " +
                  puzzle.symbols().of(hint_.place.digit) + ".",
              "It is written in for you."};
  }
  return {};
}

}  // namespace evodoku::play
