#pragma once

#include <vector>

#include "inspect/birth_story.hpp"

namespace evodoku {

/// A sentence or two for each stage. `before` is the run just before the birth.
std::vector<Chapter> tell_birth(const BirthStory& story, const Run& before);

}  // namespace evodoku
