#include "lab/study.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "lab/csv.hpp"
#include "lab/lab_charts.hpp"
#include "lab/plan_link.hpp"
#include "platform/host.hpp"

namespace evodoku {
namespace {

/// An estimate deserves no decimals.
std::string roughly(double seconds) {
  return seconds < 59 ? format_fixed(std::ceil(seconds), 0) + " s"
                      : format_duration(std::max(seconds, 60.0));
}

}  // namespace

Study::Study(lab::Experiment experiment)
    : experiment_(std::move(experiment)),
      builtin_(lab::builtin_behind(experiment_.plan())),
      link_(lab::write_plan_link(experiment_.plan(), true)),
      findings_{lab::Analysis(experiment_)} {
  show(lab::analyse(experiment_));  // Quick, with no trials yet.
  resume();
}

void Study::resume() {
  const std::vector<int> missing = experiment_.missing();
  earlier_seconds_ += news_.seconds;
  news_ = {.more = true};
  due_ = static_cast<int>(missing.size());
  running_ = true;
  workers::start(link_, missing);
}

void Study::cancel() const {
  if (running_) workers::cancel();
}

bool Study::update() {
  constexpr double kMilliseconds = 4;
  // Rows can come faster than they are read, and must not hold up the analysis for ever.
  constexpr double kLongestWait = 1000;
  const double deadline = host::now() + kMilliseconds;
  const auto stale = [&] {
    const lab::Analysis& shown = findings_.analysis;
    return shown.finished_count() != experiment_.finished_count() || shown.puzzle() != puzzle;
  };

  // Meanwhile the workers may have sent their last news, and they will not ask for a frame again.
  const bool behind = under_way_.has_value();
  if (!behind) {
    if (running_) collect(deadline);
    if (stale() && (!news_.more || host::now() > analysed_at_ + kLongestWait))
      under_way_.emplace(experiment_, puzzle);
  }
  // The clock is coarse in some browsers, so a step is made whatever it says.
  for (bool first = true; under_way_ && (first || host::now() < deadline); first = false) {
    if (!under_way_->step(experiment_)) continue;
    show(std::move(*under_way_));
    under_way_.reset();
  }

  const bool waiting = behind || news_.more || stale();
  if (running_ && news_.busy == 0 && !waiting) {
    running_ = false;
    host::announce(status());
  }
  return waiting;
}

void Study::collect(double deadline) {
  constexpr int kRowsAtOnce = 20;
  do {
    news_ = workers::collect(kRowsAtOnce);
    for (const std::string& row : news_.rows) {
      if (std::optional<lab::Trial> trial = lab::parse_csv_row(experiment_, row))
        experiment_.add(std::move(*trial));
    }
  } while (news_.more && host::now() < deadline);
}

void Study::show(lab::Analysis analysis) {
  analysed_at_ = host::now();
  findings_.table = lab::summary_table(experiment_, analysis);
  findings_.map = lab::heat_map(experiment_, analysis);
  findings_.analysis = std::move(analysis);
  chart();
}

void Study::chart() {
  findings_.lines = chosen_lines_ ? *chosen_lines_ : lab::lines_to_chart(findings_.analysis);
  findings_.fitness = lab::median_fitness_chart(experiment_, findings_.analysis, findings_.lines);
  findings_.solved = lab::solved_chart(experiment_, findings_.analysis, findings_.lines);
}

void Study::toggle_line(int configuration) {
  std::vector<int> lines = findings_.lines;
  if (std::erase(lines, configuration) == 0) lines.push_back(configuration);
  if (lines.size() > lab::kMostLines) lines.erase(lines.begin());
  chosen_lines_ = std::move(lines);
  chart();
}

std::pair<int, int> Study::compared() const {
  if (compared_) return *compared_;
  const std::vector<int> ranking = findings_.analysis.ranking();
  return {ranking[0], ranking[std::min<std::size_t>(1, ranking.size() - 1)]};
}

float Study::progress() const {
  return static_cast<float>(experiment_.finished_count()) /
         static_cast<float>(experiment_.trial_count());
}

std::string Study::status() const {
  const std::string all = count_of(experiment_.trial_count(), "run");
  std::string part = with_commas(experiment_.finished_count()) + " of " + all;
  if (!running_) {
    return experiment_.complete() ? "Finished " + all + " in " +
                                        format_duration(earlier_seconds_ + news_.seconds) + "."
                                  : "Stopped after " + part + ".";
  }
  if (news_.busy == 0) return part;
  const std::string left =
      news_.finished == 0
          ? ""
          : ", about " + roughly(news_.seconds / news_.finished * (due_ - news_.finished)) +
                " left";
  return part + " on " + count_of(news_.busy, "worker") + left;
}

}  // namespace evodoku
