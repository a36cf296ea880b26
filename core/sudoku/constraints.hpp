#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "sudoku/digits.hpp"
#include "sudoku/rules.hpp"

// The four primitives of which every rule is made. Fitness and propagation know only these.

namespace evodoku {

class Geometry;

struct Term {
  Cell cell = 0;
  int weight = 1;
};

/// Each names the clue that it comes from, by its index.
struct Constraints {
  /// Cells that all differ.
  struct Group {
    int clue = 0;
    std::vector<Cell> cells;
    /// It follows from the clue's other constraints, so a repeat is no further clash.
    bool implied = false;
  };
  /// Two cells in a relation.
  struct Pair {
    int clue = 0;
    std::array<Cell, 2> cells{};
    int relation = 0;
  };
  struct Sum {
    int clue = 0;
    /// No cell occurs twice.
    std::vector<Term> terms;
    int total = 0;
  };
  /// One of several cases holds. A case is a set of digits for each cell.
  struct Choice {
    int clue = 0;
    std::vector<Cell> cells;
    std::vector<DigitSet> cases;
  };
  /// By the first cell's digit less one, the digits that the second may hold.
  using Relation = std::array<DigitSet, kMaxSize>;

  std::vector<Group> groups;
  std::vector<Pair> pairs;
  std::vector<Sum> sums;
  std::vector<Choice> choices;
  /// Each even one is followed by its converse.
  std::vector<Relation> relations;
};

/// What a rule builds its constraints with.
class Builder {
 public:
  using Test = std::function<bool(int, int)>;

  /// The geometry needs only its units and its rules.
  static Constraints constraints_of(const Geometry& geometry);

  int size() const;
  std::span<const Cell> box(int index) const;
  bool share_a_unit(Cell a, Cell b) const;
  /// Each pair of cells that are so far apart in some direction, once.
  std::vector<std::array<Cell, 2>> pairs_apart(int short_way, int long_way) const;

  void differ(std::vector<Cell> cells) { made_.groups.push_back({clue_, std::move(cells)}); }
  void differ_anyway(std::vector<Cell> cells) {
    made_.groups.push_back({clue_, std::move(cells), true});
  }
  int relation(const Test& test);
  void relate(Cell a, Cell b, int relation) { made_.pairs.push_back({clue_, {a, b}, relation}); }
  void add_up(const std::vector<Term>& terms, int total);
  void choose(std::vector<Cell> cells, std::vector<DigitSet> cases) {
    made_.choices.push_back({clue_, std::move(cells), std::move(cases)});
  }

 private:
  explicit Builder(const Geometry& geometry) : geometry_(&geometry) {}

  const Geometry* geometry_;
  Constraints made_;
  int clue_ = 0;
};

/// In a full grid: one for each repeat in a group, each step by which a sum is off, and each other
/// constraint that is broken.
int count_faults(const Constraints& constraints, GridView grid);

struct Fault {
  int clue = 0;
  /// Those of the constraint's cells that hold a digit and take part.
  std::vector<Cell> cells;
  int count = 1;
};

/// The same one by one. The grid may have blanks, and then only what is broken already counts.
std::vector<Fault> find_faults(const Constraints& constraints, GridView grid);

}  // namespace evodoku
