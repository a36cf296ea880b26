#include "app/preferences.hpp"

#include <array>
#include <utility>

#include "platform/host.hpp"

namespace evodoku {
namespace {

constexpr std::array<const char*, 3> kThemes = {"system", "light", "dark"};

}  // namespace

void restore_preferences(App& app) {
  app.ui.single_keys = host::recall("single-keys") != "off";
  app.shows_timer = host::recall("timer") == "on";
  app.importer.typed = host::recall("pasted");
  const std::string stored = host::recall("theme");
  for (std::size_t i = 0; i < kThemes.size(); ++i) {
    if (stored == kThemes[i]) app.theme = static_cast<ThemeChoice>(i);
  }
}

void choose_single_keys(App& app, bool on) {
  app.ui.single_keys = on;
  host::remember("single-keys", on ? "" : "off");
}

void choose_timer(App& app, bool on) {
  app.shows_timer = on;
  host::remember("timer", on ? "on" : "");
}

void keep_pasted(App& app, std::string text) {
  // More than this came from a file, and would crowd out the games.
  constexpr std::size_t kLongest = 100'000;
  host::remember("pasted", text.size() <= kLongest ? text : "");
  app.importer.typed = std::move(text);
}

void choose_theme(App& app, ThemeChoice theme) {
  app.theme = theme;
  host::remember("theme", kThemes[static_cast<int>(theme)]);
}

}  // namespace evodoku
