#pragma once

#include <string>
#include <string_view>

// What the app asks of the browser. js/host.js does it.

namespace evodoku::host {

/// Milliseconds. Some browsers count them coarsely.
double now();

/// `new_entry` lets Back return to the address before.
void set_address(const std::string& fragment, bool new_entry);
void set_title(const std::string& title);
void set_dark(bool dark);

/// Said by screen readers.
void announce(const std::string& text);

/// Browser storage. It may be blocked, full or altered, so treat what comes back as any other
/// input.
std::string recall(std::string_view key);
void remember(std::string_view key, const std::string& value);

/// The text of an element of shell.html.
std::string page_text(std::string_view id);

}  // namespace evodoku::host
