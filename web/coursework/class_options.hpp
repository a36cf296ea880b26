#pragma once

#include "course/classroom.hpp"
#include "settings/spec.hpp"
#include "ui/ui.hpp"

namespace evodoku {

/// A tick for each thing that a link to this run can lock or hide. Returns whether one changed.
bool class_options(ui::Ui& ui, ui::Column& column, Classroom& classroom, const RunSpec& run);

}  // namespace evodoku
