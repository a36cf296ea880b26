#pragma once

#include "app/app.hpp"
#include "inspect/birth_story.hpp"

namespace evodoku {

/// One stage of a birth in words and pictures.
void birth_stages(App& app, ui::Column& column, const BirthStory& story, int& chapter,
                  bool with_arrows = true);

}  // namespace evodoku
