#include "sudoku/narrower.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace evodoku {

Narrower::Queue::Queue(std::size_t items)
    : ring_(std::bit_ceil(items + 1)),
      queued_(items),
      mask_(static_cast<unsigned>(ring_.size()) - 1) {}

Narrower::Narrower(SharedGeometry geometry, std::vector<DigitSet> digits, bool leftovers)
    : geometry_(std::move(geometry)),
      network_(&geometry_->network(leftovers)),
      digits_(std::move(digits)),
      cells_(digits_.size()),
      houses_(network_->tasks.size()),
      others_(network_->tasks.size()) {}

void Narrower::restore(std::span<const DigitSet> digits) {
  std::ranges::copy(digits, digits_.begin());
  failed_ = false;
  for (Queue* queue : {&cells_, &houses_, &others_}) {
    while (!queue->empty()) queue->pop();
  }
}

void Narrower::wake_all() {
  for (int cell = 0; cell < std::ssize(digits_); ++cell) change(cell, digits_[cell]);
  // Some have no cell, and only a total that is wrong.
  for (int task = 0; task < std::ssize(network_->tasks); ++task) {
    if (network_->tasks[task].cells.empty()) others_.push(task);
  }
}

void Narrower::change(int cell, DigitSet digits) {
  if (digits != 0) {
    digits_[cell] = digits;
    cells_.push(cell);
  } else if (!std::exchange(failed_, true)) {
    pair_[1] = static_cast<Cell>(cell);
  }
}

bool Narrower::settle() {
  while (!failed_) {
    ++effort_;
    if (!cells_.empty()) {
      task_ = -1;
      spread(cells_.pop());
    } else if (houses_.empty() && others_.empty()) {
      return true;
    } else {
      task_ = (houses_.empty() ? others_ : houses_).pop();
      apply(network_->tasks[task_]);
    }
  }
  return false;
}

std::span<const Cell> Narrower::culprits() const {
  return task_ >= 0 ? std::span<const Cell>(network_->tasks[task_].cells) : pair_;
}

void Narrower::spread(int cell) {
  pair_[0] = static_cast<Cell>(cell);
  if (const DigitSet digit = digits_[cell]; std::has_single_bit(digit)) {
    for (const Cell peer : geometry_->peers(cell)) keep(peer, ~digit);
  }
  for (const Network::Tie& tie : network_->ties_of[cell]) apply(cell, tie);
  for (const int task : network_->tasks_of[cell])
    (task < geometry_->unit_count() ? houses_ : others_).push(task);
}

void Narrower::apply(int cell, const Network::Tie& tie) {
  DigitSet possible = 0;
  for (DigitSet rest = digits_[cell]; rest != 0; rest &= rest - 1)
    possible |= tie.relation[std::countr_zero(rest)];
  keep(tie.other, possible);
}

void Narrower::apply(const Network::Task& task) {
  switch (task.kind) {
    case Network::Task::Kind::house: return narrow_house(task.cells, all_digits(geometry_->size()));
    case Network::Task::Kind::choice: return narrow_choice(task);
    case Network::Task::Kind::sum: return narrow_sum(task);
  }
}

/// Hidden singles, among cells that must hold all of these digits.
void Narrower::narrow_house(std::span<const Cell> cells, DigitSet needed) {
  DigitSet once = 0;
  DigitSet twice = 0;
  DigitSet settled = 0;
  for (const Cell cell : cells) {
    const DigitSet digits = digits_[cell];
    twice |= once & digits;
    once |= digits;
    settled |= (digits & (digits - 1)) == 0 ? digits : 0;
  }
  failed_ |= (needed & ~once) != 0;
  const DigitSet singles = needed & ~twice & ~settled;
  if (singles == 0) return;
  for (const Cell cell : cells) {
    const DigitSet mine = digits_[cell] & singles;
    if (mine != 0) keep(cell, std::has_single_bit(mine) ? mine : 0);
  }
}

void Narrower::require(const Network::Part& part, DigitSet digits) {
  if (digits == 0) return;
  narrow_house(part.cells, digits);
  for (const Cell cell : part.onlookers) keep(cell, ~digits);
}

void Narrower::narrow_choice(const Network::Task& task) {
  const std::size_t width = task.cells.size();
  scratch_.assign(2 * width, 0);
  DigitSet* const now = scratch_.data();
  DigitSet* const possible = now + width;
  for (std::size_t i = 0; i < width; ++i) now[i] = digits_[task.cells[i]];
  const bool differ = !task.parts.empty();
  DigitSet needed = all_digits(geometry_->size());
  for (std::size_t first = 0; first < task.cases->size(); first += width) {
    const DigitSet* const sets = &(*task.cases)[first];
    DigitSet all = 0;
    std::size_t fitting = 0;
    for (; fitting < width && (now[fitting] & sets[fitting]) != 0; ++fitting)
      all |= now[fitting] & sets[fitting];
    if (fitting < width || (differ && std::cmp_less(std::popcount(all), width))) continue;
    needed &= std::cmp_equal(std::popcount(all), width) ? all : 0;
    for (std::size_t i = 0; i < width; ++i) possible[i] |= sets[i];
  }
  effort_ += task.cases->size() / 64;
  for (std::size_t i = 0; i < width; ++i) keep(task.cells[i], possible[i]);
  if (differ && !failed_) require(task.parts[0], needed);
}

}  // namespace evodoku
