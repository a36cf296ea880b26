#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the app asks of the browser. js/host.js does it.

namespace evodoku::host {

/// Milliseconds. Some browsers count them coarsely.
double now();

/// The same, but only while the page can be seen.
double time_on_show();
bool is_hidden();
/// Milliseconds since 1970.
double date();
/// Asks for a frame later.
void wake_in(double milliseconds);

/// What a history entry holds.
struct Address {
  std::string fragment;
  /// The link to the user's own run, if another view is on show.
  std::string home;
  /// Where what is on show is saved. The address is written late at times, so that counts for more.
  std::string key;
  /// Where the code in the user's editor is saved.
  std::string code;
  /// Whether the user's puzzle is still the first visit's.
  bool is_demo = false;

  bool operator==(const Address&) const = default;
};
/// `new_entry` lets Back return to the address before.
void set_address(const Address& address, bool new_entry);
/// While a dialog or a menu is open, Back closes it.
void set_covered(bool covered);
void set_title(const std::string& title);
void set_dark(bool dark);

/// Said by screen readers.
void announce(const std::string& text);

/// Browser storage. It may be blocked, full or altered, so treat what comes back as any other
/// input.
std::string recall(std::string_view key);
/// An empty value forgets the key. What the browser refuses is kept until the page is left.
void remember(std::string_view key, const std::string& value);
bool is_refused(std::string_view key);
std::vector<std::string> keys_from(std::string_view prefix);

/// The page's own address, without the fragment. Empty if it has none that another tab could open.
std::string page_address();
/// Each of these works only in answer to a click or a key.
void copy(const std::string& text);
/// Whether the last copy has succeeded.
bool copied();
void share(const std::string& url);
void download(const std::string& name, const std::string& mime, const std::string& text);
/// These three take a picture as SVG.
void copy_png(const std::string& svg);
void download_png(const std::string& name, const std::string& svg);
void print(const std::string& svg);
void open_tab(const std::string& url);
void choose_file();
void choose_files();
/// On a phone, with the camera.
void choose_picture();
/// Downloads the page itself.
void save_app();
/// Downloads all that the browser keeps, as a file that can be opened like a puzzle.
void save_backup();
void choose_backup();
bool can_share();

/// Sends text the way of a paste, once the frame is over.
void import_text(const std::string& text);
/// Reads the last picture again, within these corners: x and y of each, as shares of its size.
void reread_picture(const std::vector<float>& corners);
void cancel_picture();
/// A square of '0' and '1', row by row.
std::string qr_code(const std::string& text);

/// The text of an element of shell.html.
std::string page_text(std::string_view id);

}  // namespace evodoku::host
