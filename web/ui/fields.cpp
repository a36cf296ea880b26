#include "ui/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace evodoku::ui {
namespace {

std::optional<int> stop_from_keys(Ui& ui, const Slider& slider) {
  if (ui.take_key("ArrowRight") || ui.take_key("ArrowUp"))
    return std::min(slider.stop + 1, slider.last);
  if (ui.take_key("ArrowLeft") || ui.take_key("ArrowDown")) return std::max(slider.stop - 1, 0);
  if (ui.take_key("Home")) return 0;
  if (ui.take_key("End")) return slider.last;
  return std::nullopt;
}

/// Below the anchor if it fits, else as near as the screen allows.
Rect menu_rect(const Rect& screen, const Rect& anchor, float content_height) {
  const Rect room = screen.inset(10);
  const float width = std::min(340.0F, room.w);
  const float height = std::min(content_height, room.h);
  return {std::clamp(anchor.right() - width, room.x, std::max(room.x, room.right() - width)),
          std::max(room.y, std::min(anchor.bottom() + 4, room.bottom() - height)), width, height};
}

std::optional<int> option_rows(Ui& ui, Column& column, const std::vector<Option>& options,
                               std::optional<int> chosen) {
  std::optional<int> picked;
  std::vector<std::string_view> groups = {""};
  for (const Option& option : options) {
    if (std::ranges::count(groups, option.group) == 0) groups.push_back(option.group);
  }
  const float top = column.y;
  for (const std::string_view group : groups) {
    if (column.y > top) ui.paint.fill(column.row(9).centred(column.w, 1), ui.theme.hairline);
    if (!group.empty())
      label(ui, column.row(24).inset(10, 0), group, Type::small_strong, ui.theme.accent);
    for (int i = 0; i < std::ssize(options); ++i) {
      const std::optional<bool> on = chosen ? std::optional(i == *chosen) : std::nullopt;
      if (options[i].group == group &&
          list_row(
              ui, column,
              {.role = "button", .label = options[i].label, .help = options[i].help, .on = on}))
        picked = i;
    }
  }
  return picked;
}

bool real_field(Ui& ui, Node node, std::string& text) {
  const bool changed = ui.input.edited == ui.id_for(node.label);
  if (changed) text = std::move(ui.input.text);
  node.value = text;
  ui.paint.fill(node.rect, ui.theme.page, 8);
  ui.paint.outline(node.rect, ui.theme.outline, 8);
  // The real field is there only in the top layer.
  if (!ui.on_top() && node.rect.h < 60)
    ui.paint.text(node.rect.inset(12, 0), text, Type::body, ui.theme.ink);
  ui.add_control(std::move(node));
  if (changed) ui.redraw();
  return changed;
}

}  // namespace

Rect labelled_row(Ui& ui, Column& column, std::string_view label, bool needs_width) {
  const bool stacked = needs_width && column.w < 400;
  if (stacked) ui.paint.text(column.row(20), label, Type::strong, ui.theme.ink);
  Rect row = column.row(ui.control(), 2);
  if (!stacked)
    ui.paint.text(row.cut_left(std::max(column.w < 400 ? 128.0F : 150.0F,
                                        needs_width ? ui.paint.width(label, Type::strong) + 2 : 0),
                               4),
                  label, Type::strong, ui.theme.ink);
  return row;
}

Slid slider(Ui& ui, const Rect& rect, const Slider& slider) {
  constexpr float kKnob = 9;
  const auto last = static_cast<float>(std::max(1, slider.last));
  const Response response = ui.add_control({.role = "slider",
                                            .label = slider.label,
                                            .value = slider.value,
                                            .help = slider.help,
                                            .rect = rect,
                                            .disabled = slider.disabled,
                                            .position = static_cast<float>(slider.stop) / last});
  const Rect track = rect.centred(rect.w - 2 * kKnob, 4);
  const int pointed = static_cast<int>(
      std::lround(std::clamp((ui.pointer().x - track.x) / track.w, 0.0F, 1.0F) * last));

  Slid slid;
  const float across = std::abs(ui.pointer().x - ui.pressed_at().x);
  if (response.held && ui.pointer_down() &&
      across > std::max(3.0F, std::abs(ui.pointer().y - ui.pressed_at().y)))
    ui.claim_drag(response.id);
  if (ui.owns_drag(response.id) && response.held) {
    slid.preview = pointed;
  } else if (ui.owns_drag(response.id) || (response.clicked && ui.input.activated.empty())) {
    slid.chosen = pointed;
    ui.redraw();
  } else if (response.focused && !slider.disabled) {
    slid.chosen = stop_from_keys(ui, slider);
  }

  const Colour colour = slider.disabled ? ui.theme.outline : ui.theme.accent;
  const float filled =
      track.w * static_cast<float>(slid.preview.value_or(slid.chosen.value_or(slider.stop))) / last;
  const Point knob = {track.x + filled, track.centre().y};
  ui.paint.fill(track, ui.theme.outline.faded(0.45F), 2);
  ui.paint.fill({track.x, track.y, filled, track.h}, colour, 2);
  if (response.hovered || slid.preview) ui.paint.disc(knob, kKnob + 5, colour.faded(0.16F));
  ui.paint.disc(knob, kKnob, colour);
  ui.paint.disc(knob, kKnob - 5.5F, ui.theme.card);
  return slid;
}

std::optional<int> menu(Ui& ui, const std::string& title, const Rect& anchor, float& open,
                        std::vector<Option> options, std::optional<int> chosen) {
  // The layer is drawn after the caller has moved on, so a pick comes back in the next frame:
  // `open` is 1 while it shows and then 2 plus the index.
  if (open >= 2) return static_cast<int>(std::exchange(open, 0)) - 2;
  if (open == 0) return std::nullopt;
  ui.defer([&ui, title, anchor, &open, options = std::move(options), chosen] {
    ui.layer(title, [&] {
      constexpr float kPadding = 6;
      float& height = ui.memory("menu/content");
      const Rect rect = menu_rect(ui.screen(), anchor, height + 2 * kPadding);
      ui.paint.fill(ui.screen(), Colour{0x050807, ui.narrow() ? 0.35F : 0.08F});
      draw_surface(ui, rect);
      const float measured = scroll_area(ui, "menu", rect.inset(kPadding), [&](Column& column) {
        if (const auto picked = option_rows(ui, column, options, chosen))
          open = static_cast<float>(2 + *picked);
      });
      if (std::exchange(height, measured) != measured) ui.redraw();
      if (dismissed(ui, rect)) open = 0;
    });
  });
  return std::nullopt;
}

std::optional<int> select(Ui& ui, const Rect& rect, const std::string& label,
                          std::vector<Option> options, int chosen, bool disabled) {
  const Option& option = options[chosen];
  const Response response = ui.add_control({.role = "select",
                                            .label = label,
                                            .value = option.label,
                                            .help = option.help,
                                            .rect = rect,
                                            .disabled = disabled});
  ui.paint.fill(rect, ui.theme.card, 8);
  if (response.hovered) ui.paint.fill(rect, ui.theme.ink.faded(0.07F), 8);
  ui.paint.outline(rect, ui.theme.outline.faded(disabled ? 0.25F : 0.55F), 8);
  Rect inside = rect.inset(11, 0);
  if (!disabled) draw_icon(ui.paint, Icon::down, inside.cut_right(10, 4).centre(), ui.theme.muted);
  ui.paint.text(inside, option.label, Type::body, disabled ? ui.theme.muted : ui.theme.ink);

  float& open = ui.memory(response.id + "/open");
  if (response.clicked) open = 1;
  return menu(ui, label, rect, open, std::move(options), chosen);
}

bool value_button(Ui& ui, const Rect& rect, const std::string& label, const std::string& value,
                  bool disabled) {
  const Response response = ui.add_control(
      {.role = "select", .label = label, .value = value, .rect = rect, .disabled = disabled});
  const Rect box = rect.centred(rect.w, 32);
  ui.paint.fill(box, response.hovered ? ui.theme.hairline : ui.theme.well, 7);
  ui.paint.text(box.inset(4, 0), value,
                ui.paint.width(value, Type::body) > box.w - 8 ? Type::small : Type::body,
                ui.theme.ink, Align::centre);
  return response.clicked;
}

bool text_field(Ui& ui, const Rect& rect, const std::string& label, std::string& text,
                FieldKind kind, const std::string& placeholder) {
  constexpr std::array<std::string_view, 4> kRoles = {"textbox", "textarea", "numberbox",
                                                      "readonlybox"};
  return real_field(
      ui,
      {.role = kRoles[static_cast<int>(kind)], .label = label, .help = placeholder, .rect = rect},
      text);
}

bool code_field(Ui& ui, const Rect& rect, const std::string& label, std::string& text, int edition,
                int faulty_line, bool locked) {
  return real_field(ui,
                    {.role = "codebox",
                     .label = label,
                     .help = "Write Python here, or add an example.",
                     .rect = rect,
                     .disabled = locked,
                     .position = static_cast<float>(faulty_line),
                     .edition = edition},
                    text);
}

void console_box(Ui& ui, const Rect& rect, const std::string& label, const std::string& text) {
  std::string shown = text;
  real_field(ui, {.role = "console", .label = label, .rect = rect}, shown);
}

void progress_bar(Ui& ui, const Rect& rect, const std::string& label, float share) {
  const Rect track = rect.centred(rect.w, 6);
  ui.paint.fill(track, ui.theme.outline.faded(0.3F), 3);
  ui.paint.fill({track.x, track.y, track.w * std::clamp(share, 0.0F, 1.0F), track.h},
                ui.theme.accent, 3);
  ui.add({.role = "progressbar",
          .label = label,
          .value = format_fixed(share * 100, 0) + "%",
          .rect = rect,
          .position = std::round(share * 100) / 100});
}

}  // namespace evodoku::ui
