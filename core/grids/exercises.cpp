#include "grids/exercises.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "solving/propagation.hpp"
#include "solving/scripted.hpp"

namespace evodoku {
namespace {

/// A solution with no pattern that an attempt could lean on.
Grid solved_grid() {
  Grid grid;
  for (const char digit : std::string_view(
           "972135684158642739634798125895263471743951862216487593487319256321576948569824317"))
    grid.push_back(static_cast<Digit>(digit - '0'));
  return grid;
}

SharedLayout exercise_layout() {
  Grid givens = solved_grid();
  for (std::size_t cell = 0; cell < givens.size(); ++cell)
    givens[cell] = cell % 4 == 0 ? givens[cell] : kBlank;
  return std::make_shared<const Layout>(propagate(*Puzzle::make({}, givens), Propagation::none),
                                        Encoding::rows);
}

/// So many cells from each of two places on trade digits.
Grid traded(Grid grid, int one, int other, int count = 1) {
  std::swap_ranges(grid.begin() + one, grid.begin() + one + count, grid.begin() + other);
  return grid;
}

Script on_layout(const Script& script, const Layout& layout) {
  return script.with(
      prelude_of(layout.geometry(), layout.to_grid(layout.fixed()), script.source()));
}

Failure check_fitness(const Script& written) {
  const SharedLayout layout = exercise_layout();
  const Script attempt = on_layout(written, *layout);
  ga::Birth birth(1);
  const auto fitness = [&](const Grid& grid) { return fitness_by(attempt, *layout, grid, birth); };
  const Grid solved = solved_grid();
  const ga::Fitness top = fitness(solved);
  Grid random(solved.size());
  randomise(*layout, random, birth.rng);
  const Grid slip = traded(solved, 0, 1);

  const std::array<std::pair<Grid, std::string_view>, 6> spoilt = {{
      {slip, "a grid with clashes in its first two columns only. Are the columns counted?"},
      {traded(solved, 79, 80),
       "a grid with clashes in its last two columns only. Is every column counted?"},
      {traded(solved, 0, 9),
       "a grid with clashes in two rows only. Are the rows counted? Other encodings need that."},
      {traded(solved, 18, 27, 9),
       "a grid whose rows and columns are right, but whose boxes are not. Are the boxes counted?"},
      {traded(solved, 45, 54, 9),
       "a grid with clashes in its lower boxes only. Are all nine boxes counted?"},
      {Grid(solved.size(), 5), "a grid of nothing but 5s. Sums are not enough."},
  }};
  for (const auto& [grid, words] : spoilt) {
    const ga::Fitness found = fitness(grid);
    if (birth.failure) return birth.failure;
    if (found < top) continue;
    const std::string solution = "A solution gets " + format_number(top);
    if (found > top)
      return Error{solution + ", but a grid with clashes gets " + format_number(found) +
                   ". Higher must be better, so negate a count of faults."};
    return Error{solution + ", but so does " + std::string(words)};
  }
  if (fitness(slip) <= fitness(random))
    return Error{
        "A grid that is one swap from the solution gets no more than a random one, so evolution "
        "has no slope to climb."};
  return birth.failure;
}

Failure check_crossover(const Script& written) {
  constexpr int kChildren = 40;
  const SharedLayout layout = exercise_layout();
  const Script attempt = on_layout(written, *layout);
  ga::Birth birth(1);
  Grid a(layout->gene_count());
  Grid b = a;
  randomise(*layout, a, birth.rng);
  randomise(*layout, b, birth.rng);
  std::set<Grid> children;
  Grid child = a;
  for (int i = 0; i < kChildren && !birth.failure; ++i) {
    crossover_by(attempt, layout)(a, b, child, birth);
    children.insert(child);
  }
  crossover_by(attempt, layout)(a, a, child, birth);
  if (birth.failure) return birth.failure;
  if (child != a)
    return Error{
        "Two equal parents had a child unlike them. That is a mutation: a crossover only mixes."};
  children.erase(a);
  children.erase(b);
  if (children.empty())
    return Error{"Every child is a copy of one parent. Take some rows from a and some from b."};
  if (children.size() < 3)
    return Error{
        "The same parents have hardly any different children. Let random decide which rows come "
        "from which."};
  return std::nullopt;
}

constexpr std::array<Exercise, 2> kExercises = {{
    {Part::fitness,
     R"(def fitness(grid):
    total = 0
    for row in grid:
        total += len(set(row))
    # Do the same for the 9 columns.
    # Column c is [row[c] for row in grid].

    # And for the 9 boxes of 3 by 3.

    return total
)",
     R"(def fitness(grid):
    total = 0
    for row in grid:
        total += len(set(row))
    for c in range(9):
        total += len({row[c] for row in grid})
    for r in (0, 3, 6):
        for c in (0, 3, 6):
            box = set()
            for row in grid[r:r + 3]:
                box.update(row[c:c + 3])
            total += len(box)
    return total
)",
     check_fitness},
    {Part::crossover,
     R"(import random

def crossover(a, b, free):
    child = []
    for r in range(9):
        # Take row r from a or b.
        # To toss a coin:
        # random.random() < 0.5
        child.append(a[r])
    return child
)",
     R"(import random

def crossover(a, b, free):
    child = []
    for r in range(9):
        if random.random() < 0.5:
            child.append(a[r])
        else:
            child.append(b[r])
    return child
)",
     check_crossover},
}};

}  // namespace

std::span<const Exercise> sudoku_exercises() { return kExercises; }

}  // namespace evodoku
