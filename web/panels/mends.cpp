#include "panels/mends.hpp"

#include <vector>

#include "base/text.hpp"

namespace evodoku {

void ring_mends(const App& app, ui::GridLook& look) {
  // The session follows a sketch one frame late.
  if (!app.desk().aids.mender() || look.geometry != &app.session().puzzle().geometry()) return;
  for (const Mend& mend : app.desk().aids.mender()->best())
    look.cells[mend.cell].ring = app.ui.theme.alert;
}

std::string mends_in_words(const App& app) {
  constexpr std::size_t kMostNamed = 6;
  const std::optional<Mender>& mender = app.desk().aids.mender();
  if (!mender) return "";
  if (!mender->finished()) return "Looking for a given that may be a typo\u2026";
  const std::vector<Mend> mends = mender->best();
  if (mends.empty()) {
    return mender->exhaustive() ? "Removing any one given does not help, so more than one is wrong."
                                : "No single given was found to be at fault.";
  }

  const Puzzle& puzzle = app.session().puzzle();
  std::vector<std::string> names;
  for (const Mend& mend : mends) {
    if (names.size() == kMostNamed) break;
    names.push_back(std::string("the ") + symbol_of(puzzle.givens()[mend.cell]) + " at " +
                    puzzle.geometry().cell_name(mend.cell));
  }
  if (mends.size() > kMostNamed) names.emplace_back("another ringed given");
  return "That is usually a typo. Without " + list_in_words(names, "or") + ", it has " +
         (mends[0].solutions == Solutions::one ? "exactly one solution." : "a solution.");
}

}  // namespace evodoku
