#include "views/first_screen.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "app/navigation.hpp"
#include "panels/problem_samples.hpp"
#include "panels/progress.hpp"
#include "panels/status.hpp"
#include "panels/transport.hpp"
#include "problem/catalogue.hpp"
#include "progress/narration.hpp"
#include "ui/buttons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"
#include "views/run_pictures.hpp"
#include "views/run_stage.hpp"

namespace evodoku {
namespace {

using namespace ui;

constexpr std::string_view kPitch =
    "A genetic algorithm solves Sudoku by breeding grids until one has no clashes.";
constexpr float kTilesHeading = 26;

void other_problems(App& app, Rect area) {
  constexpr std::array<std::pair<std::string_view, const char*>, 4> kShown = {
      {{"phrase", "A phrase"},
       {"tsp", "A tour"},
       {"knapsack", "A knapsack"},
       {"rastrigin", "A landscape"}}};
  Ui& ui = app.ui;
  heading(ui, area.cut_top(kTilesHeading), "The same algorithm on other problems");
  // Each picture takes a run to make, and the first frames should not wait for those.
  float& frames = ui.memory("first/frames");
  if (frames <= kShown.size() + 1 && (app.session().run().begun() || !app.busy())) {
    ++frames;
    ui.redraw();
  }
  for (int i = 0; i < std::ssize(kShown); ++i) {
    const auto& [name, caption] = kShown[i];
    const ProblemKind& kind = **std::ranges::find(problem_kinds(), name, &ProblemKind::name);
    Rect tile = area.part(i, kShown.size(), area.w < 600 ? 6 : 14);
    const Response response = ui.add_control(
        {.role = "button", .label = caption, .help = std::string(kind.help), .rect = tile});
    ui.paint.fill(tile, ui.theme.card, 10);
    ui.paint.outline(tile, response.hovered ? ui.theme.accent : ui.theme.hairline, 10);
    ui.paint.text(tile.cut_bottom(24), caption, tile.w < 130 ? Type::small_strong : Type::strong,
                  ui.theme.ink, Align::centre);
    const float side = std::min(tile.w - 12, tile.h - 8);
    tile.cut_top(6);
    if (frames > static_cast<float>(i + 1)) paint_sample(ui, tile.centred(side, side), kind);
    if (response.clicked) ui.defer([&app, &kind] { open_problem(app, kind); });
  }
}

void own_puzzle_button(App& app, const Rect& rect) {
  if (button(app.ui, rect,
             {.label = "Open your puzzle", .icon = Icon::camera, .look = Look::primary}))
    app.sought = Sought::own_puzzle;
}

bool run_controls(App& app, Rect row) {
  const bool tight = row.w < 230;
  run_button(app, row.cut_left(tight ? 86 : 104, tight ? 0 : 8), tight ? Look::quiet : Look::plain);
  return button(app.ui, row.cut_left(std::min(row.w, 140.0F)),
                {.label = "Look inside",
                 .icon = Icon::sliders,
                 .look = tight ? Look::quiet : Look::plain,
                 .stacked = row.w < 120});
}

bool across(App& app, const Rect& area, const EditAt& edit_at) {
  Ui& ui = app.ui;
  bool wants_more = false;
  const Rect page = area.centred(std::min(area.w - 40, 1.9F * area.h + 200), area.h);
  scroll_area(ui, "first", page, [&](Column& column) {
    const float gap = page.h < 560 ? 4 : 16;
    const float bottom = column.y + page.h - gap;
    column.gap(gap);
    intro_line(ui, column, kPitch);
    column.gap(gap / 2);
    const float side = std::max(
        120.0F, std::min(column.w * 0.32F, (bottom - column.y) * 0.72F - 3 * kLabelHeight));
    Column left = {column.x, column.y, 2 * side + 16};
    Column right = {left.x + left.w + 24, column.y, column.w - left.w - 24};
    both_pictures(app, left, side, edit_at);
    both_legends(app, left, side);
    fitness_curve(app, right, std::max(92.0F, left.y - right.y - status_height(ui) - 56));
    status_line(app, right, Freedom::set_run);
    right.gap(4);
    wants_more = run_controls(app, right.row(44));
    column.y = std::max(left.y, right.y) + gap / 2;

    Rect strip = column.row(std::clamp(bottom - column.y, 104.0F, 250.0F));
    Column own = Column::in(strip.cut_left(std::max(200.0F, strip.w * 0.24F), 24));
    heading(ui, own.row(kTilesHeading), "Have a Sudoku to solve?");
    own_puzzle_button(app, own.row(strip.h < 140 ? 44 : 56, 8));
    hint(ui, own, "Photograph it, paste it or type it in.");
    other_problems(app, strip);
  });
  return wants_more;
}

bool downward(App& app, const Rect& area, const EditAt& edit_at) {
  Ui& ui = app.ui;
  Rect page = area.centred(std::min(area.w - 24, 760.0F), area.h);
  Rect bar = page.cut_bottom(56).inset(0, 6);
  scroll_area(ui, "first", page, [&](Column& column) {
    const float bottom = column.y + page.h - 2;
    const float side = (column.w - 10) / 2;
    const float tiles = kTilesHeading + 24 + std::min(column.w / 4 - 8, page.h * 0.12F);
    column.gap(6);
    intro_line(ui, column, kPitch);
    column.gap(4);
    both_pictures(app, column, side, edit_at);
    const bool tall = page.h > 600;
    if (tall) both_legends(app, column, side);
    fitness_curve(
        app, column,
        std::clamp(bottom - column.y - (tall ? status_height(ui) : 24) - tiles - 8, 92.0F, 260.0F));
    if (tall) status_line(app, column, Freedom::set_run);
    if (!tall)
      label(ui, column.row(24), narrate(app.session()).headline, Type::small_strong, ui.theme.ink,
            Align::centre);
    column.gap(4);
    other_problems(app, column.row(tiles));
  });
  own_puzzle_button(app, bar.cut_left(std::max(bar.w * 0.5F, 176.0F), 6));
  return run_controls(app, bar);
}

}  // namespace

bool first_screen(App& app, const Rect& area, const EditAt& edit_at) {
  return is_landscape(area) ? across(app, area, edit_at) : downward(app, area, edit_at);
}

}  // namespace evodoku
