#pragma once

#include "app/app.hpp"
#include "inspect/birth_story.hpp"

namespace evodoku {

/// Both parents and the child, coloured by origin, and one strip enlarged with its cuts, coins or
/// cycles. The story must have two parents.
void crossover_picture(App& app, ui::Column& column, const BirthStory& story);

}  // namespace evodoku
