#include "course/folder.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/packing.hpp"
#include "base/text.hpp"

namespace evodoku {

Result<Folder> parse_folder(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  Result<Coursework> assignment = parse_assignment_link(lines[0]);
  if (!assignment) return assignment.error();
  const std::vector<std::string_view> second = split(lines.size() > 1 ? lines[1] : "", '\t');
  Folder folder = {std::move(*assignment), parse_count(second[0]).value_or(1)};
  if (const Result<std::string> answer = unpack(second.back(), Script::kLongest, "answer");
      answer && second.size() == 2)
    folder.answer = *answer;
  for (std::size_t i = 2; i < lines.size(); ++i) {
    const std::vector<std::string_view> fields = split(lines[i], '\t');
    if (fields.size() != 3) continue;
    folder.rows.push_back({{printable(fields[0]), printable(fields[1])}, parse_mark(fields[2])});
  }
  complete_sheet(folder.rows);
  return folder;
}

std::string write_folder(const Folder& folder) {
  std::string text = write_coursework(folder.assignment) + "\n" + std::to_string(folder.first_seed);
  if (!folder.answer.empty()) text += "\t" + pack(folder.answer);
  for (const SheetRow& row : folder.rows) {
    text.append("\n").append(row.hand_in.name).append("\t").append(row.hand_in.link).append("\t");
    if (row.mark) text += to_record(*row.mark);
  }
  return text;
}

Result<int> add_hand_ins(Folder& folder, const std::vector<SheetRow>& rows) {
  std::vector<SheetRow> all = folder.rows;
  const int added = add_rows(all, rows);
  if (all.size() > kMostHandIns)
    return Error{"An assignment can have " + count_of(kMostHandIns, "hand-in") + "."};

  folder.rows = std::move(all);
  complete_sheet(folder.rows);
  return added;
}

}  // namespace evodoku
