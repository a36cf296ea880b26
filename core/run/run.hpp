#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "settings/spec.hpp"

namespace evodoku {

/// An engine that follows a RunSpec, making its edits as their generations come.
class Run {
 public:
  explicit Run(RunSpec spec);

  /// Works until the work reaches the limit, `last` is born or a generation ends. Returns whether
  /// one ended.
  bool advance(std::uint64_t work_limit, ga::Id last = kNoWorkLimit,
               ga::Observer* observer = nullptr);
  /// Works until the work reaches the limit or the run stops.
  void run_to(std::uint64_t work_limit);
  void end_as(const RunEnding& ending);

  /// See Engine::prepare().
  bool prepare(std::uint64_t work_limit) { return engine_->prepare(work_limit); }

  bool runs_python() const;
  /// The limit for a slice that takes as long as this much work does without a script.
  std::uint64_t reach(std::uint64_t effort) const;

  /// Stamps the change with the next generation, and forgets edits planned for later ones.
  /// The run must have begun, and check_edit() must pass.
  void edit(const Assignment& change);
  /// The new list may differ only in edits that have not been made yet.
  void adopt_edits(std::vector<Edit> edits);
  /// Makes one birth. Returns whether that ended a generation.
  bool give_birth(ga::Observer* observer = nullptr) {
    return advance(kNoWorkLimit, births() + 1, observer);
  }
  /// The settings of the generation under way. A script's loop has one pool, as large as it
  /// reports.
  const Settings& settings() const { return loop_settings_ ? *loop_settings_ : settings_; }
  /// The settings of the next generation.
  Settings upcoming_settings() const;

  /// The others are still to come.
  std::size_t edits_made() const { return edits_made_; }

  const RunSpec& spec() const { return spec_; }
  const Problem& problem() const { return *spec_.problem; }
  const Engine& engine() const { return *engine_; }
  const ga::State& state() const { return engine_->state(); }
  const ga::Ranking& population() const { return engine_->population(); }
  /// A run shares it with its copies, and with no other.
  const std::shared_ptr<const Space>& shared_space() const { return space_; }
  const Space& space() const { return *space_; }

  /// By rank, or kBestEver, which is empty before the first birth.
  Genes genes(int rank) const { return engine_->genes(rank); }
  /// Of the best ever, whatever the fitness is. 0 before the first birth.
  double objective() const { return births() == 0 ? 0 : engine_->objective(kBestEver); }
  /// A fitness as people are shown it, which for a length is the length.
  double shown(ga::Fitness fitness) const { return space_->facts().fitness.oriented(fitness); }
  /// "fitness 241", "length 7,542".
  std::string fitness_in_words(ga::Fitness fitness) const;
  /// Of one that is alive, or the best ever: "16 clashes", "length 7,542".
  std::string standing(int rank) const;
  /// Whether it has ended on what the independent check calls a solution.
  bool solved() const { return solved_; }

  /// What the script has printed lately.
  std::string output() const { return std::string(spec_.script.output()) + state().birth.log; }

  /// Sentences on what the run shows about its script, which its writer may not have noticed.
  std::string advice() const;
  Counters counters() const { return engine_->counters(); }
  ga::Id births() const { return state().progress.evaluations; }
  std::uint64_t work() const { return engine_->work(); }
  std::uint64_t digest() const { return engine_->digest(); }
  /// The first generation that has not begun.
  std::uint64_t next_generation() const { return state().progress.generations_begun; }
  bool begun() const { return next_generation() > 0; }
  bool stopped() const { return state().stop() != ga::Stop::none; }

 private:
  /// A copy has a clone.
  struct OwnEngine : std::unique_ptr<Engine> {
    explicit OwnEngine(std::unique_ptr<Engine> engine) : unique_ptr(std::move(engine)) {}
    OwnEngine(const OwnEngine& other) : unique_ptr(other->clone()) {}
    OwnEngine(OwnEngine&&) = default;
    OwnEngine& operator=(const OwnEngine& other) { return *this = OwnEngine(other); }
    OwnEngine& operator=(OwnEngine&&) = default;
    ~OwnEngine() = default;
  };

  void end_generation();
  void make_due_edits();

  RunSpec spec_;
  Settings settings_;
  std::optional<Settings> loop_settings_;
  OwnEngine engine_;
  std::shared_ptr<const Space> space_;
  bool solved_ = false;
  /// Of the best in generation 0, where the fitness is a script's: that, and the objective.
  std::optional<std::pair<ga::Fitness, double>> first_best_;
  std::size_t edits_made_ = 0;
};

}  // namespace evodoku
