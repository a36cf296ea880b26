#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/marking.hpp"
#include "course/roster.hpp"

namespace evodoku {

/// A class's marks as one table.
struct SheetRow {
  HandIn hand_in;
  /// Nothing until it has been marked.
  std::optional<Mark> mark{};

  /// The list's, or else the link's, or else its number.
  std::string name{};
  /// The other names with the same code, and how many other rows have this name.
  std::vector<std::string> twins{};
  int namesakes = 0;
  /// Medians over the seeds: of the work of those that reached the target, and of the best
  /// objective.
  std::optional<double> work{};
  std::optional<double> objective{};
};

/// Those of a file or a pasted text; see read_hand_ins(). One that cannot be read is a row that
/// says why.
std::vector<SheetRow> rows_in(const Result<std::string>& bytes, std::string_view file,
                              const Coursework& assignment);

/// Leaves out any that is there already, with the same link under the same name. Returns how many
/// were new.
int add_rows(std::vector<SheetRow>& rows, const std::vector<SheetRow>& more);

/// Works out the rest of each row from its first two fields.
void complete_sheet(std::vector<SheetRow>& rows);

/// "7 of 10 seeds, median 12,400 evaluations". Empty if it did not run.
std::string result_in_words(const SheetRow& row, const Problem& problem);
/// The mark's, and whether the name has other rows.
std::string remark_of(const SheetRow& row);
/// That, any other name in the link, and the twins.
std::string remarks_in_words(const SheetRow& row);
/// "58 hand-ins. Passed: 41. Failed: 17."
std::string tally_in_words(const std::vector<SheetRow>& rows);

/// docs/coursework.md lists its columns.
std::string sheet_csv(const std::vector<SheetRow>& rows, std::uint64_t first_seed);

}  // namespace evodoku
