#pragma once

#include <string>
#include <string_view>

// What the app asks of the browser. js/host.js does it.

namespace evodoku::host {

/// Milliseconds. Some browsers count them coarsely.
double now();

/// `new_entry` lets Back return to the address before.
void set_address(const std::string& fragment, bool new_entry, const std::string& home);
void set_title(const std::string& title);
void set_dark(bool dark);

/// Said by screen readers.
void announce(const std::string& text);

/// Browser storage. It may be blocked, full or altered, so treat what comes back as any other
/// input.
std::string recall(std::string_view key);
void remember(std::string_view key, const std::string& value);

/// The page's own address, without the fragment.
std::string page_address();
/// Each of these works only in answer to a click or a key.
void copy(const std::string& text);
void share(const std::string& url);
void download(const std::string& name, const std::string& mime, const std::string& text);
void open_tab(const std::string& url);
void choose_file();
/// Downloads the page itself.
void save_app();
bool can_share();

/// Sends text the way of a paste, once the frame is over.
void import_text(const std::string& text);
/// A square of '0' and '1', row by row.
std::string qr_code(const std::string& text);

/// The text of an element of shell.html.
std::string page_text(std::string_view id);

}  // namespace evodoku::host
