#include "lab/lab_view.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "lab/plan_link.hpp"
#include "ui/buttons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

namespace {

/// Evolve's run would otherwise go on unseen, and take a core from the workers.
void pause_evolve(App& app) {
  if (app.session().is_playing()) app.send(command::Pause{});
}

void start(LabState& state, lab::Plan plan) {
  state.study.emplace(std::move(*lab::Experiment::make(std::move(plan))));
}

}  // namespace

LabState& lab_state(App& app) { return app.find_view<LabView>().state; }

void go_to(App& app, LabScreen screen) {
  app.ui.defer([&app, screen] {
    lab_state(app).screen = screen;
    lab_state(app).warnings.clear();
    app.wants_history_entry = true;
    app.ui.redraw();
  });
}

void edit_plan(App& app, lab::Plan plan) {
  app.ui.defer([&app, plan = std::move(plan)] { lab_state(app).draft = PlanDraft{plan}; });
  go_to(app, LabScreen::design);
}

void run_plan(App& app, lab::Plan plan) {
  app.ui.defer([&app, plan = std::move(plan)] {
    LabState& state = lab_state(app);
    // The same plan would only give the same results again.
    if (!state.study || state.study->experiment().plan() != plan) {
      start(state, plan);
    } else if (!state.study->running() && !state.study->experiment().complete()) {
      state.study->resume();
    }
  });
  go_to(app, LabScreen::results);
}

void screen_title(App& app, Column& column, const std::string& title) {
  Ui& ui = app.ui;
  Rect row = column.row(ui.control(), 4);
  if (button(ui, row.cut_left(ui.control(), 10),
             {.label = "All experiments", .icon = Icon::left, .icon_only = true}))
    go_to(app, LabScreen::home);
  heading(ui, row, title, ui.narrow() ? Type::heading : Type::title);
}

void side_by_side(Column& column, const std::function<void(Column&)>& left,
                  const std::function<void(Column&)>& right) {
  if (column.w < 880) {
    left(column);
    right(column);
    return;
  }
  const Rect both = column.row(0);
  Column first = Column::in(both.part(0, 2, 12));
  Column second = Column::in(both.part(1, 2, 12));
  left(first);
  right(second);
  column.y = std::max(first.y, second.y);
}

void LabView::draw(App& app, const Rect& area) {
  constexpr std::array kScreens = {lab_home, lab_design, lab_results};
  Ui& ui = app.ui;
  pause_evolve(app);
  if (state.study && state.study->update()) ui.redraw();

  const auto screen = static_cast<int>(state.screen);
  const Rect page = area.centred(std::min(area.w - (ui.narrow() ? 24 : 48), 1240.0F), area.h);
  scroll_area(ui, "lab" + std::to_string(screen), page, [&](Column& column) {
    column.gap(ui.narrow() ? 12 : 20);
    callout(ui, column, state.warnings, ui.theme.alert);
    kScreens[screen](app, column);
    column.gap(12);
  });
}

std::string LabView::address(const App& /*app*/) const {
  if (state.screen == LabScreen::home) return "#v=" + std::to_string(kLinkVersion) + "&view=lab";
  if (state.screen == LabScreen::design) return lab::write_plan_link(state.draft->plan, false);
  return state.study->link();
}

Failure LabView::open(App& /*app*/, std::string_view text, std::vector<std::string>& /*warnings*/) {
  // These stay on the screen that they are about.
  std::vector<std::string> warnings;
  Result<lab::PlanLink> link = lab::parse_plan_link(text, warnings);
  if (!link) return link.error();
  state.warnings.clear();
  for (const std::string& warning : warnings)
    state.warnings.append(state.warnings.empty() ? "" : "\n").append(warning);

  // Back from a replayed run must find the results as they were left.
  const bool known = state.study && state.study->experiment().plan() == link->plan;
  if (link->bare) {
    state.screen = LabScreen::home;
  } else if (known && link->run) {
    state.screen = LabScreen::results;
  } else if (link->run && !lab::check_plan(link->plan)) {
    start(state, std::move(link->plan));
    state.screen = LabScreen::results;
  } else {
    state.draft = PlanDraft{std::move(link->plan)};
    state.screen = LabScreen::design;
  }
  return std::nullopt;
}

}  // namespace evodoku
