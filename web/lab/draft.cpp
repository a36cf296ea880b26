#include "lab/draft.hpp"

#include <algorithm>
#include <utility>

#include "lab/plan_link.hpp"

namespace evodoku {

PlanDraft::PlanDraft(lab::Plan start)
    : plan(std::move(start)),
      title(plan.title),
      kept_(plan),
      link_(lab::write_plan_link(plan, false)) {}

bool PlanDraft::keep(const std::vector<archive::Entry>& entries) {
  const bool recalls = archive::version() > 0 && !std::exchange(recalled_, true);
  if (recalls) {
    const auto entry = std::ranges::find(entries, link_, &archive::Entry::link);
    const auto lists = parse_fragment(entry == entries.end() ? "#" : entry->extra);
    for (const auto& [key, text] : lists ? *lists : std::vector<Parameter>()) {
      if (const Result<const Setting*> setting = find_setting(key)) typed[*setting] = text;
    }
    lists_ = unread_lists();
  }
  if (plan == kept_ && unread_lists() == lists_) return recalls;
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
    if (!lab::parse_factor(setting->key, text)) lists.push_back({std::string(setting->key), text});
  }
  return write_fragment(lists);
}

Failure PlanDraft::problem() const {
  for (const auto& [setting, text] : typed) {
    if (const Result<lab::Factor> read = lab::parse_factor(setting->key, text); !read)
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

Failure check_link_size(const std::string& link) {
  constexpr std::size_t kRoomForOtherKeys = 512;
  if (link.size() + kRoomForOtherKeys <= kLongestLink) return std::nullopt;
  return Error{"The plan does not fit in a link of 64 KB. Use fewer puzzles, or the command line."};
}

}  // namespace evodoku
