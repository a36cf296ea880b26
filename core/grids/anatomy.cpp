#include "grids/anatomy.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "solving/fitness.hpp"

namespace evodoku {

std::array<int, 3> score_by_kind(const Geometry& geometry, GridView grid) {
  std::array<int, 3> parts{};
  for (int unit = 0; unit < geometry.unit_count(); ++unit)
    parts[static_cast<int>(geometry.kind_of(unit))] += distinct_digits(geometry, grid, unit);
  return parts;
}

std::string score_in_words(const Geometry& geometry, GridView grid) {
  const auto [rows, columns, boxes] = score_by_kind(geometry, grid);
  std::string words = "Rows " + with_commas(rows) + " + columns " + with_commas(columns) +
                      (geometry.is_jigsaw() ? " + regions " : " + boxes ") + with_commas(boxes);
  int total = rows + columns + boxes;
  const std::vector<Fault> faults = find_faults(geometry.constraints(), grid);
  for (const std::string& name : rule_names(geometry.rules())) {
    int count = 0;
    for (const Fault& fault : faults)
      count += info_of(geometry.rules()[fault.clue].rule).name == name ? fault.count : 0;
    if (name != "jigsaw") words += " \u2212 " + name + " " + with_commas(count);
    total -= count;
  }
  return words + (total < 0 ? ", which counts as 0" : " = " + with_commas(total));
}

std::string unit_in_words(const Puzzle& puzzle, GridView grid, int unit) {
  const Geometry& geometry = puzzle.geometry();
  std::array<int, kMaxLargeSize + 1> copies{};
  for (const Cell cell : geometry.unit(unit)) ++copies[grid[cell]];
  std::vector<std::string> repeated;
  std::vector<std::string> missing;
  for (int digit = 1; digit <= geometry.size(); ++digit) {
    if (copies[digit] != 1)
      (copies[digit] > 1 ? repeated : missing).push_back(puzzle.symbols().of(digit));
  }
  const std::string name = capitalised(geometry.unit_name(unit));
  if (missing.empty())
    return name + " has all " + count_of(geometry.size(), "digit") + ", so it scores in full.";
  const auto are = [](const std::vector<std::string>& digits) {
    return list_in_words(digits) + (digits.size() == 1 ? " is " : " are ");
  };
  return name + " has " + count_of(distinct_digits(geometry, grid, unit), "different digit") +
         ": " + are(repeated) + "repeated, and " + are(missing) + "missing.";
}

}  // namespace evodoku
