#include "views/run_stage.hpp"

#include <algorithm>
#include <utility>

#include "inspectors/inspectors.hpp"
#include "panels/cell_panel.hpp"
#include "panels/progress.hpp"
#include "panels/status.hpp"
#include "panels/transport.hpp"
#include "ui/buttons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"
#include "views/run_pictures.hpp"

namespace evodoku {

using namespace ui;

namespace {

/// For large pictures above a chart.
constexpr float kTallEnough = 540;

/// One frame's layout.
class Staging {
 public:
  Staging(App& app, const RunStage& stage) : app_(app), ui_(app.ui), stage_(stage) {}

  /// One column. The controls stay at the bottom, within reach of a thumb.
  void upright(Rect area) {
    area = area.centred(std::min(area.w - 24, 760.0F), area.h);
    take_bar(area, true);
    scroll_area(ui_, "evolve", area, [&](Column& column) {
      const float bottom = column.y + area.h;
      opening(column);
      if (wants_large_grid() || is_above_25()) {
        large_grid_first(column, bottom);
      } else {
        side_by_side_first(column, bottom);
      }
      column.gap(6);
      cards(column);
    });
    controls();
  }

  /// The run on the left, and the cards on the right.
  void in_two_columns(Rect area) {
    area = area.centred(std::min(area.w - 40, std::max(1300.0F, 2 * area.h - 80)), area.h);
    // On a low screen an inspector needs width for what it cannot put one under another.
    const bool low = area.h < kTallEnough;
    if (low) take_bar(area, false);
    const Rect aside = area.cut_right(
        low || app_.desk().inspection.look == "code"
            ? area.w * (low ? 0.55F : 0.48F)
            : std::clamp(std::max(area.w * 0.37F, area.w - std::max(740.0F, 2 * area.h - 640)),
                         320.0F, 560.0F),
        28);
    if (!low) take_bar(area, false);
    scroll_area(ui_, "evolve/main", area, [&](Column& column) {
      const float bottom = column.y + area.h;
      opening(column);
      const float below = status_height(ui_) + 4 + rest_height();
      const float room = bottom - column.y - (low ? 1 : 2) * kLabelHeight - below - 10;
      const float side = std::min(std::max(room - std::clamp(room * 0.27F, 92.0F, 170.0F), 150.0F),
                                  (column.w - 16) / 2);
      both_pictures(app_, column, side, stage_.edit_at);
      if (!low) both_legends(app_, column, side);
      fitness_curve(app_, column, std::clamp(bottom - column.y - below - 2, 92.0F, 320.0F));
      outcome(column);
    });
    controls();
    // It does not take over the scrolling of the layout in one row.
    scroll_area(ui_, low ? "evolve/low" : "evolve", aside, [&](Column& column) {
      if (low && app_.desk().inspection.look == "birth") column.floor = column.y + aside.h;
      column.gap(low ? 6 : 14);
      cards(column);
    });
  }

  /// A grid above 25x25 has all the height, and no map.
  void beside_large_grid(Rect area) {
    area = area.centred(std::min(area.w - 32, area.h + 620), area.h);
    take_bar(area, false);
    Rect left = area.cut_left(std::min(area.h - kLabelHeight - 12, area.w - 320), 24);
    left.cut_top(8);
    board(app_, left.cut_top(left.w, 2), stage_.edit_at);
    if (app_.session().run().begun()) board_legend(app_, left.cut_top(kLabelHeight));
    scroll_area(ui_, "evolve", area, [&](Column& column) {
      opening(column);
      outcome(column);
      column.gap(8);
      fitness_curve(app_, column, 170);
      cards(column);
    });
    controls();
  }

  /// For a low screen, such as a projector's: the three side by side, and the cards below.
  void in_one_row(Rect area) {
    area = area.inset(14, 0);
    take_bar(area, true);
    scroll_area(ui_, "evolve", area, [&](Column& column) {
      const float bottom = column.y + area.h;
      opening(column);
      const bool with_legends = bottom - column.y > 260;
      const float side = std::clamp(bottom - column.y - (with_legends ? 2 : 1) * kLabelHeight - 6,
                                    120.0F, std::max(120.0F, column.w * 0.31F));
      Column left = {column.x, column.y, 2 * side + 12};
      Column right = {left.x + left.w + 14, column.y, column.w - left.w - 14};
      both_pictures(app_, left, side, stage_.edit_at);
      both_legends(app_, left, side);
      fitness_curve(app_, right,
                    std::max(92.0F, std::min(left.y, bottom) - right.y - status_height(ui_) - 6));
      outcome(right);
      column.y = std::max(left.y, right.y) + 8;
      if (column.w < 760) return cards(column);

      const Rect halves = column.row(0);
      left = Column::in(halves.part(0, 2, 14));
      right = Column::in(halves.part(1, 2, 14));
      inspector_card(app_, left);
      settings(right);
      column.y = std::max(left.y, right.y);
    });
    controls();
  }

  bool is_above_25() const { return app_.session().problem().kind().huge; }

 private:
  /// While there is nothing to watch, the puzzle and its answer matter most. Large grids always
  /// need the room.
  bool wants_large_grid() const {
    const Session& session = app_.session();
    if (session.status() == Status::ready || session.shows_solves_run()) return true;
    const bool answered = session.run().spec().preset->name == kFastestPreset &&
                          !session.was_paced() && session.status() == Status::solved;
    return app_.desk().has_puzzle() && (session.status() == Status::no_solution || answered ||
                                        app_.desk().puzzle().size() > 12);
  }

  // The two ways to fill an upright screen down to `bottom`.

  void large_grid_first(Column& column, float bottom) {
    const bool begun = app_.session().run().begun();
    const float large = std::clamp(bottom - column.y - 32 - status_height(ui_),
                                   std::min(240.0F, column.w), column.w);
    board(app_, column.row(large, 6).centred(large, large), stage_.edit_at);
    if (begun) board_legend(app_, column.row(kLabelHeight, 2));
    outcome(column);
    if (!begun || has_answer_only(app_)) return;
    const float side = column.w / 2;
    if (!is_above_25())
      map_picture(app_, column.row(side + kLabelHeight, 6).centred(side, side + kLabelHeight));
    fitness_curve(app_, column, 150);
  }

  void side_by_side_first(Column& column, float bottom) {
    const float side = (column.w - 10) / 2;
    both_pictures(app_, column, side, stage_.edit_at);
    both_legends(app_, column, side);
    fitness_curve(
        app_, column,
        std::clamp(bottom - column.y - status_height(ui_) - rest_height() - 10, 92.0F, 190.0F));
    outcome(column);
  }

  void opening(Column& column) {
    if (std::exchange(app_.desk().board_summoned, false)) ui_.newly_focused = column.row(0);
    column.gap(ui_.narrow() || ui_.screen().h < 560 ? 4 : 10);
    if (stage_.task) stage_.task(column);
    intro_line(ui_, column, stage_.intro);
    board_caption(app_, column, stage_.edit_at);
  }

  void outcome(Column& column) {
    cell_actions(app_, column, stage_.edit_at);
    status_line(app_, column, Freedom::own_run);
    if (!bar_has_all()) speed_and_seed(column.row(44, 4));
  }

  /// `far` says that the cards are out of sight, so that the bar must lead to them.
  void take_bar(Rect& area, bool far) {
    bar_ = area.cut_bottom(56);
    leads_to_cards_ = far;
  }
  bool bar_has_all() const { return bar_.w >= (leads_to_cards_ ? 660.0F : 600.0F); }
  float rest_height() const { return bar_has_all() ? 0 : 48; }

  void speed_and_seed(Rect row) {
    row.w = std::min(row.w, 420.0F);
    new_seed_button(app_, row);
    speed_slider(app_, row);
  }

  void controls() {
    if (leads_to_cards_) ui_.paint.fill({0, bar_.y, ui_.screen().w, 1}, ui_.theme.hairline);
    Rect row = bar_.centred(bar_.w, 44);
    const bool has_settings = leads_to_cards_ && !app_.classroom.hides("settings");
    const Rect last = row.cut_right(has_settings ? 60 : 0);
    transport(app_, row, stage_.has_main_action);
    row.cut_left(12);
    if (bar_has_all()) speed_and_seed(row);
    if (has_settings &&
        button(ui_, last,
               {.label = "Settings", .icon = Icon::sliders, .look = Look::quiet, .stacked = true}))
      settings_summoned() = 1;
  }

  float& settings_summoned() { return ui_.memory("stage/summoned"); }

  void settings(Column& column) {
    const float top = column.y;
    stage_.settings(column);
    if (std::exchange(settings_summoned(), 0) != 0)
      ui_.newly_focused = Rect{column.x, top, column.w, column.y - top};
  }

  void cards(Column& column) {
    inspector_card(app_, column);
    settings(column);
  }

  App& app_;
  Ui& ui_;
  const RunStage& stage_;
  Rect bar_;
  bool leads_to_cards_ = false;
};

}  // namespace

void intro_line(Ui& ui, Column& column, std::string_view text) {
  const auto fits = [&](Type type) { return ui.paint.width(text, type) <= column.w; };
  paragraph(ui, column, text,
            fits(Type::heading)  ? Type::heading
            : fits(Type::strong) ? Type::strong
                                 : Type::small_strong,
            ui.theme.accent);
}

void show_run(App& app, const Rect& area, const RunStage& stage) {
  Staging staging(app, stage);
  if (!is_landscape(area)) {
    staging.upright(area);
  } else if (staging.is_above_25()) {
    staging.beside_large_grid(area);
  } else if ((area.w >= 1000 && area.h >= kTallEnough) ||
             (area.w >= 880 && area.h >= 420 && app.desk().inspection.look != "progress")) {
    staging.in_two_columns(area);
  } else {
    staging.in_one_row(area);
  }
}

}  // namespace evodoku
