#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "run/driver.hpp"
#include "settings/spec.hpp"

namespace evodoku {

/// An evolution that follows a RunSpec, making its edits as their generations come.
class Run {
 public:
  explicit Run(RunSpec spec);

  /// Works until the work reaches the limit, `last` is born or a generation ends. Returns whether
  /// one ended.
  bool advance(std::uint64_t work_limit, ga::Id last = kNoWorkLimit,
               ga::Observer* observer = nullptr);
  /// Works until the work reaches the limit or the run stops.
  void run_to(std::uint64_t work_limit);
  void end_as(const RunEnding& ending) { driver_.end_as(ending); }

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
  /// The settings of the generation under way.
  const Settings& settings() const { return settings_; }
  /// The settings of the next generation.
  Settings upcoming_settings() const;

  /// The others are still to come.
  std::size_t edits_made() const { return edits_made_; }

  const RunSpec& spec() const { return spec_; }
  const Evolution& evolution() const { return driver_.evolution(); }
  /// A run shares it with its copies, and with no other.
  const SharedLayout& shared_layout() const { return evolution().problem().layout(); }
  const Layout& layout() const { return *shared_layout(); }
  const Population& population() const { return evolution().population(); }
  /// The best grid through all restarts; before the first, the fixed cells.
  Grid champion() const;
  /// By distinct digits, whatever the fitness is.
  int champion_score() const;
  int clashes_of(int rank) const;
  /// Local search on a large grid leaves these in place of clashes.
  int unfilled_in(int rank) const;
  /// Whether a grid's fitness tells its clashes.
  bool fitness_is_score() const {
    return settings_.fitness == Measure::distinct && !settings_.forgets_learning();
  }
  /// What the script has printed lately.
  std::string output() const {
    return std::string(spec_.script.output()) + evolution().birth().log;
  }

  Counters counters() const { return driver_.counters(); }
  ga::Id births() const { return evolution().progress().evaluations; }
  std::uint64_t work() const { return driver_.work(); }
  std::uint64_t digest() const { return driver_.digest(); }
  /// The first generation that has not begun.
  std::uint64_t next_generation() const { return evolution().progress().generations_begun; }
  bool begun() const { return next_generation() > 0; }
  bool stopped() const { return evolution().stop() != ga::Stop::none; }

 private:
  void make_due_edits();

  RunSpec spec_;
  Settings settings_;
  Driver driver_;
  std::size_t edits_made_ = 0;
};

}  // namespace evodoku
