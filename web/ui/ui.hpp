#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/theme.hpp"
#include "ui/node.hpp"
#include "ui/painter.hpp"
#include "ui/rect.hpp"

namespace evodoku::ui {

/// What the browser says of the screen and of the user's wishes.
struct Display {
  int pixel_width = 0;
  int pixel_height = 0;
  float css_width = 1;
  bool dark = false;
  bool reduced_motion = false;
  bool coarse_pointer = false;
};

/// What reaches the page through the DOM and not the canvas. It lasts one frame.
struct DomInput {
  /// The control pressed by keyboard or screen reader.
  std::string activated;
  /// As KeyboardEvent.key has it, after any "Ctrl+" and "Shift+".
  std::string key;
  /// The text field that changed, and its text.
  std::string edited;
  std::string text;
};

struct Response {
  std::string id;
  bool hovered = false;
  bool held = false;
  bool clicked = false;
  bool focused = false;
};

struct Scrolls {
  bool up = true;
  bool down = true;
  bool by_wheel = false;
};

/// One frame of the interface, over Dear ImGui's input handling and draw lists.
class Ui {
 public:
  /// Call before ImGui::NewFrame(). `zoom` enlarges everything.
  void prepare(const Display& display, bool dark, float zoom);
  /// Draws one whole frame.
  void frame(const std::function<void()>& draw);

  Painter paint;
  Theme theme = kLight;
  DomInput input;

  bool single_keys = true;

  Rect screen() const { return screen_; }
  float zoom() const { return zoom_; }
  bool reduced_motion() const { return display_.reduced_motion; }
  bool by_touch() const { return display_.coarse_pointer; }
  bool narrow() const { return screen_.w < 600; }
  /// The height of a control: 44 where fingers may be used.
  float control() const { return display_.coarse_pointer || narrow() || screen_.h < 500 ? 44 : 36; }
  float seconds_since_last_frame() const;

  /// The id that the first control with this label gets in the current scope.
  std::string id_for(const std::string& label) const { return scope_ + label; }
  /// Records something that cannot be operated, and returns its id.
  std::string add(Node node);
  /// Records a control and tracks the pointer on it.
  Response add_control(Node node);
  /// Those of the top layer, in drawing order.
  const std::vector<Node>& nodes() const { return nodes_; }
  /// The titles of the open layers, from the bottom up.
  const std::vector<std::string>& layers() const { return layers_; }

  /// Draws on top of all that came before, which then gets no input.
  void layer(const std::string& title, const std::function<void()>& draw);
  /// Draws this after the rest of the frame; for a layer opened from inside other content.
  void defer(std::function<void()> draw) { deferred_.push_back(std::move(draw)); }
  void clipped(const Rect& rect, const std::function<void()>& draw);
  /// Keeps ids steady where the same labels occur in several groups.
  void scoped(std::string_view name, const std::function<void()>& draw);
  /// Whether the layer being drawn is the one that gets input.
  bool on_top() const { return layers_.size() == top_layer_; }

  Point pointer() const;
  Point pressed_at() const;
  bool pointer_down() const;
  bool pointer_pressed() const;
  /// Whether the pointer is over this part of the top layer.
  bool pointer_in(const Rect& rect) const;
  /// Whether a click or tap ended here. Only for what the keyboard can also reach another way.
  bool tapped(const Rect& rect);
  /// A drag belongs to whoever claims it first: a slider going sideways, or a list going down.
  bool claim_drag(const std::string& id);
  bool owns_drag(const std::string& id) const { return drag_owner_ == id; }
  /// Says what the top layer would do with a scroll here. In a frame, any other goes to the page
  /// around it.
  void hold_scrolls(const Rect& rect, Scrolls scrolls);
  bool holds_scroll(Point at, bool down, bool by_touch) const;
  /// The press turns out not to be a click.
  void cancel_press();

  /// Takes the pending key if it is this one and the layer is on top.
  bool take_key(std::string_view key);
  /// The same, unless it is a single character and the user has switched those off.
  bool take_shortcut(std::string_view key);
  void set_focus(std::string id, bool visible);
  const std::string& focus() const { return focus_; }
  /// What a scroll area should bring into view, such as the control that the keyboard has just
  /// reached.
  std::optional<Rect> newly_focused;
  /// Asks the DOM to move the focus.
  std::string focus_request;

  /// Something is moving, or has changed after it was drawn.
  void redraw() { redraw_ = true; }
  bool wants_redraw() const { return redraw_; }

  /// Small state that a widget keeps while it is on screen, such as a scroll offset.
  float& memory(const std::string& key);
  /// Closes menus and scrolls everything to the top. Only between frames.
  void forget() { memory_.clear(); }

 private:
  struct Remembered {
    float value = 0;
    bool used = true;
  };

  void window(const std::function<void()>& draw);

  Display display_;
  float zoom_ = 1;
  Rect screen_;
  Rect clip_;
  std::string scope_;
  std::vector<Node> nodes_;
  std::map<std::string, int> id_uses_;
  std::vector<std::string> layers_;
  std::size_t top_layer_ = 0;
  std::vector<std::function<void()>> deferred_;
  std::map<std::string, Remembered> memory_;
  std::vector<std::pair<Rect, Scrolls>> scrolls_;
  std::string drag_owner_;
  std::string focus_;
  std::optional<Rect> focus_ring_;
  bool focus_visible_ = false;
  bool focus_moved_ = false;
  bool redraw_ = false;
};

}  // namespace evodoku::ui
