#pragma once

#include "app/app.hpp"

namespace evodoku {

/// Pauses the run, and shows one of its individuals, alive or not, with its parents and its birth.
void open_birth(App& app, ga::Id id);

}  // namespace evodoku
