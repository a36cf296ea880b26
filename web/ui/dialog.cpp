#include "ui/dialog.hpp"

#include <algorithm>
#include <utility>

#include <imgui.h>

#include "ui/buttons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace evodoku::ui {

void draw_surface(Ui& ui, const Rect& rect) {
  for (const float spread : {10.0F, 7.0F, 4.0F, 2.0F}) {
    ui.paint.fill(Rect{rect.x, rect.y + spread / 2, rect.w, rect.h}.inset(-spread),
                  Colour{0, 0.025F}, 12 + spread);
  }
  ui.paint.fill(rect, ui.theme.card, 12);
  ui.paint.outline(rect, ui.theme.outline.faded(0.4F), 12);
}

bool dismissed(Ui& ui, const Rect& rect) {
  // Only a press that began while the layer was up counts, and only when it ends: the page beneath
  // must not get the rest of that click.
  float& pressed_outside = ui.memory(ui.id_for("outside"));
  if (ui.pointer_pressed()) pressed_outside = ui.on_top() && !rect.contains(ui.pointer()) ? 1 : 0;
  const bool clicked_outside = ImGui::IsMouseReleased(0) && std::exchange(pressed_outside, 0) != 0;
  if (clicked_outside) ui.redraw();
  return clicked_outside || ui.take_key("Escape");
}

bool dialog(Ui& ui, const std::string& title, float width,
            const std::function<void(Column&)>& content) {
  bool open = true;
  ui.layer(title, [&] {
    constexpr float kHeader = 60;
    const float padding = ui.narrow() ? 16 : 24;
    const Rect screen = ui.screen();
    // It hangs from the top, so that its controls stay put as it grows, and clear of a phone's
    // keyboard.
    const Rect room = screen.inset(8, screen.h < 700 || ui.narrow() ? 8 : 56);
    float& height = ui.memory(ui.id_for("content"));
    Rect rect = room.centred(std::min(width, room.w), room.h);
    rect.h = std::min(room.h, kHeader + height + 2);
    ui.paint.fill(screen, Colour{0x050807, 0.5F});
    draw_surface(ui, rect);

    Rect inside = rect.inset(padding, 1);
    Rect header = inside.cut_top(kHeader);
    header.w += 10;
    const Rect close = header.cut_right(ui.control()).centred(ui.control(), ui.control());
    heading(ui, header, title, Type::heading);
    const float measured = scroll_area(ui, ui.id_for("scroll"), inside, [&](Column& column) {
      column.gap(4);
      content(column);
      column.gap(padding - 8);
    });
    if (std::exchange(height, measured) != measured) ui.redraw();
    if (button(ui, close,
               {.label = "Close", .icon = Icon::close, .look = Look::quiet, .icon_only = true}) ||
        dismissed(ui, rect))
      open = false;
  });
  return open;
}

}  // namespace evodoku::ui
