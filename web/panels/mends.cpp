#include "panels/mends.hpp"

#include <vector>

#include "base/text.hpp"
#include "edit/outlining.hpp"

namespace evodoku {
namespace {

/// No printed puzzle has so many. One wrong guess leads to others, and then the digit without which
/// the rest fit is as likely as not a printed one.
bool looks_half_done(const Puzzle& puzzle) {
  return 100 * puzzle.given_count() >
         (puzzle.size() == 9 ? 58 : 72) * puzzle.geometry().cell_count();
}

}  // namespace

void ring_mends(const App& app, ui::GridLook& look) {
  // The session follows a sketch one frame late.
  const Puzzle& puzzle = app.desk().puzzle();
  if (!app.desk().aids.mender() || look.geometry->shape() != puzzle.shape() ||
      looks_half_done(puzzle))
    return;
  for (const Mend& mend : app.desk().aids.mender()->best())
    look.cells[mend.cell].ring = app.ui.theme.alert;
}

std::string mends_in_words(const App& app) {
  constexpr std::size_t kMostNamed = 6;
  const std::optional<Mender>& mender = app.desk().aids.mender();
  if (!mender) return "";
  const Puzzle& puzzle = app.desk().puzzle();
  if (std::string fault = cage_fault(puzzle.rules(), puzzle.size()); !fault.empty()) return fault;
  const std::string way = app.at_home() ? "press Edit, then My digits," : "press My digits";
  const std::string guesses = "If some digits are your own, " + way +
                              " and tap them. Check, in Play, then finds the wrong guess.";
  if (looks_half_done(puzzle)) return "This grid looks half done. " + guesses;
  if (!mender->finished()) return "Looking for a given that may be a typo\u2026";
  const std::vector<Mend> mends = mender->best();
  if (mends.empty() && !puzzle.rules().empty())
    return "No single given is at fault, so a clue or a rule is probably wrong.";
  if (mends.empty()) {
    return mender->exhaustive() ? "Removing any one given does not help, so more than one is wrong."
                                : "No single given was found to be at fault.";
  }

  std::vector<std::string> names;
  for (const Mend& mend : mends) {
    if (names.size() == kMostNamed) break;
    names.push_back("the " + puzzle.symbols().of(puzzle.givens()[mend.cell]) + " at " +
                    puzzle.geometry().cell_name(mend.cell));
  }
  if (mends.size() > kMostNamed) names.emplace_back("another ringed given");
  return "That is usually a typo. Without " + list_in_words(names, "or") + ", it has " +
         (mends[0].solutions == Solutions::one ? "exactly one solution. " : "a solution. ") +
         guesses;
}

}  // namespace evodoku
