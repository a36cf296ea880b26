#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <emscripten/bind.h>

#include "app/app.hpp"
#include "app/navigation.hpp"
#include "app/preferences.hpp"
#include "dialogs/importing.hpp"
#include "dialogs/photos.hpp"
#include "dialogs/whole_files.hpp"
#include "formats/writers.hpp"
#include "page/page.hpp"
#include "page/publisher.hpp"
#include "platform/host.hpp"
#include "platform/to_js.hpp"
#include "platform/window.hpp"
#include "views/routes.hpp"

namespace evodoku {
namespace {

using emscripten::val;

/// As large as leaves room for the grid and a column beside it.
float projector_zoom(const ui::Display& display) {
  const float height = display.css_width * static_cast<float>(display.pixel_height) /
                       static_cast<float>(display.pixel_width);
  return std::clamp(std::floor(8 * std::min(display.css_width / 760, height / 500)) / 8, 1.0F,
                    2.0F);
}

/// What js/app.js drives: one frame at a time, and the input that does not come through SDL.
class Page {
 public:
  explicit Page(const val& display) {
    restore_preferences(app_);
    open_run(app_, first_visit(display_from(display).reduced_motion));
    app_.run_commands();
    app_.home().is_demo = true;
  }

  bool open() { return window_.open(); }

  /// Computes if `work` is set, then draws. Returns whether another frame is wanted.
  bool frame(const val& js_display, bool work) {
    const ui::Display display = display_from(js_display);
    const bool dark =
        app_.theme == ThemeChoice::system ? display.dark : app_.theme == ThemeChoice::dark;
    window_.poll(display.pixel_width, display.pixel_height);
    // A run's figures change with every frame, far faster than anyone can hear them.
    mirror_due_ = host::now() >= mirrored_at_ + 250;
    // With drawing, and at times the DOM, a frame stays well inside the 16 ms of a 60 Hz screen.
    const bool working = work && app_.busy();
    if (working) app_.work(mirror_due_ ? 2.5 : 5);
    mirror_waits_ = working && !app_.busy();

    app_.ui.prepare(display, dark, app_.classroom.projector ? projector_zoom(display) : 1);
    const bool had_key = !app_.ui.input.key.empty();
    Window::draw(app_.ui.theme.page.rgb, [&] { app_.ui.frame([&] { draw_page(app_); }); });
    if (had_key) key_taken_ = app_.ui.input.key.empty();
    app_.ui.input = {};
    app_.run_commands();
    // Most answers take less than a frame, and should not wait for one.
    if (app_.session().is_solving() && !app_.session().run().begun()) app_.work(5);
    publisher_.publish(app_, dark);
    return app_.busy() || mirror_waits_ || !settled();
  }

  /// Whether the last frame shows the result of all input so far.
  bool settled() const { return !app_.ui.wants_redraw() && !Window::has_unread_input(); }

  /// The nodes, if the DOM should be brought up to date; else null.
  val changed_nodes() {
    if (mirror_waits_) return val::null();
    const std::vector<ui::Node>& nodes = app_.ui.nodes();
    const auto same_but_for_words = [](const ui::Node& a, const ui::Node& b) {
      return a.id == b.id && a.visible == b.visible &&
             (a.role == "text" || a.role == "grid" || a.role == "table" || a.role == "chart" ||
              a == b);
    };
    const bool can_wait = app_.busy() && !mirror_due_;
    if (can_wait ? std::ranges::equal(nodes, mirrored_, same_but_for_words) : nodes == mirrored_)
      return val::null();
    mirrored_ = nodes;
    mirrored_at_ = host::now();
    return controls();
  }
  val controls() const { return to_js(app_.ui.nodes(), app_.ui.zoom()); }
  float zoom() const { return app_.ui.zoom(); }
  val layers() const { return to_js(app_.ui.layers()); }
  std::string take_focus_request() { return std::exchange(app_.ui.focus_request, ""); }

  val state() const {
    Report report = app_.session().report();
    report.link = write_link(current_link(app_.desk())) + app_.classroom.link_suffix();
    return to_js(fields_of(report));
  }

  void activate(std::string id) { app_.ui.input.activated = std::move(id); }
  void press_key(std::string key) { app_.ui.input.key = std::move(key); }
  bool key_taken() const { return key_taken_; }
  void edit(std::string id, std::string text) {
    app_.ui.input = {.edited = std::move(id), .text = std::move(text)};
  }
  void focus(std::string id, bool visible) { app_.ui.set_focus(std::move(id), visible); }

  /// Empty where the canvas is to be printed as it is.
  std::string printable() const {
    const std::optional<Sheet> sheet = app_.view().sheet(app_);
    return sheet ? write_svg(*sheet, app_.desk().title) : "";
  }

  /// To a host::Address.
  void navigate(const std::string& fragment, const val& place) {
    publisher_.forget_address();
    arrive(app_,
           {fragment, place["home"].as<std::string>(), place["key"].as<std::string>(),
            place["code"].as<std::string>(), place["demo"].as<bool>()},
           std::exchange(arriving_, false));
  }
  /// After saved work has been put into storage.
  void restored(const std::string& message) {
    restore_preferences(app_);
    app_.close_dialogs();
    app_.tell(message);
  }
  bool begin_import(const std::string& name, double size) {
    return evodoku::begin_import(app_, name, static_cast<std::uint64_t>(size));
  }
  bool feed_import(const std::string& bytes) { return evodoku::feed_import(app_, bytes); }
  void finish_import() {
    evodoku::finish_import(app_);
    app_.run_commands();
  }
  int longest_whole(const std::string& name) const {
    return static_cast<int>(evodoku::longest_whole(app_, name));
  }

  void import_whole(const std::string& name, const std::string& bytes) {
    evodoku::import_whole(app_, name, bytes);
    app_.run_commands();
  }

  void abandon_import(const std::string& message) {
    app_.importer.incoming.reset();
    complain(message);
  }
  bool begin_photo(const std::string& name, double size) {
    return evodoku::begin_photo(app_, name, static_cast<std::uint64_t>(size));
  }
  void finish_photo(const val& scan) {
    evodoku::finish_photo(app_, scan);
    app_.run_commands();
  }
  void refuse_photo(const std::string& message) { evodoku::refuse_photo(app_, message); }
  void complain(const std::string& message) { app_.tell(message, true); }
  bool holds_scroll(float x, float y, bool down, bool by_touch) const {
    return app_.ui.holds_scroll({x / app_.ui.zoom(), y / app_.ui.zoom()}, down, by_touch);
  }
  void cancel_press() { Window::cancel_press(); }
  void restore_context() {
    Window::enable_extensions();
    app_.ui.paint.forget_textures();
  }

 private:
  Window window_;
  App app_{make_views()};
  Publisher publisher_;
  std::vector<ui::Node> mirrored_;
  double mirrored_at_ = 0;
  bool mirror_due_ = true;
  /// The frame in which a run ends has done its share, and leaves the DOM to the next.
  bool mirror_waits_ = false;
  bool key_taken_ = false;
  bool arriving_ = true;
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
      .function("zoom", &Page::zoom)
      .function("layers", &Page::layers)
      .function("takeFocusRequest", &Page::take_focus_request)
      .function("state", &Page::state)
      .function("activate", &Page::activate)
      .function("pressKey", &Page::press_key)
      .function("keyTaken", &Page::key_taken)
      .function("edit", &Page::edit)
      .function("focus", &Page::focus)
      .function("printable", &Page::printable)
      .function("navigate", &Page::navigate)
      .function("restored", &Page::restored)
      .function("beginImport", &Page::begin_import)
      .function("feedImport", &Page::feed_import)
      .function("finishImport", &Page::finish_import)
      .function("longestWhole", &Page::longest_whole)
      .function("importWhole", &Page::import_whole)
      .function("abandonImport", &Page::abandon_import)
      .function("beginPhoto", &Page::begin_photo)
      .function("finishPhoto", &Page::finish_photo)
      .function("refusePhoto", &Page::refuse_photo)
      .function("complain", &Page::complain)
      .function("holdsScroll", &Page::holds_scroll)
      .function("cancelPress", &Page::cancel_press)
      .function("restoreContext", &Page::restore_context);
}

}  // namespace evodoku
