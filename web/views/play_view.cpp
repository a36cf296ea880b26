#include "views/play_view.hpp"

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

/// A link with the bare givens does not clear the doubts that came with them before.
play::Game resumed(play::Game saved, const Puzzle& puzzle) {
  Sheet sheet = sheet_of(puzzle);
  if (sheet.evidence == Evidence()) sheet.evidence = saved.puzzle.evidence();
  saved.puzzle = *sheet.puzzle();
  return saved;
}

}  // namespace

void PlayView::save(App& app) {
  if (visiting_) return;
  slot_.save(app, table_->game.untouched() ? "" : write_saved_game(table_->game));
}

Slot PlayView::slot_of(const Puzzle& puzzle) const {
  const std::vector<Shelved> games = shelved_games(puzzle);
  for (const Shelved& each : games) {
    if (each.slot.key() == slot_.key()) return each.slot;
  }
  return games.empty() ? Slot(new_game_key(puzzle)) : games[0].slot;
}

play::Game PlayView::game_of(const Puzzle& puzzle) const {
  return resumed(game_in(slot_of(puzzle)).value_or(play::Game(puzzle)), puzzle);
}

void PlayView::sit_down(App& app, Slot slot, play::Game game) {
  // The time since the last move may not have been saved.
  if (table_ && !visiting_ && slot.key() == slot_.key()) game.count_in(table_->game);
  slot_ = std::move(slot);
  visiting_ = false;
  app.load_at_home(game.puzzle);
  app.home().title = game.title;
  table_.emplace(std::move(game));
  table_->coach.follow(table_->game);
  app.ui.redraw();
}

void PlayView::adopt(App& app, const play::Game& offered, std::vector<std::string>& warnings,
                     bool from_link) {
  const auto has_nothing_new = [&](const play::Game& game) {
    return offered.position.is_blank() || offered.position.looks_like(game.position) ||
           (offered.finished() && game.finished());
  };
  Slot slot = slot_of(offered.puzzle);
  play::Game saved = game_of(offered.puzzle);
  for (const Shelved& each : shelved_games(offered.puzzle)) {
    if (has_nothing_new(saved) || !has_nothing_new(*game_in(each.slot))) continue;
    slot = each.slot;
    saved = resumed(*game_in(slot), offered.puzzle);
  }
  if (!offered.title.empty()) saved.title = offered.title;
  if (!from_link) saved.count_in(offered);
  sit_down(app, std::move(slot), std::move(saved));

  play::Game& game = table_->game;
  if (has_nothing_new(game)) return;
  if (offered.finished()) {
    const bool has_room = game.future.empty();
    warnings.push_back(std::string("This puzzle came with its answer filled in. ") +
                       (has_room ? "Redo shows it." : "Your own game is shown instead."));
    if (!has_room) return;
    game.go_to(offered.position);
    game.undo();
  } else {
    visiting_ = from_link && !game.untouched();
    if (!game.untouched())
      warnings.emplace_back("These digits differ from your saved game. Undo brings yours back.");
    game.go_to(offered.position);
  }
  table_->coach.follow(game);
  save(app);
}

void PlayView::take_up(App& app, const Sheet& sheet, const std::string& title,
                       std::vector<std::string>& warnings) {
  play::Game offered(*sheet.puzzle());
  offered.title = title;
  if (!sheet.marks.empty()) {
    offered.position.entries = overlay(offered.position.entries, sheet.entries);
    offered.position.marks = sheet.marks;
  } else if (!sheet.entries.empty()) {
    // Entries say nothing of the marks.
    offered.position =
        with_entries(offered.puzzle, game_of(offered.puzzle).position, sheet.entries);
  }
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
  Slot slot(key);
  const std::optional<play::Game> saved = game_in(slot);
  if (saved) sit_down(app, std::move(slot), *saved);
  return saved.has_value();
}

Failure PlayView::refusal(const App& app) const {
  if (!is_large(app.home().puzzle().size())) return std::nullopt;
  return Error{play::too_large_to_play().message + " Choose another under Open."};
}

void PlayView::enter(App& app) {
  if (const auto last = app.home().is_demo ? last_unfinished_game() : std::nullopt;
      last && reopen(app, last->slot.key()))
    return;
  if (visiting_ && app.home().has_puzzle() && table_->game.puzzle == app.home().puzzle()) return;
  std::vector<std::string> none;
  take_up(app, sheet_of(app.home().puzzle()), app.home().puzzle_title, none);
}

void PlayView::resume(App& app) {
  if (last_unfinished_game()) app.tell("Your unfinished game is waiting in Play.");
}

bool PlayView::leave(App& app, const View& /*next*/) {
  if (!slot_.text().empty()) save(app);
  return true;
}

std::string PlayView::address(const App& /*app*/) const { return write_game_link(table_->game); }

void PlayView::end_visit(App& app) {
  visiting_ = false;
  play::Game& game = table_->game;
  std::optional<play::Game> own = game_in(slot_);
  const bool undone = !game.future.empty();
  if (!own || !undone) {
    slot_ = Slot(new_game_key(game.puzzle));
    return;
  }
  if (own->future.empty()) own->future = game.future;
  own->puzzle = game.puzzle;
  app.home().title = own->title;
  game = std::move(*own);
}

void PlayView::change(App& app, const std::function<void(play::Game&)>& change) {
  play::Game& game = table_->game;
  const play::Position before = game.position;
  table_->tip = {};
  change(game);
  if (visiting_ && game.position != before) end_visit(app);
  table_->coach.follow(game);
  if (game.position != before && app.notice && !app.notice->is_error) app.notice.reset();
  save(app);
  app.ui.redraw();
}

void PlayView::keep_up(App& app) {
  play::Game& game = table_->game;
  if (std::optional<play::Game> other = slot_.refresh() ? game_in(slot_) : std::nullopt) {
    other->puzzle = game.puzzle;
    other->cursor = game.cursor;
    other->title = game.title;
    other->count_in(game);
    visiting_ &= !other->position.looks_like(game.position);
    if (visiting_) other->go_to(game.position);
    game = std::move(*other);
    table_->coach.follow(game);
  }
  if (app.session().is_playing()) app.send(command::Pause{});

  // It is forgotten while another view is on show.
  float& last = app.ui.memory("play/clock");
  const auto now = static_cast<float>(1 + host::time_on_show() / 1000);
  if (const float before = std::exchange(last, now); before > 0 && !game.finished())
    game.tally.seconds += now - before;
  if (host::is_hidden() && !slot_.text().empty()) save(app);

  for (FrameBudget budget(5);
       table_->coach.stage() == play::Coach::Stage::thinking && budget.take_slice();
       app.ui.redraw())
    table_->coach.work(game, app.session().checker().doubt().has_value());
}

}  // namespace evodoku
