#pragma once

#include <span>

#include "app/app.hpp"

namespace evodoku {

struct Shortcut {
  const char* keys;
  const char* action;
};

/// For the help sheet. Most are the `key` of a button.
std::span<const Shortcut> shortcuts();

/// The shortcuts that have no button. Call after the view, which has first call on a key.
void read_shortcuts(App& app);

}  // namespace evodoku
