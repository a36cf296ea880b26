#include "views/breeding_card.hpp"

#include <string>
#include <vector>

#include "app/navigation.hpp"
#include "app/pacer.hpp"
#include "base/text.hpp"
#include "panels/print_dialog.hpp"
#include "setter/setter.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"
#include "views/evolve_view.hpp"
#include "views/play_view.hpp"

namespace evodoku {

using namespace ui;

void BreedingCard::follow(App& app) {
  constexpr std::uint64_t kSlowGenerations = 20;
  const Run& run = app.session().run();
  if (problem_ != run.spec().problem) {
    *this = {};
    problem_ = run.spec().problem;
  }
  if (!run.solved()) bred_.reset();
  if (run.solved() && (std::exchange(digest_, run.digest()) != digest_ || !bred_))
    bred_ = setter::bred_by(run);
  if (app.session().is_playing() && app.session().speed() == kBreedingSpeed &&
      run.counters().generations >= kSlowGenerations &&
      run.counters().generations < 2 * kSlowGenerations &&
      run.spec().preset->name == kFastestPreset)
    app.send(command::UseSpeed{kFlatOut});

  const bool is_slow = app.session().status() == Status::gave_up || run.counters().restarts >= 2 ||
                       run.births() > run.spec().preset_values().max_evaluations / 8;
  if (is_slow && !bred_ && !nearest_ && !app.classroom.locks("puzzle"))
    nearest_.emplace(*setter::order_in(run.problem()), run.spec().seed);
  if (bred_ || !nearest_ || nearest_->finished()) return;
  for (FrameBudget budget(30); !nearest_->finished() && budget.take_slice();) nearest_->step();
  app.ui.redraw();
}

void BreedingCard::bred_buttons(App& app, Column& column) {
  const Classroom& classroom = app.classroom;
  const bool stays = !bred_ || classroom.locks("views") || classroom.locks("puzzle");
  const std::optional<int> pressed = button_row(
      app.ui, column,
      {{.label = "Play it", .icon = Icon::grid, .look = Look::primary, .disabled = stays},
       {.label = "Share it", .disabled = !bred_ || classroom.locks("share")},
       {.label = "Print it", .disabled = !bred_}});
  if (!pressed) return;
  const Run& run = app.session().run();
  const std::string title =
      app.home().title.empty() ? title_for(*bred_, run.spec().seed) : app.home().title;
  if (pressed == 2)
    return app.open(print_dialog(bred_->puzzle, app.home().title.empty() ? "Sudoku" : title,
                                 *setter::order_in(run.problem())));
  if (pressed == 1) {
    app.sought = Sought::share;
    return;
  }
  app.ui.defer([&app, sheet = sheet_of(bred_->puzzle), title] {
    app.show(app.find_view<PlayView>());
    open_puzzle(app, sheet, title);
  });
}

void BreedingCard::stalled_buttons(App& app, Column& column) {
  const bool goes_on = app.session().status() == Status::running;
  const std::optional<int> pressed =
      button_row(app.ui, column,
                 {{.label = "Show the nearest",
                   .look = Look::primary,
                   .disabled = nearest_->found() == nullptr},
                  {.label = goes_on ? "Stop" : "Try again", .id = "Stop"},
                  {.label = "Change it"}});
  if (pressed == 0)
    app.ui.defer([&app, spec = nearest_->found()->spec()] { open_breeding(app, spec); });
  if (pressed == 1 && goes_on) app.send(command::Pause{});
  if (pressed == 1 && !goes_on)
    app.ui.defer([&app] { open_breeding(app, *setter::order_in(app.session().problem())); });
  if (pressed == 2) app.sought = Sought::new_puzzle;
}

void BreedingCard::draw(App& app, Column& column) {
  Ui& ui = app.ui;
  follow(app);
  const bool stalls = !bred_ && nearest_;
  std::string words = "Evolution is looking for givens that leave no cell undecided.";
  if (bred_)
    words = "It has one solution, and is " + std::string(to_string(bred_->grading.grade)) +
            ": it needs " + std::string(bred_->grading.technique) + ".";
  if (stalls)
    words =
        std::string(app.session().status() == Status::gave_up ? "It has stalled" : "It is slow") +
        ": there may be no such puzzle. " +
        (nearest_->found() != nullptr ? nearest_->change_in_words()
         : nearest_->finished()       ? "Nothing near it works either."
                                      : "Looking for the nearest that works\u2026");
  card(ui, column, "breeding", [&](Column& inside) {
    paragraph(ui, inside, words, Type::strong, stalls ? ui.theme.alert : ui.theme.ink);
    inside.gap(8);
    stalls ? stalled_buttons(app, inside) : bred_buttons(app, inside);
    inside.gap(-8);
  });
}

}  // namespace evodoku
