#pragma once

#include <cstdint>

#include "ga/ranking.hpp"
#include "ga/setup.hpp"

namespace evodoku::ga {

/// How far a run has come, which decides when it restarts or gives up.
struct Progress {
  std::uint64_t generations_begun = 0;
  /// Finished after generation 0. A restart's random population counts as one.
  std::uint64_t generations = 0;
  std::uint64_t evaluations = 0;
  std::uint64_t restarts = 0;
  /// Whether the latest generation is drawn at random rather than bred.
  bool fresh = true;
  /// The latest that was, and its first individual.
  std::uint64_t started_at = 0;
  Id first_id = 1;
  /// The best since the last restart, and the generation that brought it.
  Fitness record = 0;
  std::uint64_t improved_at = 0;

  std::uint64_t idle_generations() const { return generations - improved_at; }
  bool stalled(const Limits& limits) const {
    return limits.patience > 0 && idle_generations() >= limits.patience;
  }
  bool exhausted(const Limits& limits) const {
    return limits.evaluations > 0 && evaluations >= limits.evaluations;
  }

  bool too_old(const Limits& limits) const {
    return limits.generations > 0 && generations >= limits.generations;
  }

  void begin_generation(const Limits& limits) {
    const bool restart = stalled(limits);
    restarts += restart ? 1 : 0;
    fresh = generations_begun == 0 || restart;
    if (fresh) {
      started_at = generations_begun;
      first_id = evaluations + 1;
    }
    ++generations_begun;
  }

  void end_generation(Fitness best) {
    generations = generations_begun - 1;
    if (!fresh && best <= record) return;
    record = best;
    improved_at = generations;
  }
};

}  // namespace evodoku::ga
