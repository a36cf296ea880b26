#include "app/preferences.hpp"

#include <array>

#include "platform/host.hpp"

namespace evodoku {
namespace {

constexpr std::array<const char*, 3> kThemes = {"system", "light", "dark"};

}  // namespace

void restore_preferences(App& app) {
  app.ui.single_keys = host::recall("single-keys") != "off";
  const std::string stored = host::recall("theme");
  for (std::size_t i = 0; i < kThemes.size(); ++i) {
    if (stored == kThemes[i]) app.theme = static_cast<ThemeChoice>(i);
  }
}

void choose_single_keys(App& app, bool on) {
  app.ui.single_keys = on;
  host::remember("single-keys", on ? "" : "off");
}

void choose_theme(App& app, ThemeChoice theme) {
  app.theme = theme;
  host::remember("theme", kThemes[static_cast<int>(theme)]);
}

}  // namespace evodoku
