#include "hints/clues.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <set>
#include <string>

#include "base/text.hpp"
#include "sudoku/narrower.hpp"

namespace evodoku::hints {
namespace {

/// Of the step's own cells: "r1c1 and r1c2 must be 1 or 3; r1c3 cannot be 9", each in the shorter
/// way.
std::string outcome_in_words(const Board& board, const Step& step) {
  std::vector<std::pair<std::string, std::vector<Marks>>> groups;
  for (const Marks& each : step.struck) {
    if (std::ranges::count(step.cells, each.cell) == 0) continue;
    const DigitSet left = board.marks.at(each.cell) & ~each.digits;
    const std::string fate = std::popcount(left) <= std::popcount(each.digits)
                                 ? "must be " + board.digits_in_words(left, "or")
                                 : "cannot be " + board.digits_in_words(each.digits, "or");
    auto group = std::ranges::find(groups, fate, [](const auto& known) { return known.first; });
    if (group == groups.end()) group = groups.insert(group, {fate, {}});
    group->second.push_back(each);
  }
  std::string words;
  for (const auto& [fate, cells] : groups)
    words += (words.empty() ? "" : "; ") + board.cells_in_words(cells) + " " + fate;
  return words;
}

/// "r1c1 + r1c2 = r3c3 + 7".
std::string equation_of(const Board& board, const Network::Task& task) {
  std::array<std::string, 2> sides;
  const auto add = [&](bool left, const std::string& term) {
    std::string& side = sides[left ? 0 : 1];
    side += (side.empty() ? "" : " + ") + term;
  };
  for (const Network::Part& part : task.parts) {
    const std::string times =
        std::abs(part.weight) > 1 ? std::to_string(std::abs(part.weight)) + " \u00D7 " : "";
    for (const Cell cell : part.cells) add(part.weight > 0, times + board.name(cell));
  }
  if (task.total != 0) add(task.total < 0, std::to_string(std::abs(task.total)));
  return sides[0] + " = " + sides[1];
}

/// The sets of digits that a sum's cells can still hold, if they all differ. Empty if there are
/// more than anyone would list.
std::vector<DigitSet> combinations_of(const Board& board, const Network::Task& task) {
  constexpr std::size_t kMostListed = 6;
  constexpr std::size_t kMostFollowed = 500;
  if (task.kind != Network::Task::Kind::sum || task.parts.size() != 1 || task.cells.size() < 2)
    return {};
  const std::vector<DigitSet> options = board.marks.digits();
  std::set<DigitSet> sets = {0};
  for (const Cell cell : task.cells) {
    for (const DigitSet used : std::exchange(sets, {})) {
      for (DigitSet rest = options[cell] & ~used; rest != 0; rest &= rest - 1)
        sets.insert(used | only(lowest_digit(rest)));
    }
    if (sets.size() > kMostFollowed) return {};
  }
  std::vector<DigitSet> fitting;
  for (const DigitSet set : sets) {
    int sum = 0;
    for (DigitSet rest = set; rest != 0; rest &= rest - 1) sum += lowest_digit(rest);
    if (sum * task.parts[0].weight == task.total) fitting.push_back(set);
  }
  std::ranges::sort(fitting, {}, [](DigitSet set) { return lowest_digit(set); });
  return fitting.size() <= kMostListed ? fitting : std::vector<DigitSet>();
}

/// "2+8, 3+7 or 4+6".
std::string combinations_in_words(const Board& board, const std::vector<DigitSet>& sets) {
  std::vector<std::string> sums(sets.size());
  for (std::size_t i = 0; i < sets.size(); ++i) {
    for (DigitSet rest = sets[i]; rest != 0; rest &= rest - 1)
      sums[i].append(sums[i].empty() ? "" : "+").append(board.symbols.of(lowest_digit(rest)));
  }
  return list_in_words(sums, "or");
}

std::string leftover_in_words(const Board& board, const Network::Task& task) {
  const Geometry& geometry = board.geometry();
  const std::string first = capitalised(geometry.unit_name(task.units.front()));
  const std::string last = geometry.unit_name(task.units.back());
  const auto total = std::ssize(task.units) * geometry.size() * (geometry.size() + 1) / 2;
  std::string taken;
  for (const int sum : task.taken)
    taken.append(taken.empty() ? "" : " + ").append(std::to_string(sum));
  if (task.taken.size() > 1)
    taken += " = " + std::to_string(std::reduce(task.taken.begin(), task.taken.end()));
  const auto sticks_out = [](const Network::Part& part) { return part.weight < 0; };
  const auto outside = std::ranges::count_if(task.parts, sticks_out);
  return first +
         (task.units.size() == 1 ? " adds"
                                 : (task.units.size() == 2 ? " and " : " to ") + last + " add") +
         " up to " + std::to_string(total) + ", and the clues there to " + taken +
         ". The difference lies in the cells that " +
         (outside == 0                        ? "they leave out"
          : outside == std::ssize(task.parts) ? "stick out"
                                              : "they leave out and those that stick out") +
         ": " + equation_of(board, task) + ". ";
}

Strain strain_of(const Board& board, const Network::Task& task) {
  const auto open = std::ranges::count_if(
      task.cells, [&](Cell cell) { return std::popcount(board.marks.at(cell)) > 0; });
  if (task.kind != Network::Task::Kind::sum) return Strain::few_sums;
  if (open <= 1 && task.units.size() <= 2) return Strain::one_subtraction;
  const bool listed = open <= 2 || !combinations_of(board, task).empty();
  if (task.units.empty()) return listed ? Strain::few_sums : Strain::any;
  return listed && open <= 3 && task.units.size() <= 3 ? Strain::few_cells_left_over : Strain::any;
}

/// "elsewhere in row 8 and box 7", or else "at" each of the cells.
std::string places_in_words(const Board& board, const std::vector<Marks>& holders,
                            std::vector<Marks> places) {
  const Geometry& geometry = board.geometry();
  const std::string each = "at " + board.cells_in_words(places);
  std::vector<std::string> units;
  for (const int unit : geometry.units_of(holders[0].cell)) {
    const auto is_in = [&](const Marks& marks) {
      return std::ranges::count(geometry.unit(unit), marks.cell) > 0;
    };
    if (std::ranges::all_of(holders, is_in) && std::erase_if(places, is_in) > 0)
      units.push_back(geometry.unit_name(unit));
  }
  return places.empty() ? "elsewhere in " + list_in_words(units) : each;
}

class ClueReader {
 public:
  explicit ClueReader(const Board& board)
      : board_(board),
        start_(board.marks.digits()),
        narrower_(board.marks.shared_geometry(), start_) {}

  void read(const Network::Task& task) {
    narrower_.restore(start_);
    narrower_.apply(task);
    note(task.cells, task.clue, &task);
  }
  void read(Cell cell, const Network::Tie& tie) {
    narrower_.restore(start_);
    narrower_.apply(cell, tie);
    note({cell, tie.other}, tie.clue, nullptr);
  }

  std::vector<Step> steps;

 private:
  std::vector<Marks> struck() const {
    std::vector<Marks> struck;
    for (int cell = 0; cell < std::ssize(start_); ++cell) {
      if (const DigitSet gone = start_[cell] & ~narrower_.digits()[cell]; gone != 0)
        struck.push_back({cell, gone});
    }
    return struck;
  }

  /// What one part of a task must hold, and so takes from cells beyond the task. Empty if nothing.
  std::string claim_of(Network::Task task, std::size_t part) {
    const auto is_within = [&](int cell) { return std::ranges::count(task.cells, cell) > 0; };
    for (Network::Part& other : task.parts) {
      if (&other != &task.parts[part]) std::erase_if(other.onlookers, std::not_fn(is_within));
    }
    narrower_.restore(start_);
    narrower_.apply(task);
    std::vector<Marks> beyond = struck();
    std::erase_if(beyond, [&](const Marks& each) { return is_within(each.cell); });
    if (beyond.empty()) return "";
    DigitSet digits = 0;
    for (const Marks& each : beyond) digits |= each.digits;
    const std::vector<Marks> holders = board_.holders(task.parts[part].cells, digits);
    return board_.cells_in_words(holders) + " must hold " + board_.digits_in_words(digits) +
           (holders.size() > 1 ? " between them" : "") + ", which rules " +
           (std::has_single_bit(digits) ? "that" : "those") + " out " +
           places_in_words(board_, holders, beyond);
  }

  void note(const std::vector<Cell>& cells, int clue, const Network::Task* task) {
    Step step = {
        .technique = "rule of 45", .cells = {cells.begin(), cells.end()}, .struck = struck()};
    if (step.struck.empty()) return;
    for (const Cell cell : cells) step.premises.push_back({cell, ~start_[cell]});
    const std::string sums =
        task == nullptr ? "" : combinations_in_words(board_, combinations_of(board_, *task));
    if (clue < 0) {
      step.units = task->units;
      step.text = leftover_in_words(board_, *task) +
                  (sums.empty() ? "" : "That can only be " + sums + ". ") + "So ";
    } else {
      const Clue& source = board_.geometry().rules()[clue];
      const std::string name = clue_in_words(source, board_.geometry().size());
      step.technique = info_of(source.rule).noun;
      step.text = !sums.empty()
                      ? "For " + name + ", the digits can only be " + sums + ". So "
                      : rules_in_words({source})[0] + " For " + name +
                            (task == nullptr ? ", with " + board_.name(cells[0]) + " as " +
                                                   board_.digits_in_words(start_[cells[0]], "or") +
                                                   ", that means "
                                             : ", that means ");
    }
    std::string outcome = outcome_in_words(board_, step);
    for (std::size_t part = 0; task != nullptr && part < task->parts.size(); ++part) {
      if (const std::string claim = claim_of(*task, part); !claim.empty())
        outcome += (outcome.empty() ? "" : ". Also, ") + claim;
    }
    step.text += outcome + ".";
    steps.push_back(std::move(step));
  }

  const Board& board_;
  std::vector<DigitSet> start_;
  Narrower narrower_;
};

}  // namespace

std::vector<Step> find_clue_steps(const Board& board, Strain strain) {
  if (board.geometry().is_plain()) return {};
  const Network& network = board.geometry().network();
  ClueReader reader(board);
  for (const Network::Task& task : network.tasks) {
    if ((!task.units.empty() || task.clue >= 0) && strain_of(board, task) == strain)
      reader.read(task);
  }
  for (int cell = 0; strain == Strain::few_sums && cell < board.geometry().cell_count(); ++cell) {
    for (const Network::Tie& tie : network.ties_of[cell]) reader.read(static_cast<Cell>(cell), tie);
  }
  return std::move(reader.steps);
}

}  // namespace evodoku::hints
