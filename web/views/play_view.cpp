#include "views/play_view.hpp"

#include <algorithm>

#include "platform/host.hpp"
#include "play/game_link.hpp"

namespace evodoku {

namespace {

std::optional<Shelved> last_unfinished_game() {
  for (const Shelved& each : everything_shelved()) {
    if (!each.is_draft && !each.done) return each;
  }
  return std::nullopt;
}

}  // namespace

void PlayView::save(App& app) {
  if (only_looking_) return;
  slot_.save(app, table_->game.untouched() ? "" : write_saved_game(table_->game));
}

void PlayView::adopt(App& app, const play::Game& offered, std::vector<std::string>& warnings,
                     bool from_link) {
  slot_ = Slot(game_key(offered.puzzle));
  play::Game game = game_in(slot_).value_or(play::Game(offered.puzzle));
  game.puzzle = offered.puzzle;
  game.hints = std::max(game.hints, offered.hints);
  game.seconds = std::max(game.seconds, offered.seconds);
  // The time since the last move may not have been saved.
  if (table_ && table_->game.puzzle == game.puzzle)
    game.seconds = std::max(game.seconds, table_->game.seconds);
  only_looking_ = false;
  if (!offered.title.empty()) game.title = offered.title;
  const bool differs = !offered.position.is_blank() && offered.position != game.position &&
                       !(offered.finished() && game.finished());
  if (differs) {
    const bool replaces = !game.position.is_blank();
    only_looking_ = replaces && from_link;
    game.go_to(offered.position);
    if (game.finished()) {
      game.undo();
      only_looking_ = false;
      warnings.emplace_back("This puzzle came with its answer filled in. Redo shows it.");
    } else if (replaces) {
      warnings.emplace_back("These digits differ from your saved game. Undo brings yours back.");
    }
  }
  app.load_at_home(game.puzzle);
  app.home().title = game.title;
  table_.emplace(std::move(game));
  table_->coach.follow(table_->game);
  app.ui.redraw();
  if (differs) save(app);
}

void PlayView::take_up(App& app, const Puzzle& puzzle, const std::string& title,
                       const Grid& entries, std::vector<std::string>& warnings) {
  play::Game offered(puzzle);
  offered.title = title;
  offered.position.entries = overlay(offered.position.entries, entries);
  // Entries say nothing of the marks.
  if (const auto saved = game_in(Slot(game_key(puzzle))); saved && !entries.empty())
    offered.position.marks = saved->position.marks;
  adopt(app, offered, warnings);
}

Failure PlayView::open(App& app, std::string_view link, std::vector<std::string>& warnings) {
  // A link may name the view alone.
  if (std::vector<Parameter> rest = *parse_fragment(link);
      !take(rest, "p") && !take(rest, "entries")) {
    if (Failure failure = refusal(app)) return failure;
    enter(app);
    return std::nullopt;
  }
  const Result<play::Game> offered = play::parse_game(link, warnings);
  if (!offered) return offered.error();
  adopt(app, *offered, warnings, true);
  return std::nullopt;
}

bool PlayView::reopen(App& app, const std::string& key) {
  const std::optional<play::Game> saved = game_in(Slot(key));
  std::vector<std::string> none;
  if (saved) adopt(app, *saved, none);
  return saved.has_value();
}

Failure PlayView::refusal(const App& app) const {
  if (!is_large(app.home().session.puzzle().size())) return std::nullopt;
  return Error{play::too_large_to_play().message + " Choose another under Puzzle."};
}

void PlayView::enter(App& app) {
  if (const auto last = app.home().is_demo ? last_unfinished_game() : std::nullopt;
      last && reopen(app, last->slot.key()))
    return;
  std::vector<std::string> none;
  take_up(app, app.home().session.puzzle(), app.home().title, {}, none);
}

void PlayView::resume(App& app) {
  if (last_unfinished_game()) app.tell("Your unfinished game is waiting in Play.");
}

bool PlayView::leave(App& app, const View& /*next*/) {
  if (!slot_.text().empty()) save(app);
  return true;
}

std::string PlayView::address(const App& /*app*/) const { return write_game_link(table_->game); }

void PlayView::change(App& app, const std::function<void(play::Game&)>& change) {
  play::Game& game = table_->game;
  const play::Position before = game.position;
  table_->tip = {};
  change(game);
  table_->coach.follow(game);
  only_looking_ &= game.position == before;
  if (game.position != before && app.notice && !app.notice->is_error) app.notice.reset();
  save(app);
  app.ui.redraw();
}

void PlayView::keep_up(App& app) {
  play::Game& game = table_->game;
  if (std::optional<play::Game> other =
          !only_looking_ && slot_.refresh() ? game_in(slot_) : std::nullopt) {
    other->puzzle = game.puzzle;
    other->cursor = game.cursor;
    other->seconds = std::max(other->seconds, game.seconds);
    game = std::move(*other);
    table_->coach.follow(game);
  }
  if (app.session().is_playing()) app.send(command::Pause{});

  // It is forgotten while another view is on show.
  float& last = app.ui.memory("play/clock");
  const auto now = static_cast<float>(1 + host::time_on_show() / 1000);
  if (const float before = std::exchange(last, now); before > 0 && !game.finished())
    game.seconds += now - before;
  if (host::is_hidden() && !slot_.text().empty()) save(app);

  for (FrameBudget budget(5);
       table_->coach.stage() == play::Coach::Stage::thinking && budget.take_slice();
       app.ui.redraw())
    table_->coach.work(game);
}

}  // namespace evodoku
