#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/decode.hpp"
#include "base/result.hpp"
#include "lab/csv.hpp"
#include "lab/experiment.hpp"

// Reading a runs CSV, for the page and the command line alike.

namespace evodoku::lab {

/// Whether a file that starts with these bytes is one.
bool starts_runs_file(std::string_view bytes);

/// What such a file says. None of its trials is `computed`.
struct RunsFile {
  /// One configuration on one instance.
  struct Cell {
    std::string configuration;
    std::string case_name;
    /// One for each factor.
    std::vector<std::uint64_t> levels;
    std::string instance;
    /// Its first row's, and that row's line.
    RunSpec spec;
    std::uint64_t line = 0;
    /// What its rows' links have in common.
    std::string link;
    /// Its lowest trial number, which orders the plan however the rows were sorted.
    std::uint64_t first_trial = 0;
  };

  struct Row {
    int cell = 0;
    std::uint64_t line = 0;
    std::uint64_t seed = 0;
    std::uint64_t number = 0;
    /// Nothing if its results were altered.
    std::optional<Trial> trial;
    /// In the columns that are not ours.
    Additions::Fields own;
  };

  /// For messages. It may be empty.
  std::string path;
  /// From the header, if it is there.
  std::string plan_link;
  std::vector<std::string> factors;
  std::vector<Cell> cells;
  std::vector<Row> rows;
  /// All but its cells, which are in the rows.
  Additions additions;
  /// The rows that are cut off or altered.
  int damaged = 0;

  Error on_line(std::uint64_t line, const std::string& message) const;
  /// Empty if there is no such row.
  std::string damage_in_words() const;
};

/// Takes the file in slices, as it was written or as a spreadsheet has saved it again.
class RunsReader {
 public:
  explicit RunsReader(std::string path = {}) : file_{std::move(path)} {}

  /// After a failure it goes on failing.
  Failure feed(std::string_view bytes);
  Result<RunsFile> finish();

 private:
  using Fields = std::vector<std::string>;

  void read_line(const SourceLine& line);
  void end_record();
  Failure read_header(std::string_view text);
  Failure read_row(const Fields& fields);
  std::optional<Trial> outcome_of(const Fields& fields, const Objective& objective) const;
  Result<int> cell_of(const Fields& fields);
  /// Empty if the file has no such column.
  std::string field(const Fields& fields, std::string_view name) const;

  Decoder decoder_;
  Failure failure_;
  /// The lines of the record under way, and the number of the first.
  std::string record_;
  std::uint64_t line_ = 0;
  char separator_ = ',';
  /// Where each of our columns is.
  std::map<std::string, std::size_t, std::less<>> columns_;
  std::vector<bool> is_ours_;
  std::map<std::string, int> cell_numbers_;
  RunsFile file_;
};

}  // namespace evodoku::lab
