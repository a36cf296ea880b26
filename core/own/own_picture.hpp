#pragma once

#include "problem/objective.hpp"
#include "problem/picture.hpp"
#include "script/script.hpp"

namespace evodoku::own {

/// What the script's `draw` makes, fitted into the square, or else the genes themselves.
Picture picture_of(const Script& script, const GenomeShape& shape, GenesView genes);

}  // namespace evodoku::own
