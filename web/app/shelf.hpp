#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "edit/sketch.hpp"
#include "play/game.hpp"

// Games and drafts in browser storage. Each has a key to itself, so that tabs do not overwrite each
// other's work. docs/formats.md specifies them.

namespace evodoku {

/// One of them, as a view that shows it holds it.
class Slot {
 public:
  Slot() = default;
  /// It takes what is stored there for known.
  explicit Slot(std::string key);

  const std::string& key() const { return key_; }
  /// What it last saw there. Empty for nothing.
  const std::string& text() const { return text_; }
  /// The key, if a reload would find it there.
  std::string lasting_key() const;

  /// Whether another tab has saved something else there.
  bool refresh();
  /// An empty link forgets it. The user is told if the browser refuses.
  void save(App& app, const std::string& link);

 private:
  std::string key_;
  std::string text_;
};

/// Free keys. A puzzle may have several games, as when a friend sends their position.
std::string new_game_key(const Puzzle& puzzle);
std::string new_draft_key();

std::optional<play::Game> game_in(const Slot& slot);
/// Without its steps.
std::optional<Sketch> draft_in(const Slot& slot);

struct Shelved {
  Slot slot;
  /// Milliseconds since 1970, or 0.
  std::uint64_t time = 0;
  /// A game that is solved, or a draft that the user has moved on from.
  bool done = false;
  bool is_draft = false;
  Sheet sheet;
  std::string title;
};

/// ", 5 minutes ago". Empty for 0.
std::string age_in_words(std::uint64_t time);

/// The latest first.
std::vector<Shelved> shelved_drafts();
std::vector<Shelved> shelved_games(const Puzzle& puzzle);
std::vector<Shelved> everything_shelved();

}  // namespace evodoku
