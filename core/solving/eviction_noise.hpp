#pragma once

#include <algorithm>
#include <cstdint>

namespace evodoku {

/// The chance of each move that evicts two. Above a sharp threshold, gaps breed faster than they
/// close, and far below it they stop wandering. The threshold falls with the square of the options
/// that a cell has, so that sets the level. It starts near the threshold, which suits an easy
/// puzzle, and cools to what suits a hard one. Too many or too few gaps correct it.
class EvictionNoise {
 public:
  static constexpr int kBits = 24;

  EvictionNoise(std::uint64_t cells, std::uint64_t options)
      : cells_(cells), scale_((cells * cells << kBits) / (options * options)) {
    set_level();
  }

  /// Out of 2^kBits.
  std::uint64_t level() const { return level_; }
  int moves_until_review() const { return moves_left_; }

  void note_moves(int moves, std::uint64_t gaps) {
    moves_left_ -= moves;
    if (moves_left_ > 0) return;
    ++reviews_;
    if (2 * gaps * gaps > cells_) {
      correction_ = std::max(kOne / 4, correction_ - correction_ / 512);
    } else if (64 * gaps * gaps < cells_) {
      correction_ = std::min(kOne * 2, correction_ + correction_ / 512);
    } else {
      correction_ = (511 * correction_ + kOne) / 512;
    }
    set_level();
  }

 private:
  static constexpr std::uint64_t kOne = 1 << 20;
  /// In hundredths of the scale.
  static constexpr std::uint64_t kCold = 70;
  static constexpr std::uint64_t kHot = 105;
  static constexpr std::uint64_t kReviewsToHalfWay = 250;

  void set_level() {
    const std::uint64_t warmth =
        scale_ * (kHot - kCold) * kReviewsToHalfWay / (kReviewsToHalfWay + reviews_);
    level_ = (scale_ * kCold + warmth) / 100 * correction_ / kOne;
    moves_left_ = static_cast<int>(4 * cells_);
  }

  std::uint64_t cells_;
  std::uint64_t scale_;
  std::uint64_t correction_ = kOne;
  std::uint64_t reviews_ = 0;
  std::uint64_t level_ = 0;
  int moves_left_ = 0;
};

}  // namespace evodoku
