#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/fragment.hpp"
#include "problem/settings_table.hpp"

namespace evodoku {

/// The link options for a class: large type, and controls that are hidden or locked. They keep
/// students on the task; anyone can edit them out of the link.
class Classroom {
 public:
  /// Removes its keys from the list. Adds a warning for a name that it does not know.
  static Classroom take_from(std::vector<Parameter>& parameters,
                             std::vector<std::string>& warnings);
  /// "&hide=...&lock=...", or nothing.
  std::string link_suffix() const;

  bool hides(std::string_view name) const;
  /// What is hidden is locked too.
  bool locks(std::string_view name) const;
  /// Those that are locked by name, which even a student's code may not take over.
  std::vector<const Setting*> named_settings(const SettingsTable& table) const;
  /// Whether nothing but the run itself may show the solution.
  bool withholds_answer() const;

  bool projector = false;

 private:
  std::vector<std::string> hidden_;
  std::vector<std::string> locked_;
};

}  // namespace evodoku
