#include "app/editing.hpp"

#include <algorithm>
#include <utility>

#include "platform/host.hpp"

namespace evodoku {
namespace {

constexpr std::string_view kSketchKey = "sketch";

void follow_sketch(App& app) {
  const Result<Puzzle> puzzle = app.sketch->puzzle();
  if (puzzle && *puzzle == app.session().puzzle()) return;
  app.title.clear();
  if (puzzle) app.send(command::Load{*puzzle});
}

}  // namespace

void begin_editing(App& app, const Puzzle& puzzle, int cursor) {
  app.view = "edit";
  // What was there stays within reach of Undo.
  if (!app.sketch) app.sketch.emplace(app.session().puzzle());
  app.sketch->replace(app.session().puzzle());
  app.sketch->replace(puzzle);
  app.sketch->move_to(cursor);
  app.wants_history_entry = true;
  app.ui.focus_request = "Puzzle grid";
  app.send(command::Pause{});
  follow_sketch(app);
}

void edit(App& app, const std::function<void(Sketch&)>& change) {
  change(*app.sketch);
  follow_sketch(app);
  const bool empty =
      std::ranges::count(app.sketch->grid(), kBlank) == std::ssize(app.sketch->grid());
  host::remember(kSketchKey, empty ? "" : app.sketch->link());
  app.ui.redraw();
}

void end_editing(App& app) {
  app.view = "evolve";
  host::remember(kSketchKey, "");
}

Failure open_sketch_link(App& app, std::string_view link) {
  Result<Sketch> sketch = Sketch::from_link(link);
  if (!sketch) return sketch.error();
  app.sketch = std::move(*sketch);
  app.send(command::Reset{});
  follow_sketch(app);
  return std::nullopt;
}

void resume_editing(App& app) {
  const std::string stored = host::recall(kSketchKey);
  if (is_link(stored) && !open_sketch_link(app, stored)) app.view = "edit";
}

}  // namespace evodoku
