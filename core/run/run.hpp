#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "ga/evolution.hpp"
#include "run/spec.hpp"

namespace evodoku {

constexpr std::uint64_t kNoWorkLimit = std::numeric_limits<std::uint64_t>::max();

/// An Evolution that follows a RunSpec, making its edits as their generations come.
class Run {
 public:
  explicit Run(RunSpec spec);

  /// Works until the work reaches the limit or a generation ends. Returns whether one ended.
  bool advance(std::uint64_t work_limit);
  /// Works until the work reaches the limit or the run stops.
  void run_to(std::uint64_t work_limit);

  /// Stamps the change with the next generation, and forgets edits planned for later ones.
  /// The run must have begun, and check_edit() must pass.
  void edit(const Assignment& change);
  /// For a checkpoint: takes on the edits made since, which are all for generations still to come.
  void adopt_edits(std::vector<Edit> edits);
  /// Makes one birth. Returns whether that ended a generation.
  bool give_birth();
  /// The settings of the next generation.
  Settings upcoming_settings() const;

  const RunSpec& spec() const { return spec_; }
  const Evolution& evolution() const { return evolution_; }
  std::uint64_t work() const { return evolution_.work(); }
  bool begun() const { return evolution_.next_generation() > 0; }
  bool stopped() const { return evolution_.stop() != Stop::none; }

 private:
  void make_due_edits();

  RunSpec spec_;
  Evolution evolution_;
  std::size_t edits_made_ = 0;
};

}  // namespace evodoku
