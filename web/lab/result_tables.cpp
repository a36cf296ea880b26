#include "lab/result_tables.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "lab/lab_charts.hpp"
#include "lab/lab_state.hpp"
#include "lab/statistics.hpp"
#include "ui/buttons.hpp"
#include "ui/chart_view.hpp"
#include "ui/text.hpp"

namespace evodoku {
namespace {

using namespace ui;

/// js/data_table.js makes a real table of it.
Node table_node(const std::string& label, const lab::Table& table, const Rect& rect) {
  std::string text;
  for (const std::vector<std::string>& row : table) {
    for (const std::string& cell : row) text.append(cell).append("\t");
    text.back() = '\n';
  }
  text.pop_back();
  return {.role = "datatable", .label = label, .value = text, .rect = rect};
}

bool on_screen(const Ui& ui, const Rect& rect) {
  return rect.bottom() > 0 && rect.y < ui.screen().h;
}

float widest(const Ui& ui, std::span<const std::string> texts, Type type) {
  float width = 0;
  for (const std::string& text : texts) width = std::max(width, ui.paint.width(text, type));
  return width;
}

void heat_cell(Ui& ui, const Rect& rect, const lab::HeatCell& cell) {
  ui.paint.fill(rect, ui.theme.well.faded(0.6F), 6);
  ui.paint.fill(
      rect,
      ui.theme.accent.faded(ui.theme.strongest_heat * static_cast<float>(cell.share.value_or(0))),
      6);
  const Colour ink = ui.theme.ink;
  Rect inside = rect.centred(rect.w, cell.note.empty() ? 20 : 35);
  ui.paint.text(inside.cut_top(20), cell.text, Type::strong, ink, Align::centre);
  ui.paint.text(inside, cell.note, Type::small, ink, Align::centre);
}

/// Columns that do not fit go on in another band below.
struct HeatLayout {
  float label_width = 0;
  /// Where labels would leave no room, each stands above its row.
  float label_height = 0;
  float cell_height = 0;
  int across = 1;
  int bands = 1;
};

constexpr float kHeader = 24;

HeatLayout heat_layout(const Ui& ui, const lab::HeatMap& map, float width) {
  const bool notes =
      std::ranges::any_of(map.cells, [](const lab::HeatCell& c) { return !c.note.empty(); });
  const int columns = static_cast<int>(map.columns.size());
  const float least =
      std::clamp(widest(ui, map.columns, Type::small_strong) + 6, notes ? 70.0F : 48.0F, 120.0F);
  HeatLayout layout = {.label_width = widest(ui, map.rows, Type::body) + 12,
                       .cell_height = notes || ui.narrow() ? 46.0F : 40.0F};
  if (layout.label_width > std::max(width * 0.25F, width - least * static_cast<float>(columns))) {
    layout.label_width = 0;
    layout.label_height = 24;
  }
  const int fitting = std::max(1, static_cast<int>((width - layout.label_width) / least));
  layout.bands = (columns + fitting - 1) / fitting;
  layout.across = (columns + layout.bands - 1) / layout.bands;
  return layout;
}

/// Returns the cell under the pointer, if any.
const lab::HeatCell* heat_band(Ui& ui, Column& column, const lab::HeatMap& map,
                               const HeatLayout& layout, int first) {
  const int columns = static_cast<int>(map.columns.size());
  const int end = std::min(columns, first + layout.across);
  Rect header = column.row(kHeader);
  header.cut_left(layout.label_width);
  for (int i = first; i < end; ++i)
    ui.paint.text(header.part(i - first, layout.across), map.columns[i], Type::small_strong,
                  ui.theme.muted, Align::centre);

  const lab::HeatCell* pointed = nullptr;
  for (int r = 0; r < std::ssize(map.rows); ++r) {
    Rect row = column.row(layout.label_height + layout.cell_height);
    if (!on_screen(ui, row)) continue;
    const Rect label = layout.label_height > 0 ? row.cut_top(layout.label_height)
                                               : row.cut_left(layout.label_width);
    ui.paint.text(label, map.rows[r], Type::body, ui.theme.ink);
    for (int i = first; i < end; ++i) {
      const lab::HeatCell& cell = map.cells[r * columns + i];
      const Rect rect = row.part(i - first, layout.across);
      heat_cell(ui, rect.inset(1.5F), cell);
      if (!ui.pointer_in(rect)) continue;
      pointed = &cell;
      ui.paint.outline(rect.inset(1), ui.theme.ink, 6, 1.5F);
    }
  }
  return pointed;
}

/// The configuration's name, as a switch that shows the colour of its line.
void line_switch(Ui& ui, const Rect& rect, Study& study, int index) {
  const std::vector<int>& lines = study.findings().lines;
  const bool on = std::ranges::count(lines, index) > 0;
  const std::string& name = study.experiment().configurations()[index].name;
  const auto [a, b] = study.findings().pair;
  const Response response = ui.add_control({.role = "button",
                                            .label = "Chart " + name,
                                            .rect = rect,
                                            .disabled = index == a || index == b,
                                            .on = on});
  if (response.hovered) ui.paint.fill(rect.inset(-4, 2), ui.theme.ink.faded(0.07F), 8);
  Rect inside = rect;
  const Rect box = inside.cut_left(20, 8).centred(20, 20);
  if (on) {
    ui.paint.fill(box, series_colour(ui.theme, lab::line_style(lines, index).colour), 5);
    draw_icon(ui.paint, Icon::check, box.centre(), ui.theme.card);
  } else {
    ui.paint.outline(box, ui.theme.outline, 5);
  }
  if (ui.paint.width(name, Type::strong) <= inside.w) {
    ui.paint.text(inside, name, Type::strong, ui.theme.ink);
  } else {
    // Long names differ at their ends, which must not be cut off.
    const std::string_view first = ui.paint.wrap(name, Type::small_strong, inside.w)[0];
    const std::string_view rest = trim(std::string_view(name).substr(first.size()));
    inside = inside.centred(inside.w, rest.empty() ? 16 : 32);
    ui.paint.text(inside.cut_top(16), first, Type::small_strong, ui.theme.ink);
    ui.paint.text(inside, rest, Type::small_strong, ui.theme.ink);
  }
  if (!response.clicked) return;
  ui.defer([&study, index] { study.toggle_line(index); });
  ui.redraw();
}

void interval_bar(const Ui& ui, const Rect& rect, const lab::Summary& summary) {
  const Rect track = rect.centred(rect.w - 8, 6);
  ui.paint.fill(track, ui.theme.well, 3);
  if (summary.runs == 0) return;
  const auto at = [&](double share) { return track.x + track.w * static_cast<float>(share); };
  const auto [low, high] = lab::wilson_interval(summary.solved, summary.runs);
  ui.paint.fill({at(low), track.y, at(high) - at(low), track.h}, ui.theme.accent.faded(0.4F), 3);
  ui.paint.disc({at(summary.solved_share()), track.centre().y}, 4, ui.theme.accent);
}

/// For a screen too narrow for columns.
std::string row_in_words(const lab::Table& table, int row) {
  std::string text;
  for (std::size_t i = 1; i < table[0].size(); ++i)
    text.append(i == 1       ? ""
                : i % 2 == 1 ? "\n"
                             : "  \u00B7  ")
        .append(table[0][i])
        .append(": ")
        .append(table[row][i]);
  return text;
}

std::vector<float> column_widths(const Ui& ui, const lab::Table& table) {
  std::vector<float> widths(table[0].size());
  for (const std::vector<std::string>& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::clamp(
          ui.paint.width(row[i], i == 0 ? Type::strong : Type::body) + (i == 0 ? 40 : 18),
          widths[i], 340.0F);
  }
  return widths;
}

}  // namespace

void heat_map_view(App& app, Column& column, const lab::HeatMap& map) {
  Ui& ui = app.ui;
  const HeatLayout layout = heat_layout(ui, map, column.w);
  const float band_height =
      kHeader + (layout.label_height + layout.cell_height) * static_cast<float>(map.rows.size());
  const Rect rect = column.row(band_height * static_cast<float>(layout.bands));
  // The keyboard reaches the same runs from the table below.
  const Response response = ui.add_control(table_node(map.title, lab::table_of(map), rect));
  Column inside = Column::in(rect);
  for (int band = 0; band < layout.bands; ++band) {
    const lab::HeatCell* const pointed = heat_band(ui, inside, map, layout, band * layout.across);
    if (pointed != nullptr && response.clicked)
      app.open(runs_dialog(pointed->configuration, pointed->instance));
  }
}

void summary_view(App& app, Column& column, Study& study, bool spread) {
  Ui& ui = app.ui;
  const lab::Table& table = spread ? study.findings().spread : study.findings().summary;
  const std::vector<float> widths = column_widths(ui, table);
  float spare = column.w - ui.control() - 8;
  for (const float width : widths) spare -= width;
  const float bar_width =
      spare >= 80 && !spread && study.experiment().objective().target ? std::min(spare, 220.0F) : 0;
  const auto figures = [&](Rect row, const std::vector<std::string>& cells, Type type,
                           Colour colour) {
    for (std::size_t i = cells.size() - 1; i > 0; --i)
      ui.paint.text(row.cut_right(widths[i]), cells[i], type, colour, Align::right);
    return row;
  };

  const float top = column.y;
  ui.add(table_node("Results", table,
                    {column.x, top, column.w, ui.control() * static_cast<float>(table.size())}));
  if (spare >= 0) {
    Rect header = column.row(26);
    header.cut_right(ui.control(), 8);
    ui.paint.text(figures(header, table[0], Type::small_strong, ui.theme.muted), table[0][0],
                  Type::small_strong, ui.theme.muted);
  }
  for (int rank = 0; rank + 1 < std::ssize(table); ++rank) {
    const int index = study.findings().ranking[rank];
    ui.paint.fill(column.row(1), ui.theme.hairline);
    Rect row = column.row(ui.control());
    const Rect runs = row.cut_right(ui.control(), 8);
    if (spare >= 0) {
      row = figures(row, table[rank + 1], Type::body, ui.theme.ink);
      if (bar_width > 0)
        interval_bar(ui, row.cut_right(bar_width), study.analysis().summaries()[index]);
    } else {
      const std::string words = row_in_words(table, rank + 1);
      column.gap(-6);
      for (const std::string_view line : ui.paint.wrap(words, Type::small, column.w))
        ui.paint.text(column.row(line_height(Type::small)), line, Type::small, ui.theme.muted);
      column.gap(8);
    }
    line_switch(ui, row, study, index);
    if (button(ui, runs,
               {.label = "Runs of " + table[rank + 1][0],
                .icon = Icon::right,
                .look = Look::quiet,
                .icon_only = true}))
      app.open(runs_dialog(index, study.focus().instance.value_or(0)));
  }
}

}  // namespace evodoku
