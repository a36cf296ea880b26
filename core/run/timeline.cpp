#include "run/timeline.hpp"

#include <algorithm>
#include <utility>

namespace evodoku {
namespace {

std::uint64_t generation_of(const Timeline::Checkpoint& checkpoint) {
  return checkpoint.run.counters().generations;
}

/// An upper bound: the genomes and their ranking, the history, and the local search's tables.
std::size_t bytes_for(const Run& run) {
  const std::size_t genes = run.space().facts().gene_count;
  return run.spec().settings.population *
             (std::size_t{16'000'000} / run.problem().largest_population() + 152) +
         History::kCapacity * sizeof(Sample) + 600 * genes + run.state().birth.log.size() +
         run.spec().edits.size() * sizeof(Edit) + sizeof(Timeline::Checkpoint);
}

}  // namespace

void Timeline::offer(const Run& run, const History& history, double seconds) {
  const auto is_due = [&] {
    return run.work() >= (checkpoints_.empty() ? 0 : checkpoints_.back().run.work()) + spacing_;
  };
  // A copy of a script's loop would have to run again from its start anyway.
  if (!is_due() || run.settings().has_own_loop()) return;
  if (checkpoints_.size() >=
      std::clamp<std::size_t>(kMostBytes / bytes_for(run), 1, kMostCheckpoints)) {
    const std::size_t kept = checkpoints_.size() / 2;
    for (std::size_t i = 0; i < kept; ++i) checkpoints_[i] = std::move(checkpoints_[2 * i + 1]);
    checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(kept),
                       checkpoints_.end());
    spacing_ *= 2;
  }
  if (is_due()) checkpoints_.push_back({run, history, seconds});
}

const Timeline::Checkpoint* Timeline::at_or_before(std::uint64_t generation) const {
  const auto after = std::ranges::upper_bound(checkpoints_, generation, {}, generation_of);
  return after == checkpoints_.begin() ? nullptr : &*std::prev(after);
}

Run Timeline::before_birth(const RunSpec& spec, ga::Id id) const {
  const auto after = std::ranges::lower_bound(
      checkpoints_, id, {}, [](const Checkpoint& each) { return each.run.births(); });
  if (after == checkpoints_.begin()) return Run(spec);
  Run run = std::prev(after)->run;
  run.adopt_edits(spec.edits);
  return run;
}

void Timeline::forget_from(std::uint64_t generation) {
  checkpoints_.erase(std::ranges::lower_bound(checkpoints_, generation, {}, generation_of),
                     checkpoints_.end());
}

std::size_t Timeline::bytes() const {
  return checkpoints_.empty() ? 0 : checkpoints_.size() * bytes_for(checkpoints_.back().run);
}

}  // namespace evodoku
