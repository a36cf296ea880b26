#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "run/history.hpp"
#include "run/run.hpp"
#include "settings/link.hpp"

namespace evodoku {

/// Another curve, for comparison on the charts. It may be empty.
class Ghost {
 public:
  Ghost() = default;
  /// Of a run that was on screen.
  explicit Ghost(History history) : history_(std::move(history)) {}
  /// Of a run that is made out of sight, to its end.
  explicit Ghost(const Link& baseline)
      : baseline_(baseline.spec), until_(baseline.until.value_or(kNoWorkLimit)) {}

  const History& history() const { return history_; }
  /// Nothing that happens to the run on screen displaces a baseline.
  bool is_baseline() const { return baseline_.has_value(); }
  bool is_of(const Link& link) const { return baseline_ && baseline_->spec() == link.spec; }

  bool wants_work() const {
    return baseline_ && !baseline_->stopped() && baseline_->work() < until_;
  }
  void advance(std::uint64_t work) {
    const std::uint64_t limit = std::min(until_, baseline_->reach(work));
    while (baseline_->advance(limit)) history_.record(*baseline_);
  }

 private:
  History history_;
  std::optional<Run> baseline_;
  std::uint64_t until_ = 0;
};

}  // namespace evodoku
