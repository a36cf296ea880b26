#include "app/code_draft.hpp"

#include <algorithm>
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

/// The stretch of `before` that lies between what both start with and what both end with.
std::size_t length_lost(std::string_view before, std::string_view after) {
  const auto start = std::ranges::mismatch(before, after).in1 - before.begin();
  before.remove_prefix(start);
  after.remove_prefix(start);
  return before.rend() -
         std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).in1;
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

void CodeDraft::open(std::string_view name, std::string_view script) {
  origin_ = origin_of(name, script);
  saved_ = {.text = std::string(script), .origins = origin_};
  ++edition_;
  const std::vector<SavedCode> all = saved_code();
  const auto found = std::ranges::find_if(all, [&](const SavedCode& each) {
    return contains(each.origins, origin_) && trim(printable(each.text)) != trim(script);
  });
  earlier_ = found == all.end() ? std::nullopt : std::optional(*found);
}

void CodeDraft::take_up_earlier() {
  if (earlier_) take_up(std::string(earlier_->key));
}

void CodeDraft::take_up(const std::string& key) {
  const std::string stored = key.starts_with(kCodeKeys) ? host::recall(key) : "";
  if (stored.empty()) return;
  stored_ = stored;
  saved_ = parse_code(key, stored);
  earlier_.reset();
  ++edition_;
}

void CodeDraft::follow_storage() {
  if (!saved_.key.empty() && host::recall(saved_.key) != stored_) take_up(std::string(saved_.key));
}

void CodeDraft::edit(std::string text) {
  // One key or paste must not wipe out a draft.
  if (length_lost(saved_.text, text) > std::min<std::size_t>(saved_.text.size() / 2 + 10, 200))
    saved_.key.clear();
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
  saved_ = {.text = std::move(text), .origins = origin_};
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
