#include "app/lineage.hpp"

namespace evodoku {

void Lineage::follow(const Session& session) {
  if (!session.run().stopped() || traced_ != session.run().shared_space()) *this = {};
}

const Ancestry* Lineage::want(const Session& session) {
  const Run& run = session.run();
  if (!tracer_ && run.stopped() && AncestryTracer::can_trace(run)) {
    traced_ = run.shared_space();
    tracer_.emplace(run, session.timeline().before_birth(run.spec(), run.state().best.first_id));
  }
  return tracer_ && tracer_->ancestry() ? &*tracer_->ancestry() : nullptr;
}

void Lineage::work(const Session& session, FrameBudget& budget) {
  // Listening takes several times as long as breeding.
  while (busy() && budget.take_slice()) tracer_->advance(1 + work_per_slice(session.problem()) / 8);
}

}  // namespace evodoku
