#pragma once

#include <string_view>

#include "problem/settings.hpp"
#include "script/script.hpp"

// Which parts of the GA the settings leave to a script.

namespace evodoku {

/// Of the setting that can leave it to a script.
std::string_view key_of(Part part);

bool is_scripted(const Settings& settings, Part part);
bool is_scripted(const Settings& settings);
/// Whether it defines every part that the settings leave to it.
bool can_run(const Script& script, const Settings& settings);
/// Hands over the parts that the script defines. The others that were a script's become as in
/// `own`.
void use_script(Settings& settings, const Script& script, const Settings& own);

}  // namespace evodoku
