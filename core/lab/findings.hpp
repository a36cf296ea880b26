#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "charts/chart.hpp"
#include "lab/audit.hpp"
#include "lab/focus.hpp"
#include "lab/plan_words.hpp"
#include "lab/tables.hpp"
#include "lab/verdict.hpp"

namespace evodoku::lab {

struct Figure {
  /// Its file's name, without the ending.
  std::string_view name;
  /// How to read it.
  std::string help;
  Chart chart;
  /// The findings', and which lines it lacks.
  std::string caption;
};

/// All that is said of an experiment's results. The page, the command line and the report show the
/// same.
struct Findings {
  /// The instances, the number of runs and whether it is unfinished, for what is seen out of
  /// context.
  std::string caption;
  /// Empty unless some of the plan's instances are left out.
  std::string scope;
  std::vector<std::string> caveats;
  /// The answer to a built-in experiment's question, if there is one, and then the winner.
  std::string verdict;
  std::string spending;
  Pair pair;
  std::string comparison;
  /// The configurations in the tables' order, and those in the charts.
  std::vector<int> ranking;
  std::vector<int> lines;
  Table summary;
  std::string summary_notes;
  Table spread;
  std::string spread_notes;
  Table by_generation;
  HeatMap map;
  /// Empty unless the paper's figures stand beside ours.
  std::string_view paper_caveat;
  /// With no target there is no `solved`.
  std::vector<Figure> figures;
  std::vector<Listing> code;
};

constexpr std::array<std::string_view, 5> kFigureNames = {"solved", "fitness", "by-generation",
                                                          "mean-fitness", "diversity"};

/// The analysis must be of the focus's instance. `builtin` is the one behind the plan, or null.
Findings findings_of(const Experiment& experiment, const Analysis& analysis, const Audit& audit,
                     const Focus& focus, const Builtin* builtin);

/// Adds a caveat, and a note to each caption, if some runs are from a file.
void note_unchecked(Findings& findings, const Analysis& analysis);

}  // namespace evodoku::lab
