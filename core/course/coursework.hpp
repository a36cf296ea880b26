#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "course/classroom.hpp"
#include "settings/link.hpp"

// An assignment and a hand-in are both a link: a run with a class's options, among them a brief.

namespace evodoku {

struct Coursework {
  RunSpec spec;
  std::string title{};
  Classroom classroom{};
};

/// It need not have a brief.
Result<Coursework> parse_coursework(std::string_view link, std::vector<std::string>& warnings);
/// It must, and be whole.
Result<Coursework> parse_assignment_link(std::string_view link);

/// It opens ready to run and, if there is code to write, on that.
std::string write_coursework(const Coursework& work);

/// Makes an assignment of a teacher's run. Their own GA stays out of it, and its functions become
/// the ones to write.
Result<Coursework> coursework_from(const RunSpec& run);

/// The functions with nothing in them.
std::string stubs_for(const std::vector<Part>& parts, const Problem& problem);

/// A problem's text without the parts of a GA, and without whatever only those use.
std::string without_parts(std::string_view source);

/// With this code in place of its own, which takes over what it defines and may.
Coursework with_code(Coursework work, std::string_view code);

/// A hand-in as a file, for people to read. Only its link counts.
std::string hand_in_text(const Coursework& work, std::string_view page_address);
constexpr std::string_view kHandInHeading = "Evodoku hand-in";
constexpr std::string_view kHandInEnding = ".evodoku.txt";

}  // namespace evodoku
