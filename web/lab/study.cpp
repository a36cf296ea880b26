#include "lab/study.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "lab/plan_link.hpp"
#include "lab/record.hpp"
#include "platform/host.hpp"

namespace evodoku {
namespace {

/// An estimate deserves no decimals.
std::string roughly(double seconds) {
  return seconds < 59 ? format_fixed(std::ceil(seconds), 0) + " s"
                      : format_duration(std::max(seconds, 60.0));
}

}  // namespace

Study::Study(lab::Experiment experiment, lab::Focus focus, workers::Start start)
    : experiment_(std::move(experiment)),
      builtin_(lab::builtin_behind(experiment_.plan())),
      plan_link_(lab::write_plan_link(experiment_.plan(), true)),
      focus_(std::move(focus)),
      unchecked_(static_cast<int>(experiment_.unchecked().size())),
      audit_(experiment_.plan()),
      analysis_(lab::analyse(experiment_, focus_.instance)) {
  conclude();
  workers::open(experiment_, lab::link_suffix(focus_), start);
}

void Study::resume() {
  running_ = true;
  news_ = {.more = true};
  std::vector<int> trials = experiment_.unchecked();
  for (const int index : experiment_.missing()) trials.push_back(index);
  workers::resume(trials);
}

bool Study::update() {
  constexpr double kMilliseconds = 4;
  // Records can come faster than they are read, and must not hold up the analysis for ever.
  constexpr double kLongestWait = 1000;
  const double deadline = host::now() + kMilliseconds;
  const auto stale = [&] {
    return !analysis_.is_current(experiment_) || analysis_.instance() != focus_.instance;
  };

  // Meanwhile the workers may have sent their last news, and they will not ask for a frame again.
  const bool behind = under_way_.has_value();
  if (!behind) {
    if (running_) collect(deadline);
    if (stale() && (!news_.more || host::now() > analysed_at_ + kLongestWait))
      under_way_.emplace(experiment_, focus_.instance);
  }
  // The clock is coarse in some browsers, so a step is made whatever it says.
  for (bool first = true; under_way_ && (first || host::now() < deadline); first = false) {
    if (!under_way_->step(experiment_)) continue;
    analysis_ = *std::exchange(under_way_, std::nullopt);
    analysed_at_ = host::now();
    unchecked_ = static_cast<int>(experiment_.unchecked().size());
    conclude();
  }
  for (bool first = true; !audited_ && (first || host::now() < deadline); first = false) {
    audited_ = audit_.step();
    if (audited_) conclude();
  }

  const bool waiting = behind || news_.more || stale();
  if (running_ && news_.busy == 0 && !news_.loading && !waiting) {
    running_ = false;
    host::announce(status() + " " + findings_.verdict);
  }
  return waiting || !audited_;
}

void Study::collect(double deadline) {
  constexpr int kRecordsAtOnce = 50;
  do {
    news_ = workers::collect(kRecordsAtOnce);
    for (std::size_t i = 0; i < news_.records.size(); ++i) {
      std::optional<lab::Trial> trial =
          lab::parse_record(news_.records[i], experiment_.objective());
      if (!trial) continue;
      trial->index = news_.trials[i];
      experiment_.add(std::move(*trial));
    }
  } while (news_.more && host::now() < deadline);
}

void Study::conclude() {
  findings_ = lab::findings_of(experiment_, analysis_, audit_, focus_, builtin_);
  lab::note_unchecked(findings_, analysis_);
}

void Study::set_focus(lab::Focus focus) {
  focus_ = std::move(focus);
  workers::set_focus(lab::link_suffix(focus_));
  conclude();
}

void Study::toggle_line(int configuration) {
  const std::vector<int>& shown = findings_.lines;
  std::vector<int> lines = focus_.lines.value_or(std::vector(shown.rbegin(), shown.rend()));
  std::erase_if(lines, [&](int each) { return std::ranges::count(shown, each) == 0; });
  if (std::erase(lines, configuration) == 0) lines.push_back(configuration);
  set_focus({focus_.instance, focus_.pair, std::move(lines)});
}

float Study::progress() const {
  return static_cast<float>(analysis_.finished_count() - unchecked_) /
         static_cast<float>(experiment_.trial_count());
}

std::string Study::status() const {
  const std::string all = count_of(experiment_.trial_count(), "run");
  std::string part = with_commas(analysis_.finished_count()) + " of " + all;
  if (unchecked_ > 0)
    part += (running_ ? ", checking " : ", with ") + with_commas(unchecked_) +
            (running_ ? " from a file" : " from a file to check");
  if (!running_) {
    if (!done()) return (news_.failure.empty() ? "Paused after " : "Stopped after ") + part + ".";
    const int earlier = experiment_.trial_count() - news_.finished;
    return "Finished " + all +
           (earlier == 0         ? " in " + format_duration(news_.seconds) + "."
            : news_.finished > 0 ? ", " + with_commas(earlier) + " of them earlier."
                                 : ".");
  }
  if (news_.busy == 0) return part;
  // The first to end are the quick ones, so the pace is known only once each kind has had its turn.
  const int round = experiment_.configuration_count() * experiment_.instance_count();
  const bool steady = news_.finished > 0 &&
                      news_.finished >= std::min(std::max(round, news_.due / 50), news_.due / 3);
  return part + " on " + count_of(news_.busy, "core") +
         (steady
              ? ", about " +
                    roughly(news_.seconds / news_.finished * (news_.due - news_.finished)) + " left"
              : "");
}

}  // namespace evodoku
