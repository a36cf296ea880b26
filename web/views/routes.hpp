#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "platform/host.hpp"

namespace evodoku {

/// In the order of their tabs. The first is where links without a `view` lead.
std::vector<std::unique_ptr<View>> make_views();

/// The link to what is on screen.
std::string address_of(const App& app);

/// Goes to any link of ours. What is saved under `key` is newer, if there is anything. On an error
/// nothing changes.
Failure open_link(App& app, std::string_view link, const std::string& key = "");

/// Goes to a history entry: on loading the page, or by Back, Forward or the address bar.
void arrive(App& app, const host::Address& address, bool loading);

}  // namespace evodoku
