#include "hints/clues.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>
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

std::string leftover_in_words(const Board& board, const Network::Task& task) {
  const Geometry& geometry = board.geometry();
  const std::string first = capitalised(geometry.unit_name(task.units.front()));
  const std::string last = geometry.unit_name(task.units.back());
  const auto total = std::ssize(task.units) * geometry.size() * (geometry.size() + 1) / 2;
  return first +
         (task.units.size() == 1 ? " adds"
                                 : (task.units.size() == 2 ? " and " : " to ") + last + " add") +
         " up to " + std::to_string(total) + ". Take away the sums that lie mostly there, and " +
         equation_of(board, task) + ". So ";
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
           (std::has_single_bit(digits) ? "that" : "those") + " out at " +
           board_.cells_in_words(beyond);
  }

  void note(const std::vector<Cell>& cells, int clue, const Network::Task* task) {
    Step step = {
        .technique = "rule of 45", .cells = {cells.begin(), cells.end()}, .struck = struck()};
    if (step.struck.empty()) return;
    for (const Cell cell : cells) step.premises.push_back({cell, ~start_[cell]});
    if (clue < 0) {
      step.units = task->units;
      step.text = leftover_in_words(board_, *task);
    } else {
      const Clue& source = board_.geometry().rules()[clue];
      step.technique = info_of(source.rule).noun;
      step.text =
          rules_in_words({source})[0] + " For " + clue_in_words(source, board_.geometry().size()) +
          (task == nullptr ? ", with " + board_.name(cells[0]) + " as " +
                                 board_.digits_in_words(start_[cells[0]], "or") + ", that means "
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

std::vector<Step> find_clue_steps(const Board& board, bool leftovers) {
  if (board.geometry().is_plain()) return {};
  const Network& network = board.geometry().network();
  ClueReader reader(board);
  for (const Network::Task& task : network.tasks) {
    if (leftovers ? !task.units.empty() : task.clue >= 0) reader.read(task);
  }
  for (int cell = 0; !leftovers && cell < board.geometry().cell_count(); ++cell) {
    for (const Network::Tie& tie : network.ties_of[cell]) reader.read(static_cast<Cell>(cell), tie);
  }
  return std::move(reader.steps);
}

}  // namespace evodoku::hints
