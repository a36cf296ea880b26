#include "lab/lab_view.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "lab/plan_link.hpp"
#include "lab/plan_words.hpp"
#include "lab/reopening.hpp"
#include "panels/prompt_dialog.hpp"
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

void show_warnings(LabState& state, const std::vector<std::string>& warnings) {
  state.warnings.clear();
  for (const std::string& warning : warnings)
    state.warnings.append(state.warnings.empty() ? "" : "\n").append(warning);
}

void take_in_hand(LabState& state, lab::Experiment experiment, lab::Focus focus,
                  workers::Start start) {
  // Its news waits while another view is on show.
  if (state.study) state.study->update();
  if (state.study && state.study->running() && !state.study->done() &&
      state.study->experiment().plan() != experiment.plan())
    state.paused = lab::title_of(state.study->experiment().plan());
  state.study.emplace(std::move(experiment), std::move(focus), start);
}

void show_study(LabState& state, const lab::Plan& plan, lab::Focus focus, workers::Start start) {
  std::optional<Study>& study = state.study;
  if (!study || study->experiment().plan() != plan) {
    take_in_hand(state, std::move(*lab::Experiment::make(plan)), std::move(focus), start);
  } else {
    study->set_focus(std::move(focus));
    if (start == workers::Start::always && !study->running() && !study->done()) study->resume();
  }
  state.screen = LabScreen::results;
}

bool is_gone(const lab::Plan& plan) {
  return archive::version() > 0 &&
         std::ranges::count(archive::entries(), lab::write_plan_link(plan, true),
                            &archive::Entry::link) == 0;
}

/// `revisits` is for an address that the history gives back.
Failure show_link(LabState& state, std::string_view text, workers::Start start,
                  bool revisits = false) {
  // These stay on the screen that they are about.
  std::vector<std::string> warnings;
  Result<lab::PlanLink> link = lab::parse_plan_link(text, warnings);
  if (!link) return link.error();
  if (revisits && link->run && is_gone(link->plan)) {
    link->run = false;
    warnings.emplace_back(
        "This experiment is no longer kept in this browser. Here is its plan, should you want it "
        "again.");
  }
  show_warnings(state, warnings);
  if (link->bare) {
    state.screen = LabScreen::home;
  } else if (link->run && !PlanDraft(link->plan).problem()) {
    show_study(state, link->plan, std::move(link->focus), start);
  } else {
    if (!state.draft || state.draft->plan != link->plan) state.draft.emplace(std::move(link->plan));
    state.screen = LabScreen::design;
  }
  return std::nullopt;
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
  app.ui.defer([&app, plan = std::move(plan)] { lab_state(app).draft.emplace(plan); });
  go_to(app, LabScreen::design);
}

void run_plan(App& app, lab::Plan plan, lab::Focus focus) {
  app.ui.defer([&app, plan = std::move(plan), focus = std::move(focus)] {
    show_study(lab_state(app), plan, focus, workers::Start::always);
  });
  go_to(app, LabScreen::results);
}

void open_entry(App& app, const archive::Entry& entry) {
  app.ui.defer([&app, link = entry.link + (entry.total > 0 ? entry.extra : "")] {
    if (const Failure failure = show_link(lab_state(app), link, workers::Start::never))
      app.tell(failure->message, true);
    app.wants_history_entry = true;
    app.ui.redraw();
  });
}

Dialog renaming_dialog(const std::string& link, const std::string& title) {
  const auto rename = [link](App& app, std::string_view text) -> Failure {
    std::vector<std::string> warnings;
    Result<lab::PlanLink> read = lab::parse_plan_link(link, warnings);
    if (!read || !warnings.empty()) return read ? Error{warnings[0]} : read.error();
    lab::Plan& plan = read->plan;
    plan.title = lab::clean_name(text);
    const std::string renamed = lab::write_plan_link(plan, read->run);
    if (Failure failure = check_link_size(renamed)) return failure;
    archive::rename(link, renamed, lab::title_of(plan));
    // The title is a part of the plan. The runs are kept apart from it, and come back.
    if (std::optional<Study>& study = lab_state(app).study; study && study->plan_link() == link)
      study.emplace(std::move(*lab::Experiment::make(plan)), lab::Focus(study->focus()),
                    study->running() ? workers::Start::always : workers::Start::never);
    return std::nullopt;
  };
  return prompt_dialog("Rename", "Its link and its report take the name too.", title, rename,
                       FieldKind::line);
}

Failure open_runs(App& app, const std::string& name) {
  LabState& state = lab_state(app);
  const Result<lab::RunsFile> file = std::exchange(state.incoming, std::nullopt)->finish();
  if (!file) return file.error();
  Result<lab::Experiment> experiment = lab::experiment_in(*file, name);
  if (!experiment) return experiment.error();
  if (Failure failure = PlanDraft(experiment->plan()).problem()) return failure;
  take_in_hand(state, std::move(*experiment), lab::Focus(), workers::Start::never);
  state.screen = LabScreen::results;
  state.warnings = file->damage_in_words();
  app.show(app.find_view<LabView>());
  app.wants_history_entry = true;
  return std::nullopt;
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
  if (const std::string title = std::exchange(state.paused, ""); !title.empty())
    app.tell(lab::named(title) +
             " is paused, since one experiment is open at a time. It is under Your experiments.");
  if (state.study && state.study->update()) ui.redraw();
  if (const int version = archive::version();
      state.screen != LabScreen::results &&
      std::exchange(state.entries_version, version) != version)
    state.entries = archive::entries();

  const auto screen = static_cast<int>(state.screen);
  const Rect page = area.centred(std::min(area.w - (ui.narrow() ? 24 : 48), 1240.0F), area.h);
  scroll_area(ui, "lab" + std::to_string(screen), page, [&](Column& column) {
    column.gap(ui.narrow() ? 12 : 20);
    callout(ui, column, state.warnings, ui.theme.alert);
    callout(ui, column, archive::problem_in_words(), ui.theme.alert);
    kScreens[screen](app, column);
    column.gap(12);
  });
}

std::string LabView::address(const App& /*app*/) const {
  if (state.screen == LabScreen::home) return "#v=" + std::to_string(kLinkVersion) + "&view=lab";
  if (state.screen == LabScreen::design) return state.draft->link();
  return state.study->link();
}

Failure LabView::open(App& /*app*/, std::string_view text, std::vector<std::string>& /*warnings*/) {
  return show_link(state, text, workers::Start::unless_paused, revisits_);
}

bool LabView::reopen(App& /*app*/, const std::string& key) {
  revisits_ = key == "lab";
  return false;  // The address says what to show.
}

}  // namespace evodoku
