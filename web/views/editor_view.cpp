#include "views/editor_view.hpp"

#include <algorithm>
#include <utility>

#include "platform/host.hpp"

namespace evodoku {
namespace {

constexpr std::string_view kSketchKey = "sketch";

}  // namespace

void EditorView::load_sketch(App& app) const {
  const Result<Puzzle> puzzle = sketch_->puzzle();
  if (puzzle && *puzzle == app.session().puzzle()) return;
  app.desk().title.clear();
  if (puzzle) app.send(command::Load{*puzzle});
}

void EditorView::begin(App& app, const Puzzle& puzzle, int cursor) {
  app.show(*this);
  // What was there stays within reach of Undo.
  if (!sketch_) sketch_.emplace(app.session().puzzle());
  sketch_->replace(app.session().puzzle());
  sketch_->replace(puzzle);
  sketch_->move_to(cursor);
  app.wants_history_entry = true;
  app.ui.focus_request = "Puzzle grid";
  app.send(command::Pause{});
  load_sketch(app);
}

void EditorView::edit(App& app, const std::function<void(Sketch&)>& change) {
  change(*sketch_);
  load_sketch(app);
  const bool empty = std::ranges::count(sketch_->grid(), kBlank) == std::ssize(sketch_->grid());
  host::remember(kSketchKey, empty ? "" : sketch_->link());
  app.ui.redraw();
}

void EditorView::end(App& app) {
  app.show_home();
  host::remember(kSketchKey, "");
}

void EditorView::leave(App& app) {
  if (sketch_->puzzle()) end(app);
}

std::string EditorView::address(const App& /*app*/) const { return sketch_->link(); }

Failure EditorView::open(App& app, std::string_view link, std::vector<std::string>& warnings) {
  Result<Sketch> sketch = Sketch::from_link(link);
  if (!sketch) return sketch.error();
  Result<std::vector<Parameter>> parameters = parse_fragment(link);
  read_versions(*parameters, warnings);
  sketch_ = std::move(*sketch);
  app.send(command::Reset{});
  load_sketch(app);
  return std::nullopt;
}

void EditorView::resume(App& app) {
  const std::string stored = host::recall(kSketchKey);
  std::vector<std::string> ignored;
  if (is_link(stored) && !open(app, stored, ignored)) app.show(*this);
}

}  // namespace evodoku
