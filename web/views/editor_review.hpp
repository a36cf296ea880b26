#pragma once

#include <functional>

#include "panels/stage.hpp"
#include "views/editor_view.hpp"

// The editor's part in checking what was read from a picture.

namespace evodoku {

/// With the doubts marked and, unless it is `roomy` enough to go beside, the picture behind.
ui::GridLook sketch_look(const App& app, const EditorView& editor, bool roomy);

/// The picture, for a Stage, if there is one to show.
std::function<void(const ui::Rect&)> picture_aside(App& app, EditorView& editor);
Stage::Extra picture_switch(EditorView& editor);

/// "2 cages and 1 cell".
std::string doubts_in_words(const Misgivings& doubts);

/// Adds the buttons that settle the doubt at the cursor or lead to the next, if there is any.
void offer_review(const EditorView& editor, Message& message);
/// `offer` is as message_box() returns it.
void take_review_offer(App& app, EditorView& editor, int offer);

}  // namespace evodoku
