#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/findings.hpp"
#include "lab/study_host.hpp"

namespace evodoku {

/// The experiment in hand: its workers, its results so far, and how the user is viewing them.
class Study {
 public:
  Study(lab::Experiment experiment, lab::Focus focus, workers::Start start);

  /// Runs the trials that have not finished, and those from a file.
  void resume();
  /// Takes in results and analyses them for a few milliseconds. Returns whether more of that waits.
  bool update();

  const lab::Experiment& experiment() const { return experiment_; }
  const lab::Builtin* builtin() const { return builtin_; }
  const std::string& plan_link() const { return plan_link_; }
  /// With the focus.
  std::string link() const { return plan_link_ + lab::link_suffix(focus_); }
  const lab::Analysis& analysis() const { return analysis_; }
  const lab::Findings& findings() const { return findings_; }
  /// Until the last result has been analysed.
  bool running() const { return running_; }
  const std::string& failure() const { return news_.failure; }
  /// Whether every trial has been computed.
  bool done() const { return experiment_.complete() && unchecked_ == 0; }
  std::string status() const;
  float progress() const;

  const lab::Focus& focus() const { return focus_; }
  void set_focus(lab::Focus focus);
  /// Puts a configuration into the charts or takes it out. The oldest line makes room.
  void toggle_line(int configuration);

 private:
  void collect(double deadline);
  void conclude();

  lab::Experiment experiment_;
  const lab::Builtin* builtin_;
  std::string plan_link_;
  lab::Focus focus_;
  workers::News news_ = {.loading = true};
  bool running_ = true;
  int unchecked_ = 0;
  lab::Audit audit_;
  bool audited_ = false;
  double analysed_at_ = 0;
  std::optional<lab::Analysis> under_way_;
  lab::Analysis analysis_;
  lab::Findings findings_;
};

}  // namespace evodoku
