#pragma once

#include <string>

#include "app/app.hpp"

namespace evodoku {

/// A tile for each individual alive. A press opens its birth. On a torus, the birthplaces of a
/// winner's ancestors are marked.
void population_map(App& app, const ui::Rect& square);

/// "1,024 grids on 9 islands".
std::string population_in_words(const Run& run);

}  // namespace evodoku
