#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "lab/analysis.hpp"

namespace evodoku::lab {

/// Finds what makes a plan say less than it seems to, such as instances on which no setting can
/// matter. No run sees what it finds.
class Audit {
 public:
  /// The plan must pass check_plan().
  explicit Audit(const Plan& plan);

  /// Works for a few milliseconds. Returns whether it is done.
  bool step();
  /// A sentence for each kind found so far.
  std::vector<std::string> caveats() const;
  /// Those that are worth stopping for: not that an instance is easy, or a name misleads.
  std::vector<std::string> grave_caveats() const;
  /// Of the instances analysed, with those that every run solved before it bred a child. What was
  /// spent is left to the verdict.
  std::vector<std::string> caveats(const Analysis& analysis, bool complete) const;

 private:
  enum class Flaw : std::uint8_t { none, no_solution, logic_solves, first_generation_solves };

  std::vector<std::string> in_words(const std::vector<Flaw>& flaws) const;

  std::vector<Instance> instances_;
  /// Of the configuration that uses the least logic.
  Settings weakest_;
  std::string unequal_budgets_;
  std::vector<std::string> unmet_;
  std::vector<std::string> misleading_;
  /// One for each instance examined.
  std::vector<Flaw> flaws_;
  std::shared_ptr<Checker> checker_;
};

Audit audit_of(const Plan& plan);

/// Why runs on this puzzle could not be called solved, if a rule of it may not have been read.
Failure check_rules_read(const Problem& problem);

}  // namespace evodoku::lab
