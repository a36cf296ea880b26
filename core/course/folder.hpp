#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "course/mark_sheet.hpp"

namespace evodoku {

/// An assignment with its hand-ins and their marks, as the page keeps it. docs/formats.md has its
/// text.
struct Folder {
  Coursework assignment;
  std::uint64_t first_seed = 1;
  std::vector<SheetRow> rows{};
  /// The teacher's own code, which is in no link.
  std::string answer{};
};

Result<Folder> parse_folder(std::string_view text);
std::string write_folder(const Folder& folder);

/// Leaves out those that it has already. Returns how many were new.
Result<int> add_hand_ins(Folder& folder, const std::vector<SheetRow>& rows);

}  // namespace evodoku
