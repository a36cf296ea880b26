#pragma once

#include <cstdint>
#include <optional>

#include "base/rng.hpp"
#include "ga/birth.hpp"
#include "ga/layout.hpp"
#include "ga/local_search.hpp"
#include "ga/mutation.hpp"
#include "ga/population.hpp"
#include "ga/repair.hpp"
#include "ga/selection.hpp"
#include "ga/settings.hpp"
#include "sudoku/puzzle.hpp"

namespace evodoku {

/// Goes up whenever some link's run changes. tests/core/run/golden_test.cpp pins this revision.
constexpr int kEngineRevision = 1;

struct Counters {
  /// Generations finished after generation 0. A restart's random population counts as one.
  std::uint64_t generations = 0;
  /// Individuals created and scored.
  std::uint64_t evaluations = 0;
  std::uint64_t restarts = 0;
  /// Cells fixed by propagation before generation 0.
  int propagated = 0;
  /// Cells assigned while repairing children.
  std::uint64_t assignments = 0;
  /// Cells changed by local search.
  std::uint64_t moves = 0;
};

enum class Stop : std::uint8_t { none, solved, stalled, budget };

/// Whether a run under `from` can go on under `to`, or the first generation would differ.
bool can_continue(const Settings& from, const Settings& to);

/// The genetic algorithm. It can pause after any evaluation or local-search move, and how the work
/// is sliced never changes the result. A copy is a checkpoint.
class Evolution {
 public:
  Evolution(const Puzzle& puzzle, const Settings& settings, std::uint64_t seed);

  /// Works until work() reaches the limit or a generation ends. Returns whether one ended.
  bool advance(std::uint64_t work_limit);

  /// Makes one birth, or finishes the one under way, and notes its stages. The run must not have
  /// stopped.
  BirthRecord record_birth();

  /// Only between generations, and only where can_continue() holds. It may lift a stop.
  void change_settings(const Settings& settings) { settings_ = settings; }

  Stop stop() const;
  bool between_generations() const { return children_due_ == 0; }
  bool is_mid_birth() const { return child_in_cradle_; }
  /// The first generation that has not begun.
  std::uint64_t next_generation() const { return generations_begun_; }
  /// Whether the latest generation was drawn at random rather than bred.
  bool is_fresh() const { return fresh_; }
  std::uint64_t generations_without_progress() const {
    return counters_.generations - improved_at_;
  }

  /// Evaluations, plus moves and assignments at what they cost in time beside one.
  std::uint64_t work() const;
  const Counters& counters() const { return counters_; }
  const Settings& settings() const { return settings_; }
  const Layout& layout() const { return layout_; }
  const Population& population() const { return population_; }

  /// The best individual ever seen, through all restarts; before the first, the fixed cells.
  Grid champion() const { return layout_.to_grid(champion_); }
  int champion_score() const { return champion_score_; }

  /// Hashes the population and the counters.
  std::uint64_t digest() const;

 private:
  /// Takes the child in the cradle one stage further. Returns whether that ended the generation.
  bool step(std::uint64_t work_limit);
  void note(Grid BirthRecord::* stage, GenomeView child);
  void begin_generation();
  void conceive(Genome child);
  void breed(Genome child);
  void begin_improving(Genome child);
  void search(Genome child, std::uint64_t work_limit);
  std::uint64_t improvement_cost() const;
  void admit(GenomeView child);
  void end_generation();

  bool solved() const { return champion_score_ == max_score_; }
  bool stalled() const;
  bool out_of_budget() const;

  Settings settings_;
  Rng rng_;
  Layout layout_;
  int max_score_;
  Population population_;
  Selector selector_;
  Birth birth_;
  BirthRecord* record_ = nullptr;  // Set only inside record_birth().
  Grid stranger_;                  // The second parent under Mate::random.
  // Made when first needed.
  std::optional<Repair> repair_;
  std::optional<LocalSearch> local_search_;
  Counters counters_;

  std::uint64_t generations_begun_ = 0;
  bool fresh_ = true;
  int survivors_ = 0;
  int children_due_ = 0;
  bool child_in_cradle_ = false;
  int moves_left_ = 0;

  int best_since_restart_ = 0;
  std::uint64_t improved_at_ = 0;
  Grid champion_;
  int champion_score_ = 0;
};

}  // namespace evodoku
