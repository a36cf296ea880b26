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

double time_on_show() { return call<double>("timeOnShow"); }
bool is_hidden() { return call<bool>("isHidden"); }
double date() { return call<double>("date"); }
void wake_in(double milliseconds) { call("wakeIn", milliseconds); }

void set_address(const Address& address, bool new_entry) {
  emscripten::val place = emscripten::val::object();
  place.set("home", address.home);
  place.set("key", address.key);
  place.set("code", address.code);
  place.set("demo", address.is_demo);
  call("setAddress", address.fragment, new_entry, place);
}
void set_covered(bool covered) { call("setCovered", covered); }
void set_title(const std::string& title) { call("setTitle", title); }
void set_dark(bool dark) { call("setDark", dark); }
void announce(const std::string& text) { call("announce", text); }
std::string recall(std::string_view key) { return call<std::string>("recall", std::string(key)); }
void remember(std::string_view key, const std::string& value) {
  call("remember", std::string(key), value);
}
bool is_refused(std::string_view key) { return call<bool>("isRefused", std::string(key)); }
std::vector<std::string> keys_from(std::string_view prefix) {
  return emscripten::vecFromJSArray<std::string>(
      call<emscripten::val>("keysFrom", std::string(prefix)));
}
std::string page_address() { return call<std::string>("pageAddress"); }
void copy(const std::string& text) { call("copy", text); }
bool copied() { return call<bool>("copied"); }
void copy_png(const std::string& svg) { call("copyPng", svg); }
void download_png(const std::string& name, const std::string& svg) {
  call("downloadPng", name, svg);
}
void print(const std::string& svg) { call("print", svg); }
void share(const std::string& url) { call("share", url); }
void download(const std::string& name, const std::string& mime, const std::string& text) {
  call("download", name, mime, text);
}
void open_tab(const std::string& url) { call("openTab", url); }
void choose_file() { call("chooseFile"); }
void choose_files() { call("chooseFiles"); }
void choose_picture() { call("choosePicture"); }
void reread_picture(const std::vector<float>& corners) {
  call("rereadPicture", emscripten::val::array(corners));
}
void cancel_picture() { call("cancelPicture"); }
void save_app() { call("saveApp"); }
void save_backup() { call("saveBackup"); }
void choose_backup() { call("chooseBackup"); }
bool can_share() { return call<bool>("canShare"); }
void import_text(const std::string& text) { call("importText", text); }
std::string qr_code(const std::string& text) { return call<std::string>("qrCode", text); }
std::string page_text(std::string_view id) {
  return call<std::string>("pageText", std::string(id));
}

}  // namespace evodoku::host
