#include "grids/input.hpp"

#include <utility>

#include "base/text.hpp"
#include "formats/reader.hpp"

namespace evodoku {

Result<Link> link_for(const Reading& reading, std::vector<std::string>& warnings) {
  warnings.insert(warnings.end(), reading.warnings.begin(), reading.warnings.end());
  if (reading.puzzle) return Link(RunSpec(*reading.puzzle));
  if (reading.link.empty()) return Error{reading.error};
  Result<Link> link = parse_link(reading.link, warnings);
  if (!link || puzzle_in(*link->spec.problem) != nullptr) return link;
  return Error{"The link is to the problem " + std::string(link->spec.problem->kind().name) +
               ", and a Sudoku is needed here. evodoku evolve runs any problem."};
}

Result<Link> read_input(std::string_view text, const ReadOptions& options,
                        std::vector<std::string>& warnings) {
  const std::vector<Reading> readings = read_text(text, options);
  if (readings.size() == 1) return link_for(readings.front(), warnings);
  for (const Reading& reading : readings) {
    if (!reading.error.empty())
      return Error{"Line " + with_commas(reading.line) + ": " + reading.error};
  }
  return Error{"The text holds " + count_of(readings.size(), "puzzle") + ", but one is needed."};
}

}  // namespace evodoku
