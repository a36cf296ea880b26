#pragma once

#include "problem/problem.hpp"
#include "ui/ui.hpp"

namespace evodoku {

/// A picture of this kind of problem: a run on its usual instance that has got some way. That run
/// is made the first time.
void paint_sample(ui::Ui& ui, const ui::Rect& square, const ProblemKind& kind);

}  // namespace evodoku
