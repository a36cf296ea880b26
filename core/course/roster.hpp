#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "course/coursework.hpp"

// Hand-ins as a teacher has them: pasted links, a course system's CSV, or a file from each student.

namespace evodoku {

constexpr std::size_t kMostHandIns = 1000;
constexpr std::size_t kLongestRoster = 12'000'000;

struct HandIn {
  /// As the list or the file has it. The link may hold one too.
  std::string name;
  /// Empty if the student gave none.
  std::string link;

  bool operator==(const HandIn&) const = default;
};

/// `file` is the name of the file, or empty for pasted text. One that ends in .py is code alone,
/// and takes the assignment's settings.
Result<std::vector<HandIn>> read_hand_ins(std::string_view bytes, std::string_view file,
                                          const Coursework& assignment);

/// One line of it, without what separates it from a link.
std::string as_name(std::string_view text);

/// The first in a text, from its '#' on. Empty if there is none.
std::string link_in(std::string_view text);

}  // namespace evodoku
