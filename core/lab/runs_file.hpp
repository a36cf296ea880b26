#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "formats/decode.hpp"
#include "lab/experiment.hpp"

// Reading a runs CSV without its plan. The rows' links tell the plan.

namespace evodoku::lab {

/// Whether a file that starts with these bytes is one.
bool starts_runs_file(std::string_view bytes);

/// Takes the file in slices, as it was written or as a spreadsheet has saved it again.
class RunsReader {
 public:
  /// After a failure it goes on failing.
  Failure feed(std::string_view bytes);
  /// `title` is for a plan that is not a built-in one. Adds a warning if it left rows out.
  Result<Experiment> finish(std::string_view title, std::vector<std::string>& warnings);

 private:
  /// One configuration on one puzzle.
  struct Cell {
    std::string configuration;
    std::string case_name;
    /// One for each factor.
    std::vector<Assignment> levels;
    std::string puzzle;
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
    std::uint64_t seed = 0;
    std::uint64_t number = 0;
    /// Nothing if its results were altered.
    std::optional<Trial> trial;
  };

  void read_line(const SourceLine& line);
  Failure read_header(std::string_view text);
  Failure read_row(const SourceLine& line);
  Result<int> cell_of(const std::vector<std::string>& fields, std::uint64_t line);
  const std::string& field(const std::vector<std::string>& fields, const std::string& name) const;
  Plan infer_plan() const;
  /// Fails unless the plan has every row's run.
  Result<Experiment> fill(Plan plan, bool by_number) const;

  Decoder decoder_;
  Failure failure_;
  char separator_ = ',';
  std::vector<std::string> header_;
  std::vector<const Setting*> factors_;
  std::vector<Cell> cells_;
  std::map<std::string, int> cell_numbers_;
  std::vector<Row> rows_;
};

}  // namespace evodoku::lab
