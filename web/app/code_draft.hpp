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
  /// Whether the browser has refused to save it.
  bool is_unsaved() const;

  /// Call in every frame. For a new script it takes up the latest draft that grew from that, or
  /// else the script itself. `name` tells apart tasks that start alike.
  void follow(std::string_view name, std::string_view script);
  void edit(std::string text);
  /// The text is about to be the script that it follows.
  void mark_as_run(std::string_view name, std::string_view script);
  /// The draft so far stays among the saved ones.
  void start_from(std::string text);

 private:
  void save();

  SavedCode saved_;
  std::string stored_;
  std::optional<std::string> origin_;
};

}  // namespace evodoku
