#include "app/code_draft.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "platform/host.hpp"

namespace evodoku {
namespace {

constexpr std::string_view kCodeKeys = "code.";

std::string origin_of(std::string_view name, std::string_view script) {
  Digest digest;
  for (const char letter : std::string(name) + "\n" + std::string(script))
    digest.add(static_cast<unsigned char>(letter));
  return to_hex(digest.value(), 16).substr(0, 10);
}

SavedCode parse_code(std::string key, std::string_view stored) {
  const std::size_t end = std::min(stored.find('\n'), stored.size());
  const std::vector<std::string_view> head = split(stored.substr(0, end), ' ');
  return {std::move(key), std::string(stored.substr(std::min(end + 1, stored.size()))),
          std::string(head.back()), parse_count(head.front()).value_or(0)};
}

}  // namespace

std::vector<SavedCode> saved_code() {
  std::vector<SavedCode> all;
  for (const std::string& key : host::keys_from(kCodeKeys)) {
    const SavedCode each = parse_code(key, host::recall(key));
    all.insert(std::ranges::upper_bound(all, each.time, std::ranges::greater{}, &SavedCode::time),
               each);
  }
  return all;
}

bool CodeDraft::is_unsaved() const { return !saved_.key.empty() && host::is_refused(saved_.key); }

void CodeDraft::follow(std::string_view name, std::string_view script) {
  const std::string origin = origin_of(name, script);
  if (std::exchange(origin_, origin) != origin && !contains(saved_.origins, origin)) {
    const std::vector<SavedCode> all = saved_code();
    const auto found = std::ranges::find_if(
        all, [&](const SavedCode& each) { return contains(each.origins, origin); });
    saved_ =
        found != all.end() ? *found : SavedCode{.text = std::string(script), .origins = origin};
  }
  // Another tab may be typing in the same draft.
  const std::string stored = saved_.key.empty() ? "" : host::recall(saved_.key);
  if (std::exchange(stored_, stored) != stored && !stored.empty())
    saved_ = parse_code(saved_.key, stored);
}

void CodeDraft::edit(std::string text) {
  // One key or paste must not wipe out a whole draft.
  if (2 * text.size() + 40 < saved_.text.size()) saved_.key.clear();
  saved_.text = std::move(text);
  save();
}

void CodeDraft::mark_as_run(std::string_view name, std::string_view script) {
  constexpr std::size_t kEach = 11;
  constexpr std::size_t kMostOrigins = 100;
  const std::string origin = origin_of(name, script);
  if (!contains(saved_.origins, origin)) saved_.origins += "," + origin;
  // The first is the task's own.
  if (saved_.origins.size() > kMostOrigins * kEach) saved_.origins.erase(kEach, kEach);
  save();
}

void CodeDraft::start_from(std::string text) {
  saved_ = {.text = std::move(text), .origins = origin_.value_or("")};
  save();
}

void CodeDraft::save() {
  saved_.time = static_cast<std::uint64_t>(host::date());
  if (saved_.key.empty()) {
    saved_.key = std::string(kCodeKeys) + std::to_string(saved_.time);
    while (!host::recall(saved_.key).empty()) saved_.key += '0';
  }
  stored_ = std::to_string(saved_.time) + " " + saved_.origins + "\n" + saved_.text;
  host::remember(saved_.key, stored_);
}

}  // namespace evodoku
