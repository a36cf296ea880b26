#include "ui/ui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui.h>
#include <imgui_internal.h>

namespace evodoku::ui {

void Ui::prepare(const Display& display, bool dark, float zoom) {
  display_ = display;
  zoom_ = zoom;
  theme = dark ? kDark : kLight;
  const float scale = static_cast<float>(display.pixel_width) / display.css_width * zoom;
  // A fractional ratio wavers as the window is resized; baking the fonts anew for that is waste.
  paint.prepare(std::abs(scale - paint.scale()) < 0.005F ? paint.scale() : scale);
  screen_ = {0, 0, static_cast<float>(display.pixel_width) / paint.scale(),
             static_cast<float>(display.pixel_height) / paint.scale()};
}

void Ui::frame(const std::function<void()>& draw) {
  top_layer_ = layers_.size();
  layers_.clear();
  nodes_.clear();
  id_uses_.clear();
  scrolls_.clear();
  newly_focused.reset();
  redraw_ = false;

  window(draw);
  while (!deferred_.empty()) {
    for (const auto& each : std::exchange(deferred_, {})) each();
  }

  if (layers_.size() != top_layer_) redraw();
  if (!pointer_down()) drag_owner_.clear();
  std::erase_if(memory_, [](const auto& entry) { return !entry.second.used; });
  for (auto& [key, remembered] : memory_) remembered.used = false;
}

void Ui::window(const std::function<void()>& draw) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin(std::to_string(layers_.size()).c_str(), nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings);
  ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  const Rect outer = std::exchange(clip_, screen_);
  draw();
  // Last, so that neither the control nor its neighbours cover it.
  if (const auto ring = std::exchange(focus_ring_, std::nullopt); ring && ring->h > 0)
    paint.outline(ring->inset(-3), theme.ink, 11, 2);
  clip_ = outer;
  ImGui::End();
}

void Ui::layer(const std::string& title, const std::function<void()>& draw) {
  layers_.push_back(title);
  nodes_.clear();
  window([&] { scoped(title, draw); });
}

void Ui::clipped(const Rect& rect, const std::function<void()>& draw) {
  const Rect outer = std::exchange(clip_, clip_.overlap(rect));
  ImGui::PushClipRect(paint.to_device({clip_.x, clip_.y}),
                      paint.to_device({clip_.right(), clip_.bottom()}), false);
  draw();
  ImGui::PopClipRect();
  clip_ = outer;
}

void Ui::scoped(std::string_view name, const std::function<void()>& draw) {
  const std::size_t length = scope_.size();
  scope_.append(name).append("/");
  draw();
  scope_.resize(length);
}

std::string Ui::add(Node node) {
  // Text changes as the run goes on, so it is known by its place in the order.
  if (node.id.empty()) node.id = node.role == "text" ? "text" : node.label;
  node.id.insert(0, scope_);
  if (const int earlier = id_uses_[node.id]++; earlier > 0)
    node.id += "#" + std::to_string(earlier);
  node.visible = node.rect.overlap(clip_);
  nodes_.push_back(std::move(node));
  return nodes_.back().id;
}

Response Ui::add_control(Node node) {
  const Rect rect = node.rect;
  const bool disabled = node.disabled;
  Response response = {.id = add(std::move(node))};

  const ImRect bounds(paint.to_device({rect.x, rect.y}),
                      paint.to_device({rect.right(), rect.bottom()}));
  const ImGuiID item = ImHashStr(response.id.data(), response.id.size());
  if (!disabled && on_top() && ImGui::ItemAdd(bounds, item)) {
    response.clicked = ImGui::ButtonBehavior(bounds, item, &response.hovered, &response.held,
                                             ImGuiButtonFlags_NoNavFocus);
    // A finger that has lifted is not hovering.
    if (ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen)
      response.hovered = response.held;
    if (response.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  response.clicked |= !disabled && input.activated == response.id;
  if (response.clicked) redraw();

  response.focused = focus_ == response.id;
  if (response.focused && focus_visible_) {
    if (on_top()) focus_ring_ = rect.overlap(clip_);
    if (std::exchange(focus_moved_, false)) newly_focused = rect;
  }
  return response;
}

float Ui::seconds_since_last_frame() const { return std::min(ImGui::GetIO().DeltaTime, 0.05F); }

Point Ui::pointer() const {
  const ImVec2 at = ImGui::IsMousePosValid() ? ImGui::GetMousePos() : ImVec2(-1, -1);
  return {at.x / paint.scale(), at.y / paint.scale()};
}

Point Ui::pressed_at() const {
  const ImVec2 at = ImGui::GetIO().MouseClickedPos[0];
  return {at.x / paint.scale(), at.y / paint.scale()};
}

bool Ui::pointer_down() const { return ImGui::IsMouseDown(0) && ImGui::IsMousePosValid(); }

bool Ui::pointer_pressed() const { return ImGui::IsMouseClicked(0); }

bool Ui::pointer_in(const Rect& rect) const {
  return on_top() && rect.overlap(clip_).contains(pointer());
}

bool Ui::tapped(const Rect& rect) {
  const bool tap = ImGui::IsMouseReleased(0) && drag_owner_.empty() && pointer_in(rect) &&
                   rect.contains(pressed_at());
  if (tap) redraw();
  return tap;
}

void Ui::hold_scrolls(const Rect& rect, Scrolls scrolls) {
  if (on_top()) scrolls_.emplace_back(rect.overlap(clip_), scrolls);
}

bool Ui::holds_scroll(Point at, bool down, bool by_touch) const {
  return std::ranges::any_of(scrolls_, [&](const auto& each) {
    const auto& [rect, scrolls] = each;
    return rect.contains(at) && (down ? scrolls.down : scrolls.up) &&
           (by_touch || scrolls.by_wheel);
  });
}

bool Ui::claim_drag(const std::string& id) {
  if (drag_owner_.empty()) drag_owner_ = id;
  return owns_drag(id);
}

void Ui::cancel_press() {
  ImGui::ClearActiveID();
  redraw();
}

bool Ui::take_shortcut(std::string_view key) {
  return (single_keys || key.size() > 1) && take_key(key);
}

bool Ui::take_key(std::string_view key) {
  if (!on_top() || input.key.empty() || input.key != key) return false;
  input.key.clear();
  redraw();
  return true;
}

void Ui::set_focus(std::string id, bool visible) {
  focus_moved_ = visible;
  focus_ = std::move(id);
  focus_visible_ = visible;
}

float& Ui::memory(const std::string& key) {
  Remembered& remembered = memory_[key];
  remembered.used = true;
  return remembered.value;
}

}  // namespace evodoku::ui
