#include "panels/stage.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "panels/notice.hpp"
#include "sudoku/digits.hpp"
#include "ui/fields.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

/// For the numbers of the columns.
constexpr float kAboveGrid = 13;

void header_with_menu(Ui& ui, Rect row, const Stage& stage) {
  const Rect anchor = row.cut_right(ui.control(), 2);
  stage.header(row);
  float& open = ui.memory("stage/menu");
  if (button(ui, anchor,
             {.label = "More", .icon = Icon::more, .look = Look::quiet, .icon_only = true}))
    open = 1;
  std::vector<const Stage::Extra*> usable;
  std::vector<Option> options;
  for (const Stage::Extra& extra : stage.extras) {
    if (extra.button.disabled) continue;
    usable.push_back(&extra);
    options.push_back({extra.button.label});
  }
  const std::optional<int> picked =
      menu(ui, "More", anchor, open, std::move(options), std::nullopt);
  if (picked && *picked < std::ssize(usable)) usable[*picked]->act();
}

/// Notes a height for the next frame's layout.
void measure(Ui& ui, float& kept, float height) {
  if (std::abs(std::exchange(kept, height) - height) > 0.5F) ui.redraw();
}

void upright(App& app, Rect page, const Stage& stage) {
  Ui& ui = app.ui;
  constexpr float kLeastMessage = 54;
  constexpr float kMostShrinking = 60;
  float& keys = ui.memory("stage/keys");
  float& words = ui.memory("stage/words");
  // The grid keeps its size when keys are put away.
  float& all_keys = ui.memory("stage/all keys/" +
                              std::to_string(static_cast<int>(page.w) * kMaxSize + stage.size));

  page.cut_top(3);
  header_with_menu(ui, page.cut_top(ui.control(), kAboveGrid), stage);
  const float usual = std::min(page.w, page.h - all_keys - kLeastMessage);
  const bool crowded = words + 6 > page.h - all_keys - usual;
  const Rect bottom = page.cut_bottom(keys);
  const float side = std::clamp(page.h - words - 6, usual - kMostShrinking, usual);
  stage.grid(page.cut_top(std::max(side, 100.0F), 6), false);
  scroll_area(ui, stage.id, page, [&](Column& column) {
    const float top = column.y;
    stage.message(column);
    measure(ui, words, column.y - top);
    notice_box(app, column);
    hint(ui, column, stage.footnote);
  });
  Column column = Column::in(bottom);
  stage.keys(column, crowded);
  measure(ui, keys, column.y - bottom.y);
  measure(ui, all_keys, std::max(all_keys, keys));
}

void controls(App& app, Column& column, const Stage& stage, bool roomy) {
  Ui& ui = app.ui;
  stage.keys(column, false);
  column.gap(roomy ? 8 : 0);
  stage.message(column);
  notice_box(app, column);
  hint(ui, column, stage.footnote);
  if (!roomy) return;
  column.gap(10);
  if (const float side = std::clamp(ui.screen().h - 430, 220.0F, column.w); stage.aside)
    stage.aside(column.row(side, 12).centred(side, side));
  std::vector<Button> buttons;
  buttons.reserve(stage.extras.size());
  for (const Stage::Extra& extra : stage.extras) buttons.push_back(extra.button);
  if (const std::optional<int> pressed = button_row(ui, column, buttons))
    stage.extras[*pressed].act();
  column.gap(6);
  hint(ui, column, stage.help);
  column.gap(12);
}

void side_by_side(App& app, const Rect& area, const Stage& stage) {
  Ui& ui = app.ui;
  const bool roomy = area.h >= 480;
  const float gap = roomy ? 32 : 14;
  const float side =
      std::min(area.h - (roomy ? 64 : 24), std::max(area.w * 0.58F - gap - 20, 0.0F));
  Rect rest = area.centred(std::min(area.w - 30, side + gap + 420), area.h);
  const Rect left = rest.cut_left(std::min(side, rest.w - gap - 300), gap);
  const Rect square = {left.x, area.y + (area.h - left.w) / 2 + 4, left.w, left.w};
  stage.grid(square, roomy);
  scroll_area(ui, stage.id, rest, [&](Column& column) {
    column.gap(roomy ? square.y - area.y : 3);
    if (roomy) {
      stage.header(column.row(44, 12));
    } else {
      header_with_menu(ui, column.row(44, 3), stage);
    }
    controls(app, column, stage, roomy);
  });
}

}  // namespace

void lay_out(App& app, const Rect& area, const Stage& stage) {
  Ui& ui = app.ui;
  if (is_landscape(area)) return side_by_side(app, area, stage);
  const Rect page = area.centred(std::min(area.w - 24, 680.0F), area.h);
  if (area.h >= 400) return upright(app, page, stage);
  scroll_area(ui, stage.id, page, [&](Column& column) {
    header_with_menu(ui, column.row(ui.control(), kAboveGrid), stage);
    stage.grid(column.row(std::min(page.w, 280.0F), 8), false);
    controls(app, column, stage, false);
  });
}

std::optional<int> message_box(Ui& ui, Column& column, const Message& message) {
  const bool tight = ui.narrow() || ui.screen().h < 500;
  const float padding = tight ? 8 : 12;
  const Type type = tight ? Type::small : Type::body;
  const float offer = std::max(message.offer ? width_of(ui, *message.offer) : 0,
                               message.second_offer ? width_of(ui, *message.second_offer) : 0);
  const float width = column.w - 2 * padding - offer;
  const float height = paragraph_height(ui, message.headline, Type::strong, width) +
                       paragraph_height(ui, message.detail, type, width);
  Rect rect =
      column.row(std::max(message.second_offer ? 90.0F : 44.0F, height + (tight ? 4 : 20)), 4);
  const Colour colour = message.mood.value_or(ui.theme.ink);
  ui.paint.fill(rect, colour.faded(message.mood ? 0.1F : 0.04F), 8);
  std::optional<int> taken;
  ui.scoped("message", [&] {
    Column inside = {rect.x + padding, rect.centre().y - height / 2, width};
    paragraph(ui, inside, message.headline, Type::strong, colour);
    paragraph(ui, inside, message.detail, type, ui.theme.ink);
    Rect offers = rect.cut_right(offer);
    if (message.offer && button(ui, offers.cut_top(44, 2), *message.offer)) taken = 0;
    if (message.second_offer && button(ui, offers.cut_top(44), *message.second_offer)) taken = 1;
  });
  return taken;
}

}  // namespace evodoku
