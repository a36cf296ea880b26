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

void set_address(const std::string& fragment, bool new_entry) {
  call("setAddress", fragment, new_entry);
}
void set_title(const std::string& title) { call("setTitle", title); }
void set_dark(bool dark) { call("setDark", dark); }
void announce(const std::string& text) { call("announce", text); }
std::string recall(std::string_view key) { return call<std::string>("recall", std::string(key)); }
void remember(std::string_view key, const std::string& value) {
  call("remember", std::string(key), value);
}
std::string page_text(std::string_view id) {
  return call<std::string>("pageText", std::string(id));
}

}  // namespace evodoku::host
