#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Code as it is being typed. It is saved at every key; docs/formats.md has the form.

namespace evodoku {

struct SavedCode {
  std::string key;
  std::string text;
  /// Hashes of the scripts that it grew from, with commas between.
  std::string origins;
  /// Milliseconds since 1970.
  std::uint64_t time = 0;
};

/// The latest first.
std::vector<SavedCode> saved_code();

class CodeDraft {
 public:
  const std::string& text() const { return saved_.text; }
  /// Where it is saved. Empty until it has been changed or run.
  const std::string& key() const { return saved_.key; }
  /// Whether the browser has refused to save it.
  bool is_unsaved() const;
  /// Goes up whenever another text takes its place, which the editor's Undo must not reach past.
  int edition() const { return edition_; }

  /// Shows the script itself. `name` tells apart tasks that start alike.
  void open(std::string_view name, std::string_view script);
  /// The latest other text that grew from that script, until it is taken up.
  const std::optional<SavedCode>& earlier() const { return earlier_; }
  /// Each does nothing if there is no such draft.
  void take_up_earlier();
  void take_up(const std::string& key);

  /// Call in every frame, since another tab may be typing in the same draft.
  void follow_storage();
  void edit(std::string text);
  /// The text is about to be this script, so that a link to that run leads back to this draft.
  void mark_as_run(std::string_view name, std::string_view script);
  /// The draft so far stays among the saved ones.
  void start_from(std::string text);

 private:
  void save();

  SavedCode saved_;
  std::string stored_;
  std::string origin_;
  std::optional<SavedCode> earlier_;
  int edition_ = 0;
};

}  // namespace evodoku
