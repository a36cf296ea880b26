#include "course/ready_made.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/packing.hpp"
#include "base/text.hpp"

namespace evodoku {

std::string ReadyMade::title() const { return value_of(*parse_fragment("#v=1&" + keys), "title"); }

std::string ReadyMade::link() const {
  std::string short_link = "#v=1&" + keys + "&task=" + pack(trim(task));
  for (const auto& [key, text] : {std::pair("source", &problem), std::pair("instance", &data),
                                  std::pair("starter", &starter)}) {
    if (!text->empty())
      short_link.append("&").append(key).append("=").append(pack(std::string(trim(*text)) + "\n"));
  }
  // Spelt out, so that no later change to a preset can alter it.
  Coursework work = *parse_assignment_link(short_link);
  work.spec.settings.max_evaluations = work.classroom.brief()->budget;
  return write_coursework(work);
}

std::vector<ReadyMade> read_ready_made(std::string_view text) {
  std::vector<ReadyMade> all;
  std::string* section = nullptr;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("== ")) {
      section = &all.emplace_back(std::string(line.substr(3))).summary;
    } else if (section != nullptr && line.starts_with("-- ")) {
      ReadyMade& last = all.back();
      section = line == "-- keys"      ? &last.keys
                : line == "-- task"    ? &last.task
                : line == "-- problem" ? &last.problem
                : line == "-- data"    ? &last.data
                                       : &last.starter;
    } else if (section != nullptr) {
      const bool is_one_line = section == &all.back().keys || section == &all.back().summary;
      section->append(line).append(is_one_line ? "" : "\n");
    }
  }
  return all;
}

}  // namespace evodoku
