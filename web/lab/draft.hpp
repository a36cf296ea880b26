#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lab/audit.hpp"
#include "lab/limits.hpp"
#include "lab/plan_words.hpp"
#include "lab/study_host.hpp"

namespace evodoku {

/// A plan being edited. It need not be one that can be run.
class PlanDraft {
 public:
  explicit PlanDraft(lab::Plan start);

  /// Call after each frame's edits. From its first change on, the draft is in the archive. Returns
  /// whether it has changed.
  bool keep(const std::vector<archive::Entry>& entries);
  /// Takes it out of the archive.
  void discard() const { archive::remove(link_); }
  const std::string& link() const { return link_; }

  /// Why it cannot be run, if it cannot.
  Failure problem() const;
  /// What would make its results say less than expected. It must have no problem().
  std::vector<std::string> doubts();
  /// The same plan with no limit but the budget, unless it is that already or compares nothing.
  std::optional<lab::Plan> without_limits() const;
  /// Whether more doubts may come.
  bool auditing() const { return audit_ && !audited_; }

  lab::Plan plan;
  /// As typed, where the plan has it tidied.
  std::string title;
  /// The numbers to sweep, as typed so far.
  std::map<const Setting*, std::string> typed;
  bool settings_shown = false;
  /// Those that are there on purpose. An edit lifts the others.
  lab::Limits own_limits;

 private:
  /// The lists that the plan could not take, as a link's keys.
  std::string unread_lists() const;

  /// As it was opened, or last kept.
  lab::Plan kept_;
  std::string link_;
  std::string lists_;
  bool recalled_ = false;
  std::optional<lab::Audit> audit_;
  bool audited_ = false;
};

/// The values to try, as a person has typed them.
Result<lab::Factor> read_list(const lab::Plan& plan, const Setting& setting, std::string_view text);

/// The page passes a plan on as its link.
Failure check_link_size(const std::string& link);

}  // namespace evodoku
