#pragma once

#include "panels/stage.hpp"
#include "views/editor_view.hpp"

// The editor's part in making a variant.

namespace evodoku {

/// Switches for the whole-grid rules, and the way to draw cages and regions.
Dialog rules_dialog(EditorView& editor);

/// A way into drawing for each kind of shape that the puzzle has.
std::vector<Stage::Extra> outlining_extras(App& app, EditorView& editor);

/// What the editor is while `outliner` is set.
Stage outlining_stage(App& app, EditorView& editor);

}  // namespace evodoku
