#pragma once

#include <cstddef>
#include <span>

#include "script/python/exchange.h"

namespace evodoku {

/// Each thread has an interpreter, which is made when it is first needed.
void run_python(Exchange& exchange, std::span<const std::byte> payload);

}  // namespace evodoku
