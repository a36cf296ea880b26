#include "ui/scroll.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui.h>

namespace evodoku::ui {
namespace {

/// How far the pointer and the keys move the content in this frame.
float movement(Ui& ui, const std::string& id, const Rect& viewport, bool scrollable) {
  float& speed = ui.memory(id + "/speed");
  float& last_y = ui.memory(id + "/pointer");
  const float seconds = std::max(ui.seconds_since_last_frame(), 0.004F);
  const Point at = ui.pointer();
  const Point start = ui.pressed_at();
  if (!scrollable || !ui.on_top()) return speed = 0;

  if (ui.pointer_down() && viewport.contains(start)) {
    const bool downward =
        std::abs(at.y - start.y) > std::max(kDragThreshold, std::abs(at.x - start.x));
    // A touch that stops a fling is not a tap on whatever happens to be passing.
    const bool catching = ui.pointer_pressed() && std::abs(speed) > 150;
    if (ui.pointer_pressed()) last_y = at.y;
    if ((downward || catching || ui.owns_drag(id)) && ui.claim_drag(id)) {
      const float moved = std::exchange(last_y, at.y) - at.y;
      speed = catching ? 0 : std::clamp(std::lerp(speed, moved / seconds, 0.4F), -5000.0F, 5000.0F);
      return moved;
    }
    return speed = 0;
  }

  speed = ui.reduced_motion() || std::abs(speed) < 20 ? 0 : speed * std::exp(-4 * seconds);
  return speed * seconds;
}

float key_movement(Ui& ui, float page) {
  if (ui.take_key("PageDown")) return page;
  if (ui.take_key("PageUp")) return -page;
  if (ui.take_key("ArrowDown")) return 48;
  return ui.take_key("ArrowUp") ? -48 : 0;
}

}  // namespace

float scroll_area(Ui& ui, const std::string& id, const Rect& viewport,
                  const std::function<void(Column&)>& content) {
  constexpr float kMargin = 12;  // For focus rings and the scroll bar.
  float& offset = ui.memory(id + "/offset");
  float& height = ui.memory(id + "/height");
  const auto limited = [&](float wanted) {
    return std::clamp(wanted, 0.0F, std::max(0.0F, height - viewport.h));
  };
  const Rect reach = viewport.inset(-kMargin, 0);

  const float moved = movement(ui, id, reach, height > viewport.h);
  if (limited(offset + moved) != offset) ui.redraw();
  offset = limited(offset + moved);

  const float top = viewport.y - ui.paint.snap(offset);
  const bool focus_was_seen = ui.newly_focused.has_value();
  Column column = {viewport.x, top, viewport.w};
  ui.clipped(reach, [&] { content(column); });
  if (ui.owns_drag(id)) ui.cancel_press();
  height = column.y - top;

  float wanted = height > viewport.h ? key_movement(ui, viewport.h * 0.85F) : 0;
  // After the content, which may have a use for the wheel itself.
  if (ui.pointer_in(reach)) wanted -= ImGui::GetIO().MouseWheel * 100;
  if (ui.newly_focused && !focus_was_seen) {
    const Rect focus = ui.newly_focused->inset(-kMargin);
    wanted += std::min(focus.y - viewport.y, std::max(0.0F, focus.bottom() - viewport.bottom()));
  }
  if (const float target = limited(offset + wanted); target != offset) {
    offset = target;
    ui.redraw();
  }

  if (height > viewport.h + 1) {
    ui.hold_scrolls(reach, {offset > 0, offset < height - viewport.h - 1, true});
    const float share = viewport.h / height;
    ui.paint.fill(
        Rect{viewport.right() + 6, viewport.y + offset * share, 3, viewport.h * share}.inset(0, 4),
        ui.theme.outline.faded(0.7F), 1.5F);
  }
  return height;
}

}  // namespace evodoku::ui
