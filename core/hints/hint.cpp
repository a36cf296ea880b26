#include "hints/hint.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "hints/chains.hpp"
#include "hints/clues.hpp"
#include "hints/eliminations.hpp"
#include "hints/singles.hpp"
#include "hints/trial.hpp"

namespace evodoku::hints {
namespace {

/// In cells visited: about 15 ms.
constexpr std::uint64_t kChainEffort = 1'200'000;
/// A step takes about as much reading as this many links of a chain.
constexpr int kStepLength = 3;

/// Steps taken in search of a digit, most of which will turn out not to be needed.
class Notebook {
 public:
  explicit Notebook(Board board)
      : board_(std::move(board)), struck_by_(board_.geometry().cell_count()) {}

  const Board& board() const { return board_; }

  void take(Step step) {
    for (const auto [cell, digits] : step.struck) {
      const DigitSet fresh = digits & board_.marks.at(cell);
      if (board_.marks.eliminate(cell, fresh))
        struck_by_[cell].emplace_back(fresh, static_cast<int>(steps_.size()));
    }
    steps_.push_back(std::move(step));
  }

  /// The steps that these premises rest on, directly or not, in order.
  std::vector<const Step*> behind(const std::vector<Marks>& premises) const {
    std::vector<bool> needed(steps_.size());
    const auto need = [&](const std::vector<Marks>& absences, std::size_t before) {
      for (const auto [cell, digits] : absences) {
        for (const auto& [struck, step] : struck_by_[cell]) {
          if ((struck & digits) != 0 && std::cmp_less(step, before)) needed[step] = true;
        }
      }
    };
    need(premises, steps_.size());
    std::vector<const Step*> steps;
    for (std::size_t i = steps_.size(); i-- > 0;) {
      if (!needed[i]) continue;
      need(steps_[i].premises, i);
      steps.insert(steps.begin(), &steps_[i]);
    }
    return steps;
  }

 private:
  Board board_;
  std::vector<Step> steps_;
  /// By cell: digits, and the step that removed them.
  std::vector<std::vector<std::pair<DigitSet, int>>> struck_by_;
};

/// Leaves in each step's premises only what was absent when it was found. Else a step would seem to
/// rest on others that were found with it.
std::vector<Step> as_of(const Board& board, std::vector<Step> steps) {
  for (Step& step : steps) {
    for (Marks& premise : step.premises) premise.digits &= ~board.marks.at(premise.cell);
  }
  return steps;
}

/// The single that takes the least explaining.
Hint conclude(const Notebook& notebook, const std::vector<Single>& singles) {
  const Board& board = notebook.board();
  const auto steps_for = [&](const Single& single) {
    return notebook.behind(premises_of(board.geometry(), single));
  };
  const Single& best = *std::ranges::min_element(singles, {}, [&](const Single& single) {
    std::size_t length = 0;
    for (const Step* step : steps_for(single)) length += kStepLength + step->chain.size();
    return length;
  });
  Hint hint = {.place = best.place};
  for (const Step* step : steps_for(best)) hint.steps.push_back(*step);
  hint.steps.push_back(explain(board, best, !hint.steps.empty()));
  return hint;
}

/// The shortest chains that leave a single or, if none do, the shorter ones of all.
std::vector<Chain> worth_showing(std::vector<Chain> chains, const Candidates& marks) {
  std::ranges::stable_sort(chains, {}, [](const Chain& each) { return each.links.size(); });
  Candidates rest = marks;
  for (const Chain& chain : chains)
    rest.eliminate(chain.links[0].placed.cell, only(chain.links[0].placed.digit));
  std::vector<Chain> best(chains.begin(), chains.begin() + (std::ssize(chains) + 2) / 3);
  std::optional<std::size_t> shortest;
  for (const Single& single : find_singles(rest)) {
    const std::vector<Marks> premises = premises_of(marks.geometry(), single);
    std::vector<const Chain*> needed;
    std::size_t length = 0;
    for (const Chain& chain : chains) {
      const Placement wrong = chain.links[0].placed;
      const auto premise = std::ranges::find(premises, wrong.cell, &Marks::cell);
      if (premise == premises.end() || (premise->digits & only(wrong.digit)) == 0) continue;
      needed.push_back(&chain);
      length += kStepLength + chain.links.size();
    }
    if (shortest && *shortest <= length) continue;
    shortest = length;
    best.clear();
    for (const Chain* chain : needed) best.push_back(*chain);
  }
  return best;
}

std::vector<Step> find_chains(const Board& board, const Grid& solution, std::uint64_t& effort) {
  const Geometry& geometry = board.geometry();
  ChainFinder finder(board.marks);
  std::vector<Chain> chains;
  // Cells with few candidates first, in case the effort runs out.
  for (int options = 2; options <= geometry.size(); ++options) {
    for (int cell = 0; cell < geometry.cell_count(); ++cell) {
      if (std::popcount(board.marks.at(cell)) != options || effort + finder.effort() > kChainEffort)
        continue;
      for (DigitSet wrong = board.marks.at(cell) & ~only(solution[cell]); wrong != 0;
           wrong &= wrong - 1) {
        if (auto chain = finder.refute({cell, lowest_digit(wrong)}))
          chains.push_back(std::move(*chain));
      }
    }
  }
  effort += finder.effort();
  std::vector<Step> steps;
  for (const Chain& chain : worth_showing(std::move(chains), board.marks))
    steps.push_back(explain(board, chain));
  return steps;
}

Hint find_steps(const Board& board, const Grid& solution) {
  Notebook notebook(board);
  for (std::uint64_t effort = 0;;) {
    const Board& now = notebook.board();
    if (const std::vector<Single> singles = find_singles(now.marks); !singles.empty())
      return conclude(notebook, singles);
    std::vector<Step> steps;
    for (const Strain strain :
         {Strain::one_subtraction, Strain::few_sums, Strain::few_cells_left_over}) {
      if (steps.empty()) steps = find_clue_steps(now, strain);
    }
    if (steps.empty()) steps = find_eliminations(now);
    if (steps.empty()) steps = find_clue_steps(now, Strain::any);
    if (steps.empty()) steps = find_chains(now, solution, effort);
    if (steps.empty()) return settle_by_trial(board, solution);
    for (Step& step : as_of(now, std::move(steps))) notebook.take(std::move(step));
  }
}

}  // namespace

Hint find_hint(const Puzzle& position, const Grid& solution) {
  Board board = {Candidates(position), position.symbols()};
  const Geometry& geometry = board.geometry();
  Hint hint = find_steps(board, solution);
  for (Step& step : hint.steps) {
    for (int cell = 0; hint.steps.size() > 1 && cell < geometry.cell_count(); ++cell)
      step.candidates.push_back(board.marks.at(cell));
    for (const auto [cell, digits] : step.struck) board.marks.eliminate(cell, digits);
  }
  const Step& first = hint.steps[0];
  const int start = !first.chain.empty()     ? first.chain[0].placed.cell
                    : !first.pattern.empty() ? first.pattern[0].cell
                    : !first.struck.empty()  ? first.struck[0].cell
                                             : hint.place.cell;
  const bool in_unit = first.chain.empty() && first.units.size() <= 2 && !first.units.empty();
  hint.unit = in_unit ? first.units[0] : geometry.units_of(start)[2];
  hint.where = "Look at " + geometry.unit_name(hint.unit) + ".";
  return hint;
}

}  // namespace evodoku::hints
