#pragma once

#include "app/app.hpp"

namespace evodoku {

/// Shows one of the run's individuals, alive or not, with its parents and its birth. The run waits
/// meanwhile.
void open_birth(App& app, ga::Id id);

}  // namespace evodoku
