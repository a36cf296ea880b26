#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <emscripten/bind.h>

#include "app/app.hpp"
#include "app/navigation.hpp"
#include "app/preferences.hpp"
#include "app/publisher.hpp"
#include "panels/page.hpp"
#include "panels/views.hpp"
#include "platform/host.hpp"
#include "platform/to_js.hpp"
#include "platform/window.hpp"

namespace evodoku {
namespace {

using emscripten::val;

/// What js/main.js drives: one frame at a time, and the input that does not come through SDL.
class Page {
 public:
  explicit Page(const val& display) : app_(first_visit(display_from(display).reduced_motion)) {
    restore_preferences(app_);
  }

  bool open() { return window_.open(); }

  /// Computes if `work` is set, then draws. Returns whether another frame is wanted.
  bool frame(const val& js_display, bool work) {
    const ui::Display display = display_from(js_display);
    const bool dark =
        app_.theme == ThemeChoice::system ? display.dark : app_.theme == ThemeChoice::dark;
    window_.poll(display.pixel_width, display.pixel_height);
    if (work) app_.work();

    app_.ui.prepare(display, dark, 1);
    const bool had_key = !app_.ui.input.key.empty();
    window_.draw([&] { app_.ui.frame([&] { draw_page(app_); }); });
    if (had_key) key_taken_ = app_.ui.input.key.empty();
    app_.ui.input = {};
    app_.run_commands();
    publisher_.publish(app_, dark);
    return app_.busy() || !settled();
  }

  /// Whether the last frame shows the result of all input so far.
  bool settled() const { return !app_.ui.wants_redraw() && !Window::has_unread_input(); }

  /// The nodes, if the DOM should be brought up to date; else null.
  val changed_nodes() {
    const std::vector<ui::Node>& nodes = app_.ui.nodes();
    // While a run goes on its figures change with every frame, far faster than anyone can hear
    // them.
    constexpr double kInterval = 250;
    const auto same_but_for_words = [](const ui::Node& a, const ui::Node& b) {
      return a.id == b.id && a.visible == b.visible &&
             (a.role == "text" || a.role == "grid" || a.role == "table" || a.role == "chart" ||
              a == b);
    };
    const bool can_wait = app_.busy() && host::now() < mirrored_at_ + kInterval;
    if (can_wait ? std::ranges::equal(nodes, mirrored_, same_but_for_words) : nodes == mirrored_)
      return val::null();
    mirrored_ = nodes;
    mirrored_at_ = host::now();
    return controls();
  }
  val controls() const { return to_js(app_.ui.nodes(), app_.ui.zoom()); }
  val layers() const { return to_js(app_.ui.layers()); }
  std::string take_focus_request() { return std::exchange(app_.ui.focus_request, ""); }

  val state() const {
    Report report = app_.session().report();
    report.link = write_link(current_link(app_));
    return to_js(fields_of(report));
  }

  void activate(std::string id) { app_.ui.input.activated = std::move(id); }
  void press_key(std::string key) { app_.ui.input.key = std::move(key); }
  bool key_taken() const { return key_taken_; }
  void edit(std::string id, std::string text) {
    app_.ui.input = {.edited = std::move(id), .text = std::move(text)};
  }
  void focus(std::string id, bool visible) { app_.ui.set_focus(std::move(id), visible); }

  void navigate(const std::string& fragment) {
    publisher_.forget_address();
    app_.close_dialogs();
    if (fragment.size() > 1) show(open_link(app_, fragment));
  }
  void paste(const std::string& text) { show(open_text(app_, text)); }
  void cancel_press() { Window::cancel_press(); }
  void forget_textures() { app_.ui.paint.forget_textures(); }

 private:
  void show(const Problem& problem) {
    app_.run_commands();
    if (problem) app_.tell(problem->message, true);
  }

  Window window_;
  App app_;
  Publisher publisher_;
  std::vector<ui::Node> mirrored_;
  double mirrored_at_ = 0;
  bool key_taken_ = false;
};

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  emscripten::class_<Page>("Page")
      .constructor<const val&>()
      .function("open", &Page::open)
      .function("frame", &Page::frame)
      .function("settled", &Page::settled)
      .function("changedNodes", &Page::changed_nodes)
      .function("controls", &Page::controls)
      .function("layers", &Page::layers)
      .function("takeFocusRequest", &Page::take_focus_request)
      .function("state", &Page::state)
      .function("activate", &Page::activate)
      .function("pressKey", &Page::press_key)
      .function("keyTaken", &Page::key_taken)
      .function("edit", &Page::edit)
      .function("focus", &Page::focus)
      .function("navigate", &Page::navigate)
      .function("paste", &Page::paste)
      .function("cancelPress", &Page::cancel_press)
      .function("forgetTextures", &Page::forget_textures);
}

}  // namespace evodoku
