#include "panels/stage.hpp"

#include <algorithm>
#include <string>

#include "ui/scroll.hpp"

namespace evodoku {

using namespace ui;

void lay_out(Ui& ui, const Rect& area, const Stage& stage) {
  const std::string id = stage.id;
  const auto main_part = [&](Column& column, float side) {
    column.gap(ui.narrow() ? 4 : 10);
    stage.above(column);
    stage.grid(column.row(side, 8).centred(side, side));
    stage.below(column);
  };

  if (area.w < 560 || area.w < area.h * 1.05F) {
    const Rect page = area.centred(std::min(area.w - 24, 680.0F), area.h);
    scroll_area(ui, id, page, [&](Column& column) {
      main_part(column, std::min(page.w, std::max(area.h - 150, 240.0F)));
      column.gap(8);
      stage.beside(column);
    });
  } else if (area.h < stage.reserve + 340) {
    Rect rest = area.inset(10, 0);
    const float side = std::min(area.h - 16, area.w * 0.52F);
    stage.grid(rest.cut_left(side, 14).centred(side, side));
    rest.w -= 4;
    scroll_area(ui, id, rest, [&](Column& column) {
      column.gap(4);
      stage.above(column);
      stage.below(column);
      column.gap(8);
      stage.beside(column);
    });
  } else {
    const float gap = area.w > 1100 ? 40 : 24;
    const float side = std::min(area.h - stage.reserve, (area.w - 2 * gap) * 0.55F);
    const float left = std::max(side, std::min(460.0F, area.w * 0.48F));
    Rect rest = area.centred(std::min(area.w - 48, left + gap + 640), area.h);
    scroll_area(ui, id + "/main", rest.cut_left(left, gap),
                [&](Column& column) { main_part(column, side); });
    scroll_area(ui, id, rest, [&](Column& column) {
      column.gap(18);
      stage.beside(column);
    });
  }
}

}  // namespace evodoku
