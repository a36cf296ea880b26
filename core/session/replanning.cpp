#include "session/replanning.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "problem/scripted_settings.hpp"

namespace evodoku {

void drop_misfits(RunSpec& spec, std::vector<std::string>& warnings) {
  const std::vector<Edit> before = spec.edits;
  std::erase_if(spec.edits, [&](const Edit& edit) {
    Settings alone;
    edit.change.apply_to(alone);
    return !can_run(spec.script, alone);
  });
  drop_impossible_edits(spec);
  for (const Edit& edit : before) {
    if (std::ranges::count(spec.edits, edit) == 0)
      warnings.push_back("The change of " + std::string(edit.change.setting->label) +
                         " at generation " + with_commas(edit.generation) +
                         " no longer fits, and was taken out.");
  }
}

RunSpec replanned(RunSpec spec, const Settings& now, const Settings& wanted,
                  std::vector<std::string>& warnings) {
  for (const Setting& setting : spec.table()) {
    if (setting.get(wanted) == setting.get(now)) continue;
    setting.set(spec.settings, setting.get(wanted));
    std::erase_if(spec.edits, [&](const Edit& edit) { return edit.change.setting == &setting; });
  }
  // The change may fit only with what an edit has chosen.
  if (check_settings(spec.settings, *spec.problem) || !can_run(spec.script, spec.settings)) {
    warnings.emplace_back("The changes made during the run now hold from its start.");
    spec.settings = wanted;
    spec.edits.clear();
  }
  drop_misfits(spec, warnings);
  return spec;
}

}  // namespace evodoku
