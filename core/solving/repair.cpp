#include "solving/repair.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace evodoku {
namespace {

constexpr int kRestingBlame = 16;
constexpr int kPassesPerFade = 100;  // Which keeps blame under 256.

constexpr std::uint32_t bit(int index) { return 1U << index; }
constexpr bool at_most_one(std::uint32_t set) { return (set & (set - 1)) == 0; }

constexpr auto kInverseSquare = [] {
  std::array<int, kMaxSize + 1> table = {4096};
  for (int count = 1; count <= kMaxSize; ++count) table[count] = 4096 / (count * count);
  return table;
}();

}  // namespace

Repair::Repair(const Layout& layout)
    : first_cell_need_(layout.geometry().unit_count() * kStride),
      cell_at_(first_cell_need_),
      seats_(layout.gene_count()),
      initial_options_(first_cell_need_ + layout.gene_count()),
      options_(initial_options_.size()),
      // Each of the four needs a cell stands for can be urgent twice: at one option and at none.
      urgent_(8 * layout.gene_count() + 1),
      free_cells_(layout.free_genes().begin(), layout.free_genes().end()),
      open_(free_cells_),
      blame_(layout.gene_count(), kRestingBlame) {
  const Geometry& geometry = layout.geometry();
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    const int kind = static_cast<int>(geometry.kind_of(unit));
    for (int position = 0; position < geometry.size(); ++position) {
      const Cell cell = geometry.unit(unit)[position];
      cell_at_[unit * kStride + position] = cell;
      seats_[cell][kind] = {unit * kStride, ~bit(position)};
    }
  }
  for (const Cell cell : free_cells_) {
    initial_options_[first_cell_need_ + cell] = layout.candidates(cell).narrow();
    for (DigitSet digits = layout.candidates(cell).narrow(); digits != 0; digits &= digits - 1) {
      for (const Seat& seat : seats_[cell])
        initial_options_[seat.first_need + std::countr_zero(digits)] |= ~seat.other_positions;
    }
  }
}

int Repair::run(Genome grid, int first, Rng& rng) {
  if (++passes_ == kPassesPerFade) {
    passes_ = 0;
    for (int& blame : blame_) blame = (blame + kRestingBlame) / 2;
  }
  std::ranges::copy(initial_options_, options_.begin());
  std::ranges::copy(free_cells_, open_.begin());
  open_count_ = static_cast<int>(open_.size());
  assignments_ = 0;

  for (int cell = first; open_count_ > 0; cell = most_constrained_cell(rng)) {
    const DigitSet possible = options_[first_cell_need_ + cell];
    const Digit digit =
        (possible & only(grid[cell])) != 0 ? grid[cell] : random_candidate(possible, rng);
    if (!assign_and_propagate(grid, cell, digit - 1)) {
      blame_latest_cells();
      break;
    }
  }
  return assignments_;
}

/// Digits count from 0 in here.
bool Repair::assign_and_propagate(Genome grid, int cell, int digit) {
  // Locals, because writing a byte of the grid would make the compiler load members again.
  std::uint32_t* const options = options_.data();
  std::uint32_t* const cell_options = options + first_cell_need_;
  const Cell* const cell_at = cell_at_.data();
  const std::array<Seat, 3>* const seats_of = seats_.data();
  const int first_cell_need = first_cell_need_;
  std::uint16_t* head = urgent_.data();
  std::uint16_t* tail = head;

  const auto strike = [&](int need, std::uint32_t keep) {
    const std::uint32_t left = options[need] &= keep;
    *tail = static_cast<std::uint16_t>(need);
    tail += at_most_one(left) ? 1 : 0;  // Always writing is cheaper than a branch.
  };

  for (;;) {
    ++assignments_;
    grid[cell] = static_cast<Digit>(digit + 1);
    const std::array<Seat, 3> seats = seats_of[cell];
    DigitSet other_digits = cell_options[cell] & ~bit(digit);
    cell_options[cell] = kMet;
    for (const Seat& seat : seats)
      options[seat.first_need + digit] =
          (options[seat.first_need + digit] & seat.other_positions) | kMet;

    // The cell is no longer a place for other digits...
    for (; other_digits != 0; other_digits &= other_digits - 1) {
      for (const Seat& seat : seats)
        strike(seat.first_need + std::countr_zero(other_digits), seat.other_positions);
    }
    // ...and the digit is no longer a candidate of the cell's peers.
    for (const Seat& seat : seats) {
      for (std::uint32_t places = options[seat.first_need + digit] & ~kMet; places != 0;
           places &= places - 1) {
        const int peer = cell_at[seat.first_need + std::countr_zero(places)];
        strike(first_cell_need + peer, ~bit(digit));
        for (const Seat& peer_seat : seats_of[peer])
          strike(peer_seat.first_need + digit, peer_seat.other_positions);
      }
    }

    while (head != tail && (options[*head] & kMet) != 0) ++head;
    if (head == tail) return true;
    const int need = *head++;
    if (options[need] == 0) return false;
    const int option = std::countr_zero(options[need]);
    const bool naked = need >= first_cell_need;
    cell = naked ? need - first_cell_need : cell_at[need / kStride * kStride + option];
    digit = naked ? option : need % kStride;
  }
}

/// Drops the assigned cells from the open list. Of the rest, returns the one with the highest
/// (blame + noise) / candidates squared.
int Repair::most_constrained_cell(Rng& rng) {
  Noise noise(rng);
  int kept = 0;
  int best = 0;
  for (const Cell cell : std::span(open_).first(open_count_)) {
    const DigitSet digits = options_[first_cell_need_ + cell];
    const int is_open = digits != kMet ? 1 : 0;
    open_[kept] = cell;
    kept += is_open;
    const int priority = (blame_[cell] + noise.next(4)) * kInverseSquare[std::popcount(digits)];
    best = std::max(best, (priority << 10 | cell) & -is_open);
  }
  open_count_ = kept;
  return best & 1023;
}

/// The cells assigned since the last free choice led to a dead end, so later passes turn to them
/// sooner.
void Repair::blame_latest_cells() {
  for (const Cell cell : std::span(open_).first(open_count_))
    blame_[cell] += options_[first_cell_need_ + cell] == kMet ? 1 : 0;
}

}  // namespace evodoku
