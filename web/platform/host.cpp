#include "platform/host.hpp"

#include <utility>

#include <emscripten/emscripten.h>
#include <emscripten/val.h>

namespace evodoku::host {
namespace {

template <typename Return = void, typename... Arguments>
Return call(const char* name, Arguments&&... arguments) {
  return emscripten::val::module_property("host").call<Return>(
      name, std::forward<Arguments>(arguments)...);
}

}  // namespace

double now() { return emscripten_get_now(); }

void set_address(const std::string& fragment, bool new_entry, const std::string& home) {
  call("setAddress", fragment, new_entry, home);
}
void set_title(const std::string& title) { call("setTitle", title); }
void set_dark(bool dark) { call("setDark", dark); }
void announce(const std::string& text) { call("announce", text); }
std::string recall(std::string_view key) { return call<std::string>("recall", std::string(key)); }
void remember(std::string_view key, const std::string& value) {
  call("remember", std::string(key), value);
}
std::string page_address() { return call<std::string>("pageAddress"); }
void copy(const std::string& text) { call("copy", text); }
void share(const std::string& url) { call("share", url); }
void download(const std::string& name, const std::string& mime, const std::string& text) {
  call("download", name, mime, text);
}
void open_tab(const std::string& url) { call("openTab", url); }
void choose_file() { call("chooseFile"); }
void save_app() { call("saveApp"); }
bool can_share() { return call<bool>("canShare"); }
void import_text(const std::string& text) { call("importText", text); }
std::string qr_code(const std::string& text) { return call<std::string>("qrCode", text); }
std::string page_text(std::string_view id) {
  return call<std::string>("pageText", std::string(id));
}

}  // namespace evodoku::host
