#include "app/lineage.hpp"

namespace evodoku {

void Lineage::follow(const Session& session) {
  if (session.status() != Status::solved || traced_ != session.run().shared_layout()) *this = {};
}

const Ancestry* Lineage::want(const Session& session) {
  const Run& run = session.run();
  if (!tracer_ && session.status() == Status::solved && AncestryTracer::can_trace(run)) {
    traced_ = run.shared_layout();
    tracer_.emplace(
        run, session.timeline().before_birth(run.spec(), run.evolution().progress().founder));
  }
  return tracer_ && tracer_->ancestry() ? &*tracer_->ancestry() : nullptr;
}

void Lineage::work(const Session& session, FrameBudget& budget) {
  // Listening takes several times as long as breeding.
  while (busy() && budget.take_slice()) tracer_->advance(1 + work_per_slice(session.puzzle()) / 4);
}

}  // namespace evodoku
