#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/app.hpp"

namespace evodoku {

/// One of the page's views, and how it stands in the address bar.
struct View {
  /// The value of a link's `view` key.
  std::string_view name;
  /// Empty for a view with no tab of its own.
  std::string_view label;
  void (*draw)(App& app, const ui::Rect& area);
  /// The link to what it now shows.
  std::string (*address)(const App& app);
  /// Goes to such a link. On an error nothing changes.
  Failure (*open)(App& app, std::string_view link);
};

/// The first is where links without a `view` lead.
std::span<const View> views();
const View& current_view(const App& app);

/// The link to what is on screen.
std::string address_of(const App& app);

/// Goes to any link of ours. On an error nothing changes.
Failure open_link(App& app, std::string_view link);

}  // namespace evodoku
