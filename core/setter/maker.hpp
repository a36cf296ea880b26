#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "exact/generator.hpp"
#include "run/run.hpp"
#include "setter/order.hpp"

namespace evodoku::setter {

/// The generator digs out a plain puzzle of a grade. Anything more is bred.
using Request = std::variant<Recipe, Order>;

/// The puzzle that a run has bred, once that is confirmed.
std::optional<Generated> bred_by(const Run& run);

/// Makes one puzzle, a little at a time.
class Maker {
 public:
  /// An order may spend this share of its usual budget.
  static Result<Maker> make(const Request& request, std::uint64_t seed, int percent = 100);

  /// About a millisecond of work.
  void step();
  bool finished() const { return result_ || (run_ && run_->stopped()); }
  /// From 0 to 1. For an order, it is the share of the budget.
  double progress() const;
  /// Nothing if it has stalled.
  const std::optional<Generated>& result() const { return result_; }
  /// Of an order.
  const std::optional<Run>& run() const { return run_; }

 private:
  std::optional<Generator> generator_;
  std::optional<Run> run_;
  std::optional<Generated> result_;
};

/// For an order that is refused or has stalled: tries ever further ones, each briefly.
class Nearest {
 public:
  Nearest(const Order& order, std::uint64_t seed);

  void step();
  bool finished() const { return !maker_ || maker_->result(); }
  /// The run that worked, if one has.
  const Run* found() const { return maker_ && maker_->result() ? &*maker_->run() : nullptr; }
  /// What that changed: "With 2 more givens it works."
  std::string change_in_words() const;

 private:
  void try_next();

  Order order_;
  std::uint64_t seed_;
  /// Last first.
  std::vector<Order> untried_;
  std::optional<Maker> maker_;
};

}  // namespace evodoku::setter
