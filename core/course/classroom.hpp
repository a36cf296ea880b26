#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/fragment.hpp"
#include "course/brief.hpp"
#include "problem/settings_table.hpp"

namespace evodoku {

/// The link options for a class: large type, controls that are hidden or locked, and an assignment.
/// They keep students on the task. Anyone can edit them out of a link, which marking then notices.
class Classroom {
 public:
  enum class Access : std::uint8_t { free, locked, hidden };

  /// Removes its keys from the list. Adds a warning for a name that it does not know. Only a
  /// damaged assignment is an error.
  static Result<Classroom> take_from(std::vector<Parameter>& parameters,
                                     std::vector<std::string>& warnings);

  /// "&hide=...&lock=...", or nothing.
  std::string link_suffix() const;

  bool hides(std::string_view name) const;
  /// What is hidden is locked too.
  bool locks(std::string_view name) const;
  /// Those that even a student's code may not take over.
  std::vector<const Setting*> named_settings(const SettingsTable& table) const;
  /// Whether nothing but the run itself may show the solution.
  bool withholds_answer() const;

  /// What the link says of that very name, whatever else covers it.
  Access access_to(std::string_view name) const;
  void set_access(std::string_view name, Access access);

  const std::optional<Brief>& brief() const { return brief_; }
  void set_brief(std::optional<Brief> brief);

  bool projector = false;
  /// Of a hand-in.
  std::string student;
  std::string answers;

 private:
  std::vector<std::string> hidden_;
  std::vector<std::string> locked_;
  std::optional<Brief> brief_;
  /// Packing takes time, and the page asks for its link in every frame.
  std::string brief_in_link_;
};

/// The parts of the page that a link can lock or hide, besides each setting.
struct PagePart {
  std::string_view name;
  std::string_view label;
};
std::span<const PagePart> page_parts();

}  // namespace evodoku
