#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "charts/chart.hpp"
#include "lab/analysis.hpp"
#include "lab/builtins.hpp"
#include "lab/tables.hpp"
#include "lab/workers.hpp"

namespace evodoku {

/// What is drawn of an analysis, made once for each and not for each frame.
struct Findings {
  lab::Analysis analysis;
  lab::Table table;
  lab::HeatMap map;
  /// The configurations in the charts.
  std::vector<int> lines;
  Chart fitness;
  Chart solved;
};

/// The page's one experiment: its workers, its results so far, and how the user is viewing them.
class Study {
 public:
  /// Starts at once.
  explicit Study(lab::Experiment experiment);

  /// Runs the trials that have not finished.
  void resume();
  void cancel() const;
  /// Takes in results and analyses them for a few milliseconds. Returns whether more of that waits.
  bool update();

  const lab::Experiment& experiment() const { return experiment_; }
  const lab::Builtin* builtin() const { return builtin_; }
  const std::string& link() const { return link_; }
  const Findings& findings() const { return findings_; }
  /// Until the last result has been analysed.
  bool running() const { return running_; }
  const std::string& failure() const { return news_.failure; }
  std::string status() const;
  float progress() const;

  /// Puts a configuration into the charts or takes it out. The oldest line makes room.
  void toggle_line(int configuration);
  /// The two that the user chose, or else the best two.
  std::pair<int, int> compared() const;
  void compare(std::pair<int, int> pair) { compared_ = pair; }

  /// The one puzzle to look at, if not all.
  std::optional<int> puzzle;

 private:
  void collect(double deadline);
  void show(lab::Analysis analysis);
  void chart();

  lab::Experiment experiment_;
  const lab::Builtin* builtin_;
  std::string link_;
  workers::News news_;
  bool running_ = false;
  int due_ = 0;
  double earlier_seconds_ = 0;
  double analysed_at_ = 0;
  std::optional<lab::Analysis> under_way_;
  Findings findings_;
  std::optional<std::vector<int>> chosen_lines_;
  std::optional<std::pair<int, int>> compared_;
};

}  // namespace evodoku
