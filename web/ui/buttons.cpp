#include "ui/buttons.hpp"

#include <algorithm>

#include <imgui.h>

namespace evodoku::ui {
namespace {

constexpr float kRadius = 8;
constexpr float kIconWidth = 18;
constexpr float kIconGap = 7;

/// The veil that shows a control to be under the pointer.
void highlight(Ui& ui, const Rect& rect, const Response& response) {
  if (response.hovered)
    ui.paint.fill(rect, ui.theme.ink.faded(response.held ? 0.14F : 0.07F), kRadius);
}

void tooltip(Ui& ui, const Rect& control, const std::string& text) {
  ui.defer([&ui, control, text] {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("tooltip", nullptr,
                 ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground);
    const float width = ui.paint.width(text, Type::small) + 16;
    const float x =
        std::max(4.0F, std::min(control.centre().x - width / 2, ui.screen().w - width - 4));
    const Rect rect = {x, control.y < 40 ? control.bottom() + 6 : control.y - 32, width, 26};
    ui.paint.fill(rect, ui.theme.ink, 6);
    ui.paint.text(rect, text, Type::small, ui.theme.page, Align::centre);
    ImGui::End();
  });
}

float content_width(const Ui& ui, const Button& button) {
  if (button.icon_only) return kIconWidth;
  if (button.stacked) return ui.paint.width(button.label, Type::small) - 12;
  return ui.paint.width(button.label, Type::strong) +
         (button.icon == Icon::none ? 0 : kIconWidth + kIconGap);
}

}  // namespace

float width_of(const Ui& ui, const Button& button) {
  return button.icon_only ? ui.control()
                          : std::max(ui.control(), content_width(ui, button) +
                                                       (button.look == Look::quiet ? 20 : 28));
}

bool button(Ui& ui, const Rect& rect, const Button& button) {
  const Theme& theme = ui.theme;
  const Response response = ui.add_control({.role = "button",
                                            .label = button.label,
                                            .rect = rect,
                                            .id = button.id,
                                            .disabled = button.disabled,
                                            .on = button.on,
                                            .main = button.look == Look::primary});
  const float opacity = button.disabled ? 0.4F : 1;
  Colour ink = theme.ink;
  if (button.look == Look::primary) {
    ui.paint.fill(rect, theme.accent.faded(opacity), kRadius);
    ink = theme.on_accent;
  } else if (button.on == true) {
    ui.paint.fill(rect, theme.accent.faded(0.14F), kRadius);
    ui.paint.outline(rect, theme.accent, kRadius);
    ink = theme.accent;
  } else if (button.look == Look::plain) {
    ui.paint.fill(rect, theme.card, kRadius);
    ui.paint.outline(rect, theme.outline.faded(0.55F * opacity), kRadius);
  }
  highlight(ui, rect, response);

  if (button.look != Look::primary) ink = ink.faded(button.spent ? 0.3F : opacity);
  if (button.stacked) {
    Rect content = rect.centred(rect.w, 38);
    draw_icon(ui.paint, button.icon, content.cut_top(22).centre(), ink);
    ui.paint.text(content, button.label, Type::small, ink, Align::centre);
  } else if (button.large) {
    ui.paint.text(rect, button.label, Type::title, ink, Align::centre);
  } else {
    Rect content = rect.centred(std::min(content_width(ui, button), rect.w - 8), rect.h);
    if (button.icon != Icon::none)
      draw_icon(ui.paint, button.icon, content.cut_left(kIconWidth, kIconGap).centre(), ink);
    if (!button.icon_only) ui.paint.text(content, button.label, Type::strong, ink);
  }
  if (button.icon_only) {
    // Whoever has pressed it knows what it is, and wants to see what the tooltip covers.
    float& known = ui.memory("tooltip/" + button.label);
    if (response.held || response.clicked) known = 1;
    if (response.hovered && known == 0) tooltip(ui, rect, button.label);
  }
  return response.clicked || (!button.disabled && ui.take_shortcut(button.key));
}

std::optional<int> button_row(Ui& ui, Column& column, const std::vector<Button>& buttons) {
  constexpr float kGap = 8;
  std::optional<int> pressed;
  Rect row;
  for (int i = 0; i < std::ssize(buttons); ++i) {
    const float width = std::min(width_of(ui, buttons[i]), column.w);
    if (width > row.w) row = column.row(ui.control(), kGap);
    if (button(ui, row.cut_left(width, kGap), buttons[i])) pressed = i;
  }
  return pressed;
}

std::optional<int> segments(Ui& ui, const Rect& rect, std::string_view name,
                            const std::vector<std::string>& choices, int chosen, Look look) {
  const auto text_width = [&](Type type) {
    float total = 0;
    for (const std::string& choice : choices)
      total += std::max(ui.paint.width(choice, type), 36.0F);
    return total;
  };
  const auto count = static_cast<float>(choices.size());
  const Type type =
      text_width(Type::strong) + 16 * count <= rect.w ? Type::strong : Type::small_strong;
  const float padding = (rect.w - text_width(type)) / count;

  if (look == Look::plain) ui.paint.fill(rect, ui.theme.well, kRadius + 2);
  std::optional<int> picked;
  Rect rest = rect;
  for (int i = 0; i < std::ssize(choices); ++i) {
    const Rect part = rest.cut_left(std::max(ui.paint.width(choices[i], type), 36.0F) + padding);
    const Response response = ui.add_control({.role = "button",
                                              .label = choices[i],
                                              .help = std::string(name),
                                              .rect = part,
                                              .id = std::string(name) + std::to_string(i),
                                              .on = i == chosen});
    if (i == chosen) {
      ui.paint.fill(part.inset(3),
                    look == Look::plain ? ui.theme.card : ui.theme.accent.faded(0.14F), kRadius);
      if (look == Look::plain) ui.paint.outline(part.inset(3), ui.theme.accent, kRadius);
    } else {
      highlight(ui, part.inset(3), response);
    }
    ui.paint.text(part, choices[i], type, i == chosen ? ui.theme.accent : ui.theme.muted,
                  Align::centre);
    if (response.clicked && i != chosen) picked = i;
  }
  return picked;
}

bool fold(Ui& ui, Column& column, const std::string& label, bool& open) {
  Rect rect = column.row(ui.control());
  const Response response =
      ui.add_control({.role = "disclosure", .label = label, .rect = rect, .on = open});
  open ^= response.clicked;
  highlight(ui, rect.inset(-6, 0), response);
  draw_icon(ui.paint, open ? Icon::up : Icon::down, rect.cut_right(20).centre(), ui.theme.accent);
  ui.paint.text(rect, label, Type::strong, ui.theme.accent);
  return open;
}

bool answer_row(Ui& ui, Column& column, const std::string& text, bool chosen, Type type) {
  constexpr float kIndent = 40;
  const std::vector<std::string_view> lines = ui.paint.wrap(text, type, column.w - kIndent - 10);
  const float height = line_height(type) * static_cast<float>(lines.size());
  const Rect rect = column.row(std::max(ui.control(), height + 14), 6);
  const Response response =
      ui.add_control({.role = "button", .label = text, .rect = rect, .on = chosen});
  if (chosen) ui.paint.fill(rect, ui.theme.accent.faded(0.1F), kRadius);
  ui.paint.outline(rect, chosen ? ui.theme.accent : ui.theme.outline.faded(0.55F), kRadius);
  highlight(ui, rect, response);
  Rect inside = rect.centred(rect.w, height);
  const Point dot = inside.cut_left(kIndent).centre();
  ui.paint.ring(dot, 7, chosen ? ui.theme.accent : ui.theme.outline, 1.5F);
  if (chosen) ui.paint.disc(dot, 4, ui.theme.accent);
  for (const std::string_view line : lines)
    ui.paint.text(inside.cut_top(line_height(type)), line, type, ui.theme.ink);
  return response.clicked;
}

bool list_row(Ui& ui, Column& column, Node node) {
  constexpr float kPadding = 10;
  constexpr float kMark = 26;
  const float width = column.w - 2 * kPadding - (node.on ? kMark : 0);
  const std::vector<std::string_view> detail = node.help.empty()
                                                   ? std::vector<std::string_view>{}
                                                   : ui.paint.wrap(node.help, Type::small, width);
  const float height =
      line_height(Type::strong) + line_height(Type::small) * static_cast<float>(detail.size());
  node.rect = column.row(std::max(ui.control(), height + 12));
  const Response response = ui.add_control(node);
  if (node.on == true) ui.paint.fill(node.rect, ui.theme.accent.faded(0.1F), kRadius);
  highlight(ui, node.rect, response);

  Rect inside = node.rect.inset(kPadding, (node.rect.h - height) / 2);
  if (node.on)
    draw_icon(ui.paint, *node.on ? Icon::check : Icon::none, inside.cut_right(kMark).centre(),
              ui.theme.accent);
  Rect title = inside.cut_top(line_height(Type::strong));
  ui.paint.text(title.cut_right(std::min(ui.paint.width(node.value, Type::small), title.w / 2), 8),
                node.value, Type::small, ui.theme.muted);
  ui.paint.text(title, node.label, Type::strong, ui.theme.ink);
  for (const std::string_view line : detail)
    ui.paint.text(inside.cut_top(line_height(Type::small)), line, Type::small, ui.theme.muted);
  return response.clicked;
}

}  // namespace evodoku::ui
