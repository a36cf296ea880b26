#pragma once

#include "problem/settings_table.hpp"

namespace evodoku {

const SettingsTable& sudoku_table();

}  // namespace evodoku
