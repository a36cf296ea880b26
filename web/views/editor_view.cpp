#include "views/editor_view.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "views/play_view.hpp"

namespace evodoku {
namespace {

constexpr const char* kLeft = "&left=1";
constexpr const char* kMine = "&mine=1";

/// That of a draft with the same digits, or a new one.
Slot slot_for(const Sheet& sheet) {
  const std::vector<Shelved> drafts = shelved_drafts();
  const auto same = std::ranges::find(drafts, sheet, &Shelved::sheet);
  const bool blank = count_digits(sheet.filled()) == 0 && sheet.rules.empty();
  return blank || same == drafts.end() ? Slot(new_draft_key()) : same->slot;
}

/// Whether more has gone than one key can take away.
bool is_another_grid(const Grid& before, const Grid& after) {
  int lost = 0;
  for (std::size_t cell = 0; cell < before.size(); ++cell)
    lost += before[cell] != kBlank && (after.size() != before.size() || after[cell] != before[cell])
                ? 1
                : 0;
  return lost > 1;
}

}  // namespace

void EditorView::check_sketch(App& app) const {
  const Result<Puzzle> puzzle = sketch_->sheet().puzzle();
  if (puzzle && *puzzle != desk_.puzzle()) app.send(command::Load{*puzzle});
}

void EditorView::arrive(App& app, Slot slot) {
  if (&app.view() != this) is_for_play = app.view().name() == "play";
  app.show(*this);
  slot_ = std::move(slot);
  held_back = false;
  if (!sketch_->can_undo() && !sketch_->can_redo()) sketch_->read_steps(slot_.text());
  sketch_->move_to(sketch_->cursor());  // No key has just been typed.
  own_digits = false;
  outliner.reset();
  stroke.reset();
  origin_.reset();
  check_sketch(app);
}

void EditorView::begin(App& app, const Sheet& sheet, int cursor) {
  sketch_.emplace(sheet);
  // A misreading may be noticed only in the answer.
  for (const Pictured& each : pictures_) {
    if (sheet.entries.empty() && each.sketch.sheet().givens == sheet.givens) sketch_ = each.sketch;
  }
  sketch_->move_to(cursor);
  arrive(app, slot_for(sketch_->sheet()));
  app.notice.reset();
  app.wants_history_entry = true;
  app.ui.focus_request = "Puzzle grid";
}

void EditorView::begin(App& app, const play::Game& game) {
  begin(app, game.sheet(), game.cursor.value_or(0));
  origin_ = game;
}

void EditorView::begin_anew(App& app, const Sketch& first) {
  const Puzzle& before = app.home().puzzle();
  Sketch sketch = sketch_.value_or(
      is_large(before.size()) || app.home().is_demo ? first : Sketch(sheet_of(before)));
  sketch.replace(first);
  begin(app, first.sheet(), 0);
  sketch_ = std::move(sketch);
  slot_ = slot_for(first.sheet());
  save(app);
}

void EditorView::review(App& app, const Sketch& reading, std::shared_ptr<ui::Bitmap> straightened) {
  constexpr std::size_t kMostKept = 6;
  const bool replaces = &app.view() == this && !sketch_->is_blank();
  std::erase_if(pictures_,
                [&](const Pictured& each) { return each.sketch.sheet() == reading.sheet(); });
  begin_anew(app, reading);
  sketch_->move_to(reading.cursor());
  if (pictures_.size() == kMostKept) pictures_.erase(pictures_.begin());
  pictures_.push_back({std::move(straightened), reading, reading.grid()});
  picture_shown = true;
  turn_to_doubt();
  if (replaces)
    app.tell("Undo brings back the grid before this one. It is also under Open, in Continue.");
}

void EditorView::turn_to_doubt() {
  const std::optional<Misgiving> here = sketch_->doubt_here();
  outliner.reset();
  if (!here || here->about >= Misgiving::About::digit) return;
  outliner.emplace(here->about == Misgiving::About::cage ? Rule::killer : Rule::jigsaw,
                   sketch_->shape().size());
  outliner->choose(static_cast<Cell>(here->cell));
}

const EditorView::Pictured* EditorView::pictured() const {
  const Sheet sheet = sketch_->sheet();
  const auto found =
      std::ranges::find(pictures_, sheet, [](const Pictured& each) { return each.sketch.sheet(); });
  return found == pictures_.end() ? nullptr : &*found;
}

ui::Bitmap* EditorView::picture() const {
  const Pictured* const found = pictured();
  return found == nullptr ? nullptr : found->bitmap.get();
}

std::vector<int> EditorView::erased_from_picture() const {
  std::vector<int> cells;
  const Pictured* const found = pictured();
  const Grid grid = sketch_->grid();
  for (int cell = 0; found != nullptr && cell < std::ssize(grid); ++cell) {
    if (grid[cell] == kBlank && found->as_read[cell] != kBlank) cells.push_back(cell);
  }
  return cells;
}

void EditorView::save(App& app) {
  // Undo may have emptied it.
  const bool worthless = sketch_->is_blank() && !sketch_->can_redo();
  const bool was_saved = !slot_.text().empty();
  slot_.save(app, worthless ? "" : sketch_->saved_link() + (own_digits ? kMine : ""));
  if (was_saved || sketch_->is_blank()) return;
  // Undo may have brought back a draft that was put aside.
  for (Shelved& other : shelved_drafts()) {
    if (other.sheet == sketch_->sheet() && other.slot.key() != slot_.key())
      other.slot.save(app, "");
  }
}

void EditorView::edit(App& app, const std::function<void(Sketch&)>& change) {
  const Sheet before = sketch_->sheet();
  const Sketch earlier = *sketch_;
  held_back = false;
  side_effect.clear();
  change(*sketch_);
  app.ui.redraw();
  const bool saved = !slot_.text().empty();
  if (sketch_->sheet() == before && !saved) return;
  if (app.notice && !app.notice->is_error) app.notice.reset();
  const bool another = is_another_grid(before.filled(), sketch_->grid()) ||
                       sketch_->rules().size() + 2 < before.rules.size();
  if (another) origin_.reset();
  if (before.shape != sketch_->shape()) outliner.reset();
  for (Pictured& each : pictures_) {
    if (!another && each.sketch.sheet() == before) each.sketch = *sketch_;
  }
  if (saved && another) {
    slot_.save(app, earlier.saved_link() + kLeft);
    slot_ = Slot(new_draft_key());
  }
  check_sketch(app);
  save(app);
}

void EditorView::follow_storage(App& app) {
  if (const std::optional<Sketch> other = slot_.refresh() ? draft_in(slot_) : std::nullopt) {
    sketch_ = *other;
    sketch_->read_steps(slot_.text());
    check_sketch(app);
  }
}

void EditorView::hand_over(App& app) {
  const Sheet sheet = sketch_->sheet();
  app.load_at_home(*sheet.puzzle());
  if (!slot_.text().empty()) slot_.save(app, sketch_->saved_link() + kLeft);
  play::Game game(*sheet.puzzle());
  game.title = app.home().title;
  if (origin_ && origin_->puzzle.shape() == sheet.shape) {
    app.home().title = game.title = origin_->title;
    game.tally = origin_->tally;
    game.position = origin_->position;
  }
  game.position = with_entries(game.puzzle, game.position, sheet.entries);
  if (game.position.is_blank()) return;
  std::vector<std::string> warnings;
  app.find_view<PlayView>().adopt(app, game, warnings);
  app.tell_all(warnings);
}

bool EditorView::leave(App& app, const View& next) {
  if (sketch_->sheet().puzzle()) {
    if (!sketch_->is_blank()) hand_over(app);
    return true;
  }
  // These would show some other puzzle than the one that was typed.
  if (next.name() == "evolve" || next.name() == "play") {
    held_back = true;
    return false;
  }
  if (slot_.text().empty()) save(app);
  app.tell("What you typed has a clash. It is kept under Open, in Continue.");
  return true;
}

std::string EditorView::address(const App& /*app*/) const { return sketch_->link(); }

Failure EditorView::open(App& app, std::string_view link, std::vector<std::string>& warnings) {
  Result<Sketch> sketch = Sketch::from_link(link, warnings);
  if (!sketch) return sketch.error();
  sketch_ = std::move(*sketch);
  arrive(app, slot_for(sketch_->sheet()));
  return std::nullopt;
}

bool EditorView::reopen(App& app, const std::string& key) {
  Slot slot(key);
  std::optional<Sketch> draft = draft_in(slot);
  if (!draft) return false;
  // In memory it has more of its steps.
  if (!sketch_ || sketch_->link() != draft->link()) sketch_ = std::move(draft);
  arrive(app, std::move(slot));
  own_digits = contains(slot_.text(), kMine);
  return true;
}

void EditorView::resume(App& app) {
  const std::vector<Shelved> drafts = shelved_drafts();
  if (!drafts.empty() && !drafts[0].done && reopen(app, drafts[0].slot.key())) app.notice.reset();
}

}  // namespace evodoku
