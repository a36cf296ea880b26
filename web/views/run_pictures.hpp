#pragma once

#include "app/app.hpp"
#include "panels/board.hpp"

// The two pictures of a run, each under its label.

namespace evodoku {

/// Of a label, and of a legend.
constexpr float kLabelHeight = 20;

/// Each fills a square, and a label's height above it.
void best_picture(App& app, ui::Rect rect, const EditAt& edit_at = {});
void map_picture(App& app, ui::Rect rect);

/// Both, in the middle of the column.
void both_pictures(App& app, ui::Column& column, float side, const EditAt& edit_at);
/// Under them. Where those are small it takes two rows.
void both_legends(App& app, ui::Column& column, float side);

/// Whether the run is Solve's, whose few grids would make a map of nothing.
bool has_answer_only(const App& app);

}  // namespace evodoku
