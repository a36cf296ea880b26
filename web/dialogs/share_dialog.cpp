#include <algorithm>
#include <cstdint>
#include <utility>

#include "app/navigation.hpp"
#include "base/text.hpp"
#include "coursework/class_options.hpp"
#include "coursework/coursework_view.hpp"
#include "dialogs/dialogs.hpp"
#include "dialogs/export_panel.hpp"
#include "panels/link_offer.hpp"
#include "panels/notice.hpp"
#include "panels/print_dialog.hpp"
#include "play/game_link.hpp"
#include "ui/buttons.hpp"
#include "ui/dialog.hpp"
#include "ui/text.hpp"
#include "views/play_view.hpp"
#include "views/routes.hpp"

namespace evodoku {
namespace {

using namespace ui;

std::string run_in_words(const Session& session) {
  const Run& run = session.run();
  const std::string edits =
      run.spec().edits.empty() ? "" : " and " + count_of(run.spec().edits.size(), "mid-run edit");
  const std::string generation = with_commas(run.counters().generations);
  const std::string where = !run.begun()    ? "ready to start"
                            : run.stopped() ? "to its end at generation " + generation
                                            : "up to generation " + generation;
  return std::string("The identical run, with its ") + (run.spec().script.empty() ? "" : "code, ") +
         "settings, seed " + std::to_string(run.spec().seed) + edits + ", " + where + ".";
}

/// The user's saved game of the puzzle on screen, or a new one.
play::Game game_on_screen(const App& app) {
  auto& player = app.find_view<PlayView>();
  if (&app.view() == &player) return player.table().game;
  play::Game game = player.game_of(app.desk().puzzle());
  game.title = app.desk().title;
  return game;
}

std::string position_in_words(const play::Game& game) {
  if (game.finished())
    return "You have solved it, so your position would give the answer away. This link opens on "
           "the givens. Export has your grid.";
  return game.position.is_blank()
             ? "You have not written anything in Play yet, so this link opens on the givens."
             : "Opens in Play, with your digits and notes as they stand now.";
}

class ShareDialog {
 public:
  bool operator()(App& app) {
    return dialog(app.ui, "Share", 540, [&](Column& column) {
      const std::optional<Sheet> sheet = app.view().sheet(app);
      if (sheet && sheet->puzzle()) return choices(app, column);
      show_notice(app, column);
      if (app.at_home() && offer_bred(app, column)) return;
      if (app.at_home()) {
        offer_run(app, column, "");
        if (app.session().run().begun() &&
            button_row(app.ui, column, {{.label = "Export the charts or the history"}}))
          app.sought = Sought::run_export;
        return;
      }
      offer(app, column, "Opens on what this view shows now.", address_of(app), "");
    });
  }

 private:
  enum Tab : std::uint8_t { kPuzzle, kPosition, kRun, kExport };

  void offer(App& app, Column& column, const std::string& words, const std::string& link,
             const std::string& short_link) {
    paragraph(app.ui, column, words);
    column.gap(10);
    const std::string options = options_.link_suffix();
    offer_.draw(app, column, link + options, short_link.empty() ? "" : short_link + options);
    // Whoever was sent a class's link is not the one to set its options.
    if (contains(link, "&lock=") || contains(link, "&hide=") ||
        !fold(app.ui, column, "For a class", options_shown_))
      return;
    column.gap(6);
    if (app.at_home() &&
        button_row(app.ui, column, {{.label = "Set it as an assignment", .icon = Icon::pencil}}))
      app.ui.defer([&app] { app.find_view<CourseworkView>().begin_from_evolve(app); });
    class_options(app.ui, column, options_, app.session().plan());
  }

  /// Returns whether there is such a puzzle, and its tab is the chosen one.
  bool offer_bred(App& app, Column& column) {
    const Run& run = app.session().run();
    const std::optional<Generated> bred = setter::bred_by(run);
    if (!bred) return false;
    tab_ = segments(app.ui, column.row(app.ui.control() + 4, 12), "What to share",
                    {"Puzzle to play", "This run"}, tab_)
               .value_or(tab_);
    if (tab_ != kPuzzle) return false;
    play::Game game(bred->puzzle);
    game.title = app.home().title.empty() ? title_for(*bred, run.spec().seed) : app.home().title;
    offer(app, column, "Opens in Play, on the givens, with nothing given away.",
          write_game_link(game) + app.classroom.link_suffix(), "");
    return true;
  }

  static Tab tab_for_screen(App& app) {
    if (app.view().own_desk() != nullptr) return kRun;
    if (app.at_home()) {
      const Run& run = app.session().run();
      return run.begun() || !run.spec().script.empty() || app.desk().shows_other_code() ? kRun
                                                                                        : kPuzzle;
    }
    const play::Game game = game_on_screen(app);
    return game.position.is_blank() || game.finished() ? kPuzzle : kPosition;
  }

  void choices(App& app, Column& column) {
    Ui& ui = app.ui;
    const bool drafting = app.view().own_desk() != nullptr;
    if (!std::exchange(drawn_, true)) tab_ = tab_for_screen(app);
    std::vector<std::string> tabs = {"Puzzle to play", "My position",
                                     drafting ? "This draft" : "This run", "Export"};
    const int first = app.session().problem().kind().huge ? kRun : kPuzzle;
    tabs.erase(tabs.begin(), tabs.begin() + first);
    tab_ = std::max(tab_ - first, 0);
    tab_ =
        first +
        segments(ui, column.row(ui.control() + 4, 12), "What to share", tabs, tab_).value_or(tab_);
    show_notice(app, column);

    play::Game game = game_on_screen(app);
    play::Game fresh(game.puzzle);
    fresh.title = game.title;
    if (drafting)
      game.position = with_entries(game.puzzle, fresh.position, app.view().sheet(app)->entries);
    const std::string suffix = app.classroom.link_suffix();
    const std::string to_play = write_game_link(fresh) + suffix;
    if (tab_ == kPuzzle) {
      offer(app, column, "Opens in Play, on the givens, with nothing given away.", to_play, "");
    } else if (tab_ == kPosition) {
      offer(app, column, position_in_words(game),
            game.finished() ? to_play : write_game_link(game) + suffix, to_play);
    } else if (tab_ == kExport) {
      exports_.draw(app, column, game);
      if (app.at_home() && (app.session().run().begun() || app.desk().inspection.shows_race()) &&
          button_row(ui, column, {{.label = "Export the charts or the history"}}))
        app.sought = Sought::run_export;
    } else if (drafting) {
      offer(app, column, "Opens where you are typing now.", address_of(app), to_play);
    } else {
      offer_run(app, column, first == kRun ? "" : to_play);
    }
  }

  void offer_run(App& app, Column& column, const std::string& short_link) {
    // The sender's screen should show what the receiver will see.
    if (app.session().status() == Status::running && app.session().wants_work())
      app.send(command::Pause{});
    if (app.desk().shows_other_code())
      callout(app.ui, column, "The link lacks your latest typing. Press Run my code first.",
              app.ui.theme.alert);
    offer(app, column, run_in_words(app.session()), home_link(app), short_link);
  }

  int tab_ = kPuzzle;
  bool drawn_ = false;
  Classroom options_;
  bool options_shown_ = false;
  LinkOffer offer_;
  ExportPanel exports_;
};

}  // namespace

Dialog share_dialog() { return ShareDialog(); }

}  // namespace evodoku
