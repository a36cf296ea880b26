#pragma once

#include <string>

#include "app/app.hpp"

namespace evodoku {

/// A tile for each individual alive. A press opens its birth. On a torus, the birthplaces of a
/// winner's ancestors are marked.
void population_map(App& app, const ui::Rect& square);

/// Of what the map shows now.
void map_legend(App& app, const ui::Rect& row);

/// "1,024 grids on 9 islands".
std::string population_in_words(const Run& run);

}  // namespace evodoku
