#include "app/shelf.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "platform/host.hpp"
#include "play/game_link.hpp"

namespace evodoku {
namespace {

constexpr std::string_view kGames = "game.";
/// Release 1.0.0 kept one draft, under this very key.
constexpr std::string_view kDrafts = "sketch";

std::string date_stamp() { return std::to_string(static_cast<std::uint64_t>(host::date())); }

std::string game_key(const Puzzle& puzzle) { return std::string(kGames) + play::id_of(puzzle); }

std::string stamped_key(std::string_view prefix) {
  std::string key = std::string(prefix) + "." + date_stamp();
  // Some browsers' clocks stand still for a while.
  while (!host::recall(key).empty()) key += '0';
  return key;
}

void add_shelved(std::string_view prefix, std::vector<Shelved>& all) {
  for (std::string& key : host::keys_from(prefix)) {
    Shelved each = {Slot(std::move(key))};
    if (const std::optional<Sketch> draft = draft_in(each.slot)) {
      each.is_draft = true;
      each.sheet = draft->sheet();
      each.done = draft->is_blank();  // It is kept only for its Redo.
    } else if (const std::optional<play::Game> game = game_in(each.slot)) {
      each.done = game->finished();
      each.sheet = game->sheet();
      each.title = game->title;
    } else {
      continue;
    }
    const std::vector<Parameter> parameters = *parse_fragment(each.slot.text());
    each.time = parse_count(value_of(parameters, "saved")).value_or(0);
    each.done |= value_of(parameters, "left") == "1";
    all.insert(std::ranges::upper_bound(all, each.time, std::ranges::greater{}, &Shelved::time),
               each);
  }
}

}  // namespace

Slot::Slot(std::string key) : key_(std::move(key)), text_(host::recall(key_)) {}

std::string Slot::lasting_key() const { return host::is_refused(key_) ? "" : key_; }

bool Slot::refresh() {
  const std::string stored = host::recall(key_);
  return std::exchange(text_, stored) != stored && !stored.empty();
}

void Slot::save(App& app, const std::string& link) {
  const bool warned = host::is_refused(key_);
  text_ = link.empty() ? "" : link + "&saved=" + date_stamp();
  host::remember(key_, text_);
  if (!warned && host::is_refused(key_))
    app.tell("The browser will not save this. Keep the page's address to come back to it.", true);
}

std::string age_in_words(std::uint64_t time) {
  if (time == 0) return "";
  const auto minutes =
      static_cast<std::uint64_t>(std::max(0.0, host::date() - static_cast<double>(time)) / 60'000);
  const std::uint64_t hours = minutes / 60;
  if (minutes == 0) return ", just now";
  return ", " +
         (hours == 0   ? count_of(minutes, "minute")
          : hours < 24 ? count_of(hours, "hour")
                       : count_of(hours / 24, "day")) +
         " ago";
}

std::string new_game_key(const Puzzle& puzzle) {
  const std::string first = game_key(puzzle);
  return host::recall(first).empty() ? first : stamped_key(first);
}

std::string new_draft_key() { return stamped_key(kDrafts); }

std::optional<play::Game> game_in(const Slot& slot) {
  std::vector<std::string> ignored;
  Result<play::Game> game = play::parse_game(slot.text(), ignored);
  if (!game || !slot.key().starts_with(game_key(game->puzzle))) return std::nullopt;
  return std::move(*game);
}

std::optional<Sketch> draft_in(const Slot& slot) {
  if (!slot.key().starts_with(kDrafts) || !is_link(slot.text())) return std::nullopt;
  std::vector<std::string> ignored;
  Result<Sketch> sketch = Sketch::from_link(slot.text(), ignored);
  return sketch ? std::optional(std::move(*sketch)) : std::nullopt;
}

std::vector<Shelved> shelved_drafts() {
  std::vector<Shelved> all;
  add_shelved(kDrafts, all);
  return all;
}

std::vector<Shelved> shelved_games(const Puzzle& puzzle) {
  std::vector<Shelved> all;
  add_shelved(game_key(puzzle), all);
  return all;
}

std::vector<Shelved> everything_shelved() {
  std::vector<Shelved> all = shelved_drafts();
  add_shelved(kGames, all);
  return all;
}

}  // namespace evodoku
