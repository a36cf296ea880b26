#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/analysis.hpp"

// An analysis in words and figures. The page and the command line show the same text.

namespace evodoku::lab {

/// The first row heads the columns, and the first cell of a row names it.
using Table = std::vector<std::vector<std::string>>;

/// Only none is 0% and only all is 100%.
std::string percent(double share);
/// With this many decimal places if the objective is whole, and else to six digits.
std::string score_text(double score, const Objective& objective, int places = 1);

/// The names of those analysed.
std::string instances_in_words(const Experiment& experiment, const Analysis& analysis);

/// A row for each configuration, best first: solved, interval, median, expected running time, mean
/// fitness, solved by instance, where runs gave up if that was early, and any figures of the
/// paper's.
Table summary_table(const Experiment& experiment, const Analysis& analysis);
/// What that table's columns mean.
std::string summary_notes(const Experiment& experiment, const Analysis& analysis);
bool has_paper_figures(const Analysis& analysis);
/// The same rows with minima, maxima, standard deviations and, if any run was timed, time.
Table spread_table(const Experiment& experiment, const Analysis& analysis);
std::string spread_notes(const Experiment& experiment, const Table& table);

/// For each configuration, its runs' mean best and its standard deviation at a few generations.
Table generations_table(const Experiment& experiment, const Analysis& analysis);

struct HeatCell {
  int configuration = 0;
  /// The first that it counts.
  int instance = 0;
  /// Nothing until a run has finished.
  std::optional<double> share;
  std::string text;
  /// The paper's figure, if any.
  std::string note;
};

/// The share solved or, with no target, the mean score: the last factor against all before it or,
/// with one factor, against the instances.
struct HeatMap {
  std::string title;
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  /// Row by row.
  std::vector<HeatCell> cells;
};

HeatMap heat_map(const Experiment& experiment, const Analysis& analysis);
Table table_of(const HeatMap& map);

}  // namespace evodoku::lab
