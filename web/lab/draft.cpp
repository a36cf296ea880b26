#include "lab/draft.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "lab/doubts.hpp"
#include "lab/plan_link.hpp"
#include "lab/suggestions.hpp"

namespace evodoku {

PlanDraft::PlanDraft(lab::Plan start)
    : plan(std::move(start)),
      title(plan.title),
      own_limits(lab::limits_reproduced(plan)),
      kept_(plan),
      link_(lab::write_plan_link(plan, false)) {}

bool PlanDraft::keep(const std::vector<archive::Entry>& entries) {
  const bool recalls = archive::version() > 0 && !std::exchange(recalled_, true);
  if (recalls) {
    const auto entry = std::ranges::find(entries, link_, &archive::Entry::link);
    const auto lists = parse_fragment(entry == entries.end() ? "#" : entry->extra);
    for (const auto& [key, text] : lists ? *lists : std::vector<Parameter>()) {
      if (const Result<const Setting*> setting = plan.table().find(key)) typed[*setting] = text;
    }
    lists_ = unread_lists();
  }
  if (plan == kept_ && unread_lists() == lists_) return recalls;
  lab::spend_equally(plan, kept_, own_limits);
  // The case that is the base settings is named after them.
  if (const std::string name = lab::starting_name(plan);
      !plan.cases.empty() && plan.cases[0] == lab::Case{lab::starting_name(kept_)})
    plan.cases[0].name =
        std::ranges::count(plan.cases.begin() + 1, plan.cases.end(), name, &lab::Case::name) == 0
            ? name
            : "Starting point";
  // A draft goes by its link, so an edit in another tab makes a second one and loses nothing.
  discard();
  kept_ = plan;
  link_ = lab::write_plan_link(plan, false);
  lists_ = unread_lists();
  audit_.reset();
  archive::keep_draft(plan, lists_);
  return true;
}

std::string PlanDraft::unread_lists() const {
  std::vector<Parameter> lists;
  for (const auto& [setting, text] : typed) {
    if (!read_list(plan, *setting, text)) lists.push_back({std::string(setting->key), text});
  }
  return write_fragment(lists);
}

Failure PlanDraft::problem() const {
  for (const auto& [setting, text] : typed) {
    if (const Result<lab::Factor> read = read_list(plan, *setting, text); !read)
      return read.error();
  }
  const Failure failure = lab::check_plan(plan);
  return failure ? failure : check_link_size(link_);
}

std::vector<std::string> PlanDraft::doubts() {
  if (!audit_) audit_.emplace(plan);
  audited_ = audit_->step();
  std::vector<std::string> sentences = audit_->caveats();
  for (std::string& sentence : lab::idle_settings(plan)) sentences.push_back(std::move(sentence));
  return sentences;
}

std::optional<lab::Plan> PlanDraft::without_limits() const {
  lab::Plan lifted = plan;
  lab::lift_limits(lifted);
  return lifted == plan || lab::configuration_count(plan) < 2 ? std::nullopt
                                                              : std::optional(lifted);
}

Result<lab::Factor> read_list(const lab::Plan& plan, const Setting& setting,
                              std::string_view text) {
  // Where spaces set the values apart, a comma without one is within a number.
  for (const std::string_view part : split(text, ' ')) {
    const std::size_t comma = part.find(',');
    if (contains(text, ", ") && comma != kNowhere && comma + 1 < part.size()) {
      return Error{
          "Is " + quote(part) +
          " one value or two? Write numbers like 1500 and 0.5, and a space after each comma."};
    }
  }
  return lab::parse_factor(plan.table(), setting.key, text);
}

Failure check_link_size(const std::string& link) {
  constexpr std::size_t kRoomForOtherKeys = 512;
  if (link.size() + kRoomForOtherKeys <= kLongestLink) return std::nullopt;
  return Error{"The plan does not fit in a link of 64 KB. Use fewer puzzles, or the command line."};
}

}  // namespace evodoku
