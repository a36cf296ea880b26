#include "sudoku/network.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "sudoku/geometry.hpp"

namespace evodoku {
namespace {

using Task = Network::Task;

bool sees_all(const Geometry& geometry, int cell, const std::vector<Cell>& cells) {
  return std::ranges::all_of(cells, [&](Cell other) { return geometry.sees(cell, other); });
}

/// Takes the largest part that it can find from the terms.
Network::Part take_part(const Geometry& geometry, std::vector<Term>& terms) {
  Network::Part best;
  for (const Term& first : std::span(terms).first(std::min<std::size_t>(terms.size(), kMaxSize))) {
    Network::Part part = {{first.cell}, first.weight};
    for (const auto [cell, weight] : terms) {
      if (weight == part.weight && sees_all(geometry, cell, part.cells)) part.cells.push_back(cell);
    }
    if (part.cells.size() > best.cells.size()) best = std::move(part);
  }
  std::erase_if(terms,
                [&](const Term& term) { return std::ranges::count(best.cells, term.cell) > 0; });
  for (const Cell peer : geometry.peers(best.cells[0])) {
    if (sees_all(geometry, peer, best.cells)) best.onlookers.push_back(peer);
  }
  return best;
}

Task sum_task(const Geometry& geometry, Constraints::Sum sum) {
  Task task = {.kind = Task::Kind::sum, .clue = sum.clue, .total = sum.total};
  for (const Term& term : sum.terms) task.cells.push_back(term.cell);
  while (!sum.terms.empty()) task.parts.push_back(take_part(geometry, sum.terms));
  return task;
}

Task choice_task(const Geometry& geometry, const Constraints::Choice& choice) {
  Task task = {.kind = Task::Kind::choice,
               .clue = choice.clue,
               .cells = choice.cells,
               .cases = &choice.cases};
  std::vector<Term> terms;
  terms.reserve(choice.cells.size());
  for (const Cell cell : choice.cells) terms.push_back({cell});
  if (Network::Part part = take_part(geometry, terms); part.cells == choice.cells)
    task.parts.push_back(std::move(part));
  return task;
}

/// The rule of 45: what is left of the units' total when the sums that lie mostly within them are
/// taken away. Nothing unless few cells are.
std::optional<Constraints::Sum> leftover(const Geometry& geometry, const std::vector<int>& units,
                                         std::vector<int>& taken) {
  const int size = geometry.size();
  std::vector<int> weights(geometry.cell_count());
  Constraints::Sum left = {-1, {}, static_cast<int>(units.size()) * size * (size + 1) / 2};
  for (const int unit : units) {
    for (const Cell cell : geometry.unit(unit)) ++weights[cell];
  }

  for (const Constraints::Sum& sum : geometry.constraints().sums) {
    int gain = 0;
    for (const auto [cell, weight] : sum.terms)
      gain += std::abs(weights[cell]) - std::abs(weights[cell] - weight);
    if (gain <= 0) continue;
    taken.push_back(sum.total);
    left.total -= sum.total;
    for (const auto [cell, weight] : sum.terms) weights[cell] -= weight;
  }
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (weights[cell] != 0) left.terms.push_back({static_cast<Cell>(cell), weights[cell]});
  }
  return !taken.empty() && std::ssize(left.terms) <= size ? std::optional(left) : std::nullopt;
}

/// Each unit, each run of rows or of columns, and each two boxes that touch.
std::vector<std::vector<int>> areas_of(const Geometry& geometry) {
  const int size = geometry.size();
  std::vector<std::vector<int>> areas;
  for (int length = 1; length <= size; ++length) {
    for (int first = 0; first < (length == 1 ? 3 : 2) * size; ++first) {
      if (first % size + length > size) continue;
      areas.emplace_back();
      for (int i = 0; i < length; ++i) areas.back().push_back(first + i);
    }
  }
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    for (const int other : {cell % size > 0 ? cell - 1 : cell, cell >= size ? cell - size : cell}) {
      const int a = geometry.units_of(cell)[2];
      const int b = geometry.units_of(other)[2];
      const std::vector<int> area = {std::min(a, b), std::max(a, b)};
      if (a != b && std::ranges::count(areas, area) == 0) areas.push_back(area);
    }
  }
  return areas;
}

void add_leftovers(const Geometry& geometry, std::vector<Task>& tasks) {
  for (const std::vector<int>& units : areas_of(geometry)) {
    std::vector<int> taken;
    const std::optional<Constraints::Sum> sum = leftover(geometry, units, taken);
    if (!sum || (sum->terms.empty() && sum->total == 0)) continue;
    Task task = sum_task(geometry, *sum);
    task.units = units;
    task.taken = std::move(taken);
    const auto is_same = [&](const Task& other) {
      return other.kind == task.kind && other.cells == task.cells;
    };
    if (std::ranges::none_of(tasks, is_same)) tasks.push_back(std::move(task));
  }
}

}  // namespace

Network::Network(const Geometry& geometry, bool leftovers)
    : tasks_of(geometry.cell_count()), ties_of(geometry.cell_count()) {
  const Constraints& constraints = geometry.constraints();
  for (int unit = 0; unit < geometry.unit_count(); ++unit)
    tasks.push_back({.cells = {geometry.unit(unit).begin(), geometry.unit(unit).end()}});
  for (const auto& group : constraints.groups) {
    if (std::ssize(group.cells) == geometry.size())
      tasks.push_back({.clue = group.clue, .cells = group.cells});
  }
  for (const auto& sum : constraints.sums) tasks.push_back(sum_task(geometry, sum));
  for (const auto& choice : constraints.choices) tasks.push_back(choice_task(geometry, choice));
  if (leftovers && !constraints.sums.empty()) add_leftovers(geometry, tasks);
  for (int task = 0; task < std::ssize(tasks); ++task) {
    for (const Cell cell : tasks[task].cells) tasks_of[cell].push_back(task);
  }

  for (const auto& [clue, cells, relation] : constraints.pairs) {
    for (const int side : {0, 1}) {
      Tie tie = {cells[1 - side], clue, constraints.relations[relation + side]};
      for (int digit = 1; digit <= geometry.size() && geometry.sees(cells[0], cells[1]); ++digit)
        tie.relation[digit - 1] &= ~only(digit);
      ties_of[cells[side]].push_back(tie);
    }
  }
}

}  // namespace evodoku
