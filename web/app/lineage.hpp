#pragma once

#include <memory>
#include <optional>

#include "app/pacer.hpp"
#include "inspect/ancestry_tracer.hpp"
#include "session/session.hpp"

namespace evodoku {

/// The ancestry of the best that an ended run found, traced once something wants to show it.
class Lineage {
 public:
  /// Call when the session may have changed.
  void follow(const Session& session);
  /// Null until the run has ended and is traced.
  const Ancestry* want(const Session& session);
  bool busy() const { return tracer_ && !tracer_->ancestry(); }
  void work(const Session& session, FrameBudget& budget);
  float progress() const { return tracer_ ? tracer_->progress() : 0; }

  /// The branch that the user is looking at.
  std::optional<int> chosen;

 private:
  /// Only one run has it.
  std::shared_ptr<const Space> traced_;
  std::optional<AncestryTracer> tracer_;
};

}  // namespace evodoku
