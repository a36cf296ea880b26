#pragma once

#include "app/app.hpp"
#include "inspect/birth_story.hpp"

namespace evodoku {

/// One stage of a birth in words and pictures, with the arrows to the others in `row`.
void birth_stages(App& app, ui::Column& column, ui::Rect row, const BirthStory& story,
                  int& chapter);

}  // namespace evodoku
