#include "inspectors/pictures.hpp"

#include <algorithm>
#include <cmath>

#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

std::optional<int> portrait_row(Ui& ui, Column& column, const Run& run,
                                const std::vector<Captioned>& all) {
  constexpr float kGap = 14;
  const int count = static_cast<int>(all.size());
  const int per_row = column.w < 480 && !column.has_floor() ? std::min(count, 2) : count;
  const float side =
      std::min((column.w + kGap) / static_cast<float>(per_row) - kGap,
               column.has_floor() ? std::max(column.room() - 34, column.w / 4) : 250);
  std::optional<int> tapped;
  for (int first = 0; first < count; first += per_row) {
    const int here = std::min(per_row, count - first);
    const Rect row = column.row(side + 24, 10)
                         .centred((side + kGap) * static_cast<float>(here) - kGap, side + 24);
    for (int i = 0; i < here; ++i) {
      const Captioned& each = all[first + i];
      Rect part = row.part(i, here, kGap);
      ui.paint.text(part.cut_top(22, 2), each.caption, Type::small_strong,
                    each.colour.value_or(ui.theme.ink), Align::centre);
      if (const auto gene = portrayer_of(run).picture(
              ui, part, each.caption, each.run != nullptr ? *each.run : run, each.portrait))
        tapped = gene;
    }
  }
  return tapped;
}

void bar_chart(Ui& ui, const Rect& rect, const std::string& name, const std::string& summary,
               const std::vector<Bar>& bars) {
  Rect plot = rect;
  const Rect labels = plot.cut_bottom(20);
  const int count = static_cast<int>(bars.size());
  const float slot = std::min(plot.w / static_cast<float>(count), 56.0F);
  const float tallest = std::max(std::ranges::max(bars, {}, &Bar::value).value, 1e-6F);
  const int every = static_cast<int>(std::ceil(
      (ui.paint.width(
           std::ranges::max(bars, {}, [](const Bar& each) { return each.label.size(); }).label,
           Type::small) +
       (bars.back().label.size() > 1 ? 12.0F : 2.0F)) /
      slot));
  ui.paint.fill({plot.x, plot.bottom(), plot.w, 1}, ui.theme.outline);
  plot = plot.centred(slot * static_cast<float>(count), plot.h);
  for (int i = 0; i < count; ++i) {
    const Rect part = plot.part(i, count).inset(slot > 8 ? 1.5F : 0.5F, 0);
    const float height = bars[i].value > 0 ? std::max(2.0F, part.h * bars[i].value / tallest) : 0;
    ui.paint.fill({part.x, part.bottom() - height, part.w, height},
                  ui.theme.accent.faded(bars[i].marked ? 1 : 0.55F), 2);
    const Rect under = {part.centre().x - 40, labels.y + 3, 80, 18};
    if ((count - 1 - i) % every == 0)
      ui.paint.text(under, bars[i].label, bars[i].marked ? Type::small_strong : Type::small,
                    bars[i].marked ? ui.theme.ink : ui.theme.muted, Align::centre);
    if (bars[i].marked) ui.paint.ring(under.centre(), 9.5F, ui.theme.ink, 1.25F);
  }
  ui.add({.role = "image", .label = name, .value = summary, .rect = rect});
}

}  // namespace evodoku
