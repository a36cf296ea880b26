#include "ui/text.hpp"

#include <imgui.h>

namespace evodoku::ui {

void label(Ui& ui, const Rect& rect, std::string_view text, Type type, Colour colour, Align align) {
  ui.paint.text(rect, text, type, colour, align);
  if (!text.empty()) ui.add({.role = "text", .label = std::string(text), .rect = rect});
}

void heading(Ui& ui, const Rect& rect, std::string_view text, Type type) {
  ui.paint.text(rect, text, type, ui.theme.ink);
  if (!text.empty())
    ui.add({.role = "heading", .label = std::string(text), .rect = rect, .id = "heading"});
}

void paragraph(Ui& ui, Column& column, std::string_view text, Type type, Colour colour) {
  if (text.empty()) return;
  const float top = column.y;
  for (const std::string_view line : ui.paint.wrap(text, type, column.w)) {
    ui.paint.text(column.row(line.empty() ? line_height(type) / 2 : line_height(type)), line, type,
                  colour);
  }
  ui.add({.role = "text",
          .label = std::string(text),
          .rect = {column.x, top, column.w, column.y - top}});
}

float paragraph_height(const Ui& ui, std::string_view text, Type type, float width) {
  float height = 0;
  if (text.empty()) return height;
  for (const std::string_view line : ui.paint.wrap(text, type, width))
    height += line.empty() ? line_height(type) / 2 : line_height(type);
  return height;
}

void figure(Ui& ui, const Rect& rect, std::string_view name, const std::string& value) {
  Rect rest = rect;
  ui.paint.text(rest.cut_top(line_height(Type::small)), name, Type::small, ui.theme.muted);
  const Type type = ui.narrow() ? Type::strong : Type::heading;
  ui.paint.text(rest, value, ui.paint.width(value, type) + 4 > rect.w ? Type::small_strong : type,
                ui.theme.ink);
  ui.add({.role = "text", .label = std::string(name), .value = value, .rect = rect});
}

void callout(Ui& ui, Column& column, std::string_view text, Colour tint) {
  constexpr float kPadding = 12;
  if (text.empty()) return;
  const Rect rect =
      column.row(paragraph_height(ui, text, Type::body, column.w - 2 * kPadding) + 2 * kPadding, 8);
  ui.paint.fill(rect, tint.faded(0.12F), 8);
  Column inside = Column::in(rect.inset(kPadding));
  paragraph(ui, inside, text);
}

void card(Ui& ui, Column& column, std::string_view name,
          const std::function<void(Column&)>& content) {
  const float padding = ui.narrow() ? 14 : 18;
  Column inside = {column.x + padding, column.y + padding, column.w - 2 * padding};
  // The surface is drawn once the content's height is known, on a channel beneath it.
  ImDrawList* const list = ImGui::GetWindowDrawList();
  ImDrawListSplitter channels;
  channels.Split(list, 2);
  channels.SetCurrentChannel(list, 1);
  ui.scoped(name, [&] { content(inside); });
  channels.SetCurrentChannel(list, 0);
  const Rect rect = column.row(inside.y + padding - column.y, 12);
  ui.paint.fill(rect, ui.theme.card, 12);
  ui.paint.outline(rect, ui.theme.hairline, 12);
  channels.Merge(list);
}

}  // namespace evodoku::ui
