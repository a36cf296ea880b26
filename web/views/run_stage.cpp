#include "views/run_stage.hpp"

#include <algorithm>
#include <utility>

#include "inspectors/inspectors.hpp"
#include "inspectors/population_map.hpp"
#include "panels/cell_panel.hpp"
#include "panels/progress.hpp"
#include "panels/status.hpp"
#include "setter/setter.hpp"
#include "ui/buttons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

constexpr float kLabelHeight = 20;
constexpr float kBarHeight = 56;

/// The part of a row for two pictures of this size.
Rect pair_in(const Rect& row, float side) {
  return row.w - 2 * side < 90 ? row : row.centred(2 * side + 24, row.h);
}

/// One frame's layout.
class Staging {
 public:
  Staging(App& app, const RunStage& stage) : app_(app), ui_(app.ui), stage_(stage) {}

  /// One column. The main actions stay at the bottom, within reach of a thumb.
  void upright(Rect area) {
    area = area.centred(std::min(area.w - 24, 760.0F), area.h);
    const bool one_bar = area.w >= 700;
    offers_settings_ = true;
    const Rect bar = area.cut_bottom(one_bar || own() ? kBarHeight : 0);
    scroll_area(ui_, stage_.id, area, [&](Column& column) {
      const float bottom = column.y + area.h;
      opening(column);
      if (stage_.lesson && is_above_25()) stage_.lesson(column);
      if (wants_large_grid() || is_above_25()) {
        large_grid_first(column, bottom, !one_bar);
      } else {
        side_by_side_first(column, bottom, !one_bar);
      }
      if (!one_bar) speed_row(column);
      column.gap(6);
      cards(column);
    });
    if (bar.h == 0) return;
    ui_.paint.fill({0, bar.y, ui_.screen().w, 1}, ui_.theme.hairline);
    controls(bar, one_bar);
  }

  /// The run on the left, and the cards on the right.
  void in_two_columns(Rect area) {
    area = area.centred(std::min(area.w - 40, std::max(1300.0F, 2 * area.h - 80)), area.h);
    const bool coding = stage_.has_code || app_.desk().inspection.look == "code";
    const Rect aside = area.cut_right(
        coding ? std::max(area.w * 0.48F, 320.0F)
               : std::clamp(std::max(area.w * 0.37F, area.w - std::max(740.0F, 2 * area.h - 640)),
                            320.0F, 560.0F),
        28);
    // A projector or a phone on its side keeps the height for the pictures.
    const bool low = area.h < 540;
    const bool one_bar = area.w >= (own() ? 600 : 300);
    const Rect bar = area.cut_bottom(kBarHeight);
    scroll_area(ui_, stage_.id + "/main", area, [&](Column& column) {
      const float bottom = column.y + area.h;
      opening(column);
      const float below = low ? 4 : status_height(ui_) + 4;
      const float room = bottom - column.y - (low ? 1 : 2) * kLabelHeight - below - 10;
      const float side = std::min(std::max(room - std::clamp(room * 0.27F, 92.0F, 170.0F), 150.0F),
                                  (column.w - 16) / 2);
      pictures(column.row(side + kLabelHeight, 2), side);
      if (!low) legends(column, side);
      fitness_curve(app_, column, std::clamp(bottom - column.y - below, 92.0F, 260.0F));
      if (!low) outcome(column);
      if (!one_bar) small_controls(column);
      if (!one_bar) speed_row(column);
    });
    controls(bar, one_bar);
    scroll_area(ui_, stage_.id, aside, [&](Column& column) {
      column.gap(14);
      if (stage_.lesson) stage_.lesson(column);
      if (low) {
        outcome(column);
        column.gap(10);
      }
      cards(column);
    });
  }

  /// A grid above 25x25 has all the height, and no map.
  void beside_large_grid(Rect area) {
    area = area.centred(std::min(area.w - 32, area.h + 620), area.h);
    const bool one_bar = area.w >= 700;
    const Rect bar = area.cut_bottom(kBarHeight);
    Rect left = area.cut_left(std::min(area.h - kLabelHeight - 12, area.w - 320), 24);
    left.cut_top(8);
    board(app_, left.cut_top(left.w, 2), stage_.edit_at);
    if (app_.session().run().begun()) board_legend(app_, left.cut_top(kLabelHeight));
    scroll_area(ui_, stage_.id, area, [&](Column& column) {
      opening(column);
      if (stage_.lesson) stage_.lesson(column);
      outcome(column);
      if (!one_bar) small_controls(column);
      column.gap(8);
      fitness_curve(app_, column, 170);
      cards(column);
    });
    controls(bar, one_bar);
  }

  bool is_above_25() const { return app_.session().problem().kind().huge; }

  /// For a low screen, such as a projector's: the three side by side, and the cards below.
  void in_one_row(Rect area) {
    area = area.inset(14, 0);
    const bool one_bar = area.w >= 640;
    const Rect bar = area.cut_bottom(kBarHeight - 2);
    scroll_area(ui_, stage_.id, area, [&](Column& column) {
      const float bottom = column.y + area.h;
      opening(column);
      const bool with_legends = bottom - column.y > 260;
      const float side = std::clamp(bottom - column.y - (with_legends ? 2 : 1) * kLabelHeight - 6,
                                    120.0F, std::max(120.0F, column.w * 0.31F));
      Column left = {column.x, column.y, 2 * side + 12};
      Column right = {left.x + left.w + 14, column.y, column.w - left.w - 14};
      pictures(left.row(side + kLabelHeight, 2), side);
      legends(left, side);
      fitness_curve(app_, right,
                    std::max(92.0F, std::min(left.y, bottom) - right.y - status_height(ui_) - 6));
      outcome(right);
      column.y = std::max(left.y, right.y) + 8;
      if (!one_bar) small_controls(column);
      if (!one_bar) speed_row(column);
      if (column.w < 760 || stage_.welcome) return cards(column);

      const Rect halves = column.row(0);
      left = Column::in(halves.part(0, 2, 14));
      right = Column::in(halves.part(1, 2, 14));
      inspector_card(app_, left);
      settings(right);
      column.y = std::max(left.y, right.y);
    });
    offers_settings_ = true;
    ui_.paint.fill({0, bar.y, ui_.screen().w, 1}, ui_.theme.hairline);
    controls(bar, one_bar);
  }

 private:
  bool own() const { return stage_.freedom == Freedom::own_run; }

  /// While there is nothing to watch, the puzzle and its answer matter most. Large grids always
  /// need the room.
  bool wants_large_grid() const {
    const Session& session = app_.session();
    if (!app_.desk().has_puzzle())
      return own() && (session.status() == Status::ready || session.shows_solves_run());
    const bool answered = session.run().spec().preset->name == kFastestPreset &&
                          !session.was_paced() && session.status() == Status::solved;
    return own() && (session.status() == Status::ready || session.status() == Status::no_solution ||
                     session.shows_solves_run() || answered || app_.desk().puzzle().size() > 12);
  }

  // The two ways to fill an upright screen down to `bottom`.

  void large_grid_first(Column& column, float bottom, bool with_controls) {
    const bool begun = app_.session().run().begun();
    const float large = std::clamp(bottom - column.y - 32 - status_height(ui_),
                                   std::min(240.0F, column.w), column.w);
    board(app_, column.row(large, 6).centred(large, large), stage_.edit_at);
    if (begun) board_legend(app_, column.row(kLabelHeight, 2));
    outcome(column);
    if (with_controls) small_controls(column);
    if (!begun || has_answer_only()) return;
    const float side = column.w / 2;
    if (!is_above_25()) map(column.row(side + kLabelHeight, 6).centred(side, side + kLabelHeight));
    fitness_curve(app_, column, 150);
  }

  void side_by_side_first(Column& column, float bottom, bool with_controls) {
    const float side = (column.w - 10) / 2;
    const float spare = bottom - column.y - kLabelHeight - side - status_height(ui_) -
                        (with_controls ? 58.0F : 10.0F);
    const bool legends_fit = spare > 150;
    pictures(column.row(side + kLabelHeight, 4), side);
    if (legends_fit) legends(column, side);
    if (stage_.lesson) {
      column.gap(4);
      stage_.lesson(column);
    }
    fitness_curve(
        app_, column,
        stage_.lesson ? 150 : std::clamp(spare - (legends_fit ? 44.0F : 0), 92.0F, 190.0F));
    outcome(column, !legends_fit && own()
                        ? " On the map, brighter is fitter and one hue is one family."
                        : "");
    if (with_controls) small_controls(column);
    if (!legends_fit) legends(column, side);
  }

  void opening(Column& column) {
    if (std::exchange(app_.desk().board_summoned, false)) ui_.newly_focused = column.row(0);
    column.gap(ui_.narrow() || ui_.screen().h < 560 ? 4 : 10);
    if (stage_.task) stage_.task(column);
    const auto fits = [&](Type type) { return ui_.paint.width(stage_.intro, type) <= column.w; };
    paragraph(ui_, column, stage_.intro,
              fits(Type::heading)  ? Type::heading
              : fits(Type::strong) ? Type::strong
                                   : Type::small_strong,
              ui_.theme.accent);
    board_caption(app_, column, stage_.edit_at);
  }

  /// Solve's few grids would make a map of nothing.
  bool has_answer_only() const {
    return app_.desk().has_puzzle() && app_.session().shows_solves_run() &&
           app_.session().run().state().stop() == ga::Stop::solved;
  }

  void map(Rect rect) {
    if (has_answer_only()) {
      rect.cut_top(kLabelHeight);
      ui_.paint.fill(rect, ui_.theme.well, 4);
      constexpr std::string_view kText =
          "Solve leans on logic, and hardly needs a population. Watch it evolve fills this map "
          "with one.";
      const float width = std::min(rect.w - 24, 230.0F);
      Column words =
          Column::in(rect.centred(width, paragraph_height(ui_, kText, Type::small, width)));
      return hint(ui_, words, kText);
    }
    const Run& run = app_.session().run();
    const bool invites = run.population().size() > 0 && !app_.classroom.hides("inspectors");
    label(ui_, rect.cut_top(kLabelHeight),
          (rect.w < 260 ? "" : "The population: ") + population_in_words(run) +
              (invites && run.settings().structure != Structure::islands ? ", tap one" : ""),
          Type::small, ui_.theme.muted);
    population_map(app_, rect);
  }

  /// The two, centred in the row, each under its label.
  void pictures(Rect row, float side) {
    row = pair_in(row, side);
    Rect grid = row.cut_left(side);
    const Session& session = app_.session();
    const char* const found =
        &session.problem().kind() == &setter::kind() ? "The puzzle" : "The solution";
    const std::string best = "The best " + std::string(session.problem().nouns().individual);
    label(ui_, grid.cut_top(kLabelHeight),
          session.status() == Status::solved      ? found
          : shows_best_ever(session)              ? best + " found"
          : session.run().population().size() > 0 ? best + " alive"
          : app_.desk().has_puzzle()              ? "The puzzle"
                                                  : "The problem",
          Type::small, ui_.theme.muted);
    board(app_, grid, stage_.edit_at);
    map(row.cut_right(side));
  }

  void legends(Column& column, float side) {
    const bool apart = side < 250;
    Rect row = column.row(kLabelHeight, apart ? 0 : 4);
    row = pair_in(row, side);
    if (app_.session().run().population().size() == 0)
      return column.gap(apart ? kLabelHeight + 4 : 0);
    board_legend(app_, apart ? row : row.cut_left(side));
    if (has_answer_only()) return column.gap(apart ? kLabelHeight + 4 : 0);
    const bool traced = app_.session().status() == Status::solved &&
                        app_.session().run().settings().structure == Structure::torus;
    label(ui_,
          apart ? Rect{row.x, column.row(kLabelHeight, 4).y, row.w, row.h} : row.cut_right(side),
          traced                 ? "Ring: the winner. Dots: its ancestors."
          : apart || side >= 330 ? "One hue, one family. Brighter is fitter. Ring: the best."
                                 : "One hue, one family. Brighter is fitter.",
          Type::small, ui_.theme.muted);
  }

  void outcome(Column& column, std::string_view filler = "") {
    cell_actions(app_, column, stage_.edit_at);
    status_line(app_, column, stage_.freedom, filler);
  }

  void settings_button(const Rect& rect) {
    if (button(ui_, rect,
               {.label = "Settings", .icon = Icon::sliders, .look = Look::quiet, .stacked = true}))
      settings_summoned() = 1;
  }
  bool has_settings() const {
    return stage_.settings && !stage_.welcome && !app_.classroom.hides("settings");
  }
  float& settings_summoned() { return ui_.memory("stage/summoned"); }

  void small_controls(Column& column) {
    Rect row = column.row(44, 4);
    const Rect last =
        row.cut_right(has_settings() ? row.w / (lone_control().empty() ? 5.0F : 2.0F) : 0);
    transport(app_, row, stage_.freedom, true, lone_control());
    if (has_settings()) settings_button(last);
  }

  /// A newcomer needs only to pause, and one who has their answer only to clear it.
  std::string_view lone_control() const {
    return own() && has_answer_only() ? "r" : stage_.welcome ? " " : "";
  }

  void speed_row(Column& column) {
    if (lone_control().empty()) speed_slider(app_, column.row(ui_.control(), 4));
  }

  void controls(const Rect& bar, bool all) {
    Rect row = bar.centred(bar.w, 44);
    if (own()) main_actions(app_, row, !all);
    if (!all) return;
    transport(app_, row, stage_.freedom, false, lone_control());
    if (offers_settings_ && has_settings()) settings_button(row.cut_left(64));
    row.cut_left(10);
    if (lone_control().empty()) speed_slider(app_, row.cut_left(std::min(row.w, 320.0F)));
  }

  void settings(Column& column) {
    if (!stage_.settings) return;
    const float top = column.y;
    stage_.settings(column);
    if (std::exchange(settings_summoned(), 0) != 0)
      ui_.newly_focused = Rect{column.x, top, column.w, column.y - top};
  }

  void cards(Column& column) {
    if (stage_.welcome) return stage_.welcome(column);
    inspector_card(app_, column);
    settings(column);
  }

  App& app_;
  Ui& ui_;
  const RunStage& stage_;
  /// Where the settings are out of sight.
  bool offers_settings_ = false;
};

}  // namespace

void show_run(App& app, const Rect& area, const RunStage& stage) {
  Staging staging(app, stage);
  if (area.w < 560 || area.w < area.h * 1.05F) {
    staging.upright(area);
  } else if (staging.is_above_25()) {
    staging.beside_large_grid(area);
  } else if (stage.lesson || (area.w >= 1000 && area.h >= 540)) {
    staging.in_two_columns(area);
  } else {
    staging.in_one_row(area);
  }
}

}  // namespace evodoku
