#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/geometry.hpp"
#include "sudoku/network.hpp"

namespace evodoku {

/// Propagation for a variant: it removes the digits that a constraint cannot be kept with, until
/// none is left to remove. It never guesses. A cell that is settled has one digit.
class Narrower {
 public:
  /// Without `leftovers` it leaves out the rule of 45.
  Narrower(SharedGeometry geometry, std::vector<DigitSet> digits, bool leftovers = true);

  const std::vector<DigitSet>& digits() const { return digits_; }
  /// They must be as some settle() left them.
  void restore(std::span<const DigitSet> digits);

  /// Keeps only these digits of the cell. The consequences wait for settle().
  void keep(int cell, DigitSet digits) {
    if ((digits_[cell] & ~digits) != 0) change(cell, digits_[cell] & digits);
  }
  /// For the next settle() to look at a cell that has changed since the last.
  void wake(int cell) { cells_.push(cell); }
  /// Or at everything.
  void wake_all();
  /// Returns false at a contradiction.
  bool settle();

  /// One step alone, for hints.
  void apply(const Network::Task& task);
  void apply(int cell, const Network::Tie& tie);

  /// After a contradiction: the cells of the constraint at which it showed.
  std::span<const Cell> culprits() const;
  /// Constraints and cells looked at so far.
  std::uint64_t effort() const { return effort_; }

 private:
  /// First in, first out, and no item twice.
  class Queue {
   public:
    explicit Queue(std::size_t items);
    bool empty() const { return head_ == tail_; }
    void push(int item) {
      ring_[tail_ & mask_] = item;
      tail_ += 1U - queued_[item];
      queued_[item] = 1;
    }
    int pop() {
      const int item = ring_[head_++ & mask_];
      queued_[item] = 0;
      return item;
    }

   private:
    std::vector<int> ring_;
    std::vector<std::uint16_t> queued_;
    unsigned mask_;
    unsigned head_ = 0;
    unsigned tail_ = 0;
  };

  void change(int cell, DigitSet digits);
  void spread(int cell);
  void narrow_house(std::span<const Cell> cells, DigitSet needed);
  void narrow_choice(const Network::Task& task);
  void require(const Network::Part& part, DigitSet digits);
  // In narrow_sum.cpp.
  struct Reach;
  Reach reach_of(const Network::Part& part) const;
  void narrow_sum(const Network::Task& task);
  void narrow_two(Term one, Term other, int total);
  void narrow_part(const Network::Part& part, const Reach& reach, int least, int most);
  void narrow_combinations(const Network::Part& part, const Reach& reach, int least, int most);

  SharedGeometry geometry_;
  const Network* network_;
  std::vector<DigitSet> digits_;
  Queue cells_;
  /// Houses are cheap, and so go first.
  Queue houses_;
  Queue others_;

  bool failed_ = false;
  /// The task under way or, if it is -1, the two cells.
  int task_ = -1;
  std::array<Cell, 2> pair_{};
  std::vector<DigitSet> scratch_;
  std::uint64_t effort_ = 0;
};

}  // namespace evodoku
