#include "views/editor_review.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "panels/board.hpp"

namespace evodoku {

using namespace ui;
using About = Misgiving::About;

namespace {

/// The doubt at the cursor, if what is on screen can mend it.
std::optional<Misgiving> doubt_in_hand(const EditorView& editor) {
  const std::optional<Misgiving> here = editor.sketch().doubt_here();
  const bool of_shape = here && here->about < About::digit;
  return of_shape == editor.outliner.has_value() ? here : std::nullopt;
}

}  // namespace

GridLook sketch_look(const App& app, const EditorView& editor, bool roomy) {
  const Sketch& sketch = editor.sketch();
  GridLook look = look_of(sketch.sheet(), app.ui.theme);
  look.numbered = true;
  if (!sketch.past_end()) look.selected = sketch.cursor();
  for (const Misgiving& doubt : sketch.doubts()) look.cells[doubt.cell].doubted = true;
  if (!roomy && editor.picture_shown) look.backdrop = editor.picture();
  for (const int cell : editor.erased_from_picture())
    look.cells[cell].crossed_out = look.backdrop != nullptr;
  return look;
}

std::function<void(const Rect&)> picture_aside(App& app, EditorView& editor) {
  if (editor.picture() == nullptr || !editor.picture_shown) return {};
  return [&](const Rect& square) {
    Ui& ui = app.ui;
    GridLook look = sketch_look(app, editor, false);
    look.geometry = Geometry::make(editor.sketch().shape(), {});
    for (CellLook& cell : look.cells) cell = {.doubted = cell.doubted};
    const GridFrame frame = frame_grid(ui, square, look.geometry->size());
    paint_grid(ui, frame, look);
    ui.add({.role = "image", .label = "The picture, straightened", .rect = frame.rect});
    if (!ui.tapped(frame.rect)) return;
    const int cell = *frame.cell_at(ui.pointer());
    editor.edit(app, [&](Sketch& sketch) { sketch.move_to(cell); });
    if (editor.outliner) editor.outliner->choose(static_cast<Cell>(cell));
  };
}

Stage::Extra picture_switch(EditorView& editor) {
  return {
      {.label = editor.picture_shown ? "Hide the picture" : "Show the picture", .id = "Picture"},
      [&] { editor.picture_shown = !editor.picture_shown; }};
}

std::string doubts_in_words(const Misgivings& doubts) {
  constexpr std::array kNouns = {"region", "cage", "cell"};
  std::array<std::size_t, kNouns.size()> counts = {};
  for (const auto& [about, cell] : doubts) {
    if (about != About::owner || !doubts.contains({About::digit, cell}))
      ++counts[static_cast<int>(std::min(about, About::digit))];
  }
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > 0) parts.push_back(count_of(counts[i], kNouns[i]));
  }
  return list_in_words(parts);
}

void offer_review(const EditorView& editor, Message& message) {
  const Sketch& sketch = editor.sketch();
  if (sketch.doubts().empty()) return;
  const std::optional<Misgiving> here = doubt_in_hand(editor);
  const std::size_t count = sketch.doubts_like_this().size();
  const bool together = here && here->about == About::owner;
  message.offer = {.label = !here                   ? "Next doubt"
                            : together && count > 1 ? "They are"
                                                    : "It's right",
                   .id = "Offer"};
  if (together) {
    const bool mine = sketch.sheet().givens[here->cell] == kBlank;
    message.detail = count == 1 ? std::string("The amber digit here was taken for ") +
                                      (mine ? "yours." : "a given.")
                                : "Are the " + std::to_string(count) +
                                      (mine ? " green digits in amber cells yours?"
                                            : " digits like this in amber cells all givens?");
    message.second_offer = {.label = count == 1 ? (mine ? "It's a given" : "It's mine")
                                     : mine     ? "No, givens"
                                                : "No, mine"};
  } else if (here && count > 1 && editor.solutions() != Solutions::none) {
    message.second_offer = {.label = "All " + std::to_string(count) + " are", .id = "Second offer"};
  }
}

void take_review_offer(App& app, EditorView& editor, int offer) {
  const std::optional<Misgiving> here = doubt_in_hand(editor);
  editor.edit(app, [&](Sketch& sketch) {
    if (!here) {
      if (!sketch.doubts().empty()) sketch.move_to(sketch.doubts().begin()->cell);
    } else if (here->about == About::owner && offer == 1) {
      sketch.flip_all(sketch.doubts_like_this());
    } else {
      sketch.confirm(here->about == About::owner || offer == 1 ? sketch.doubts_like_this()
                                                               : Misgivings{*here});
    }
  });
  // The rest of the frame is drawn as it began.
  app.ui.defer([&editor] { editor.turn_to_doubt(); });
}

}  // namespace evodoku
