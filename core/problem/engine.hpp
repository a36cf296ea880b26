#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "base/result.hpp"
#include "ga/state.hpp"
#include "problem/settings.hpp"
#include "problem/space.hpp"

namespace evodoku {

constexpr std::uint64_t kNoWorkLimit = std::numeric_limits<std::uint64_t>::max();

struct Counters {
  /// Generations finished after generation 0. A restart's random population counts as one.
  std::uint64_t generations = 0;
  /// Individuals created and evaluated.
  std::uint64_t evaluations = 0;
  std::uint64_t restarts = 0;
  /// Genes fixed by logic before generation 0, and those that it left to evolve.
  int propagated = 0;
  int free = 0;
  /// Genes set while repairing children.
  std::uint64_t assignments = 0;
  /// Of local search.
  std::uint64_t moves = 0;
};

/// All that can be seen of a solved run of one individual that never restarted.
struct RunEnding {
  Genes solution;
  std::uint64_t generations = 0;
  std::uint64_t moves = 0;
  std::uint64_t random_state = 0;
};

/// All that one evaluation tells.
struct Assessment {
  ga::Fitness fitness = 0;
  double objective = 0;
  Flaws flaws{};
  bool feasible = true;
  bool solves = false;
};

// In place of a rank: the child under way, the latest random mate, and ga::State::best.
constexpr int kChild = -2;
constexpr int kRandomMate = -3;
constexpr int kBestEver = -4;

/// A GA at work on one problem, with the type of its genes erased. It can pause after any
/// evaluation or move, and how the work is sliced never changes the result. A clone is a
/// checkpoint. EngineOf runs ga/, and LoopEngine a script's own loop.
class Engine {
 public:
  virtual ~Engine() = default;
  virtual std::unique_ptr<Engine> clone() const = 0;

  /// Works until work() reaches the limit, `last` is born or a generation ends. Returns whether one
  /// ended.
  virtual bool advance(std::uint64_t work_limit, ga::Id last, ga::Observer* observer) = 0;
  /// A script's loop may go on for long between two evaluations. This lets it do so for a moment,
  /// and returns whether advance() to that limit would have no more to wait for.
  virtual bool prepare(std::uint64_t /*work_limit*/) { return true; }
  /// Only between generations, and only where can_continue() holds.
  virtual void change_settings(const Settings& settings) = 0;
  /// In place of the whole run.
  virtual void end_as(const RunEnding& ending) = 0;

  virtual const ga::State& state() const = 0;
  virtual const ga::Ranking& population() const = 0;
  /// It shares this with its clones, and with no other.
  virtual std::shared_ptr<const Space> space() const = 0;
  virtual Counters counters() const = 0;
  /// Evaluations, plus moves and assignments at what they cost in time beside one.
  virtual std::uint64_t work() const = 0;
  /// Hashes the population and the counters.
  virtual std::uint64_t digest() const = 0;

  virtual Genes genes(int rank) const = 0;
  /// Of one that is alive, or the best ever.
  virtual double objective(int rank) const = 0;
  virtual Flaws flaws(int rank) const = 0;
  /// From 0, when all are alike, up to 1. It is measured on a sample.
  virtual float diversity() const = 0;

  virtual Assessment assess(GenesView genes, ga::Context& context) const = 0;

  // These draw from a generator of their own, so the run is not disturbed.

  virtual ga::Fitness fitness_of(GenesView genes) const = 0;
  /// By the crossover and the mutation of these settings. A slow script gets fewer.
  virtual Result<std::vector<Genes>> children_of(GenesView a, GenesView b, const Settings& settings,
                                                 int count) const = 0;

 protected:
  Engine() = default;
  Engine(const Engine&) = default;
  Engine& operator=(const Engine&) = default;
};

}  // namespace evodoku
