// What js/worker.js drives.
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <emscripten/bind.h>

#include "lab/plan_link.hpp"
#include "lab/record.hpp"
#include "platform/host.hpp"

namespace evodoku {
namespace {

lab::Experiment experiment_at(const std::string& plan_link) {
  std::vector<std::string> warnings;
  return std::move(*lab::Experiment::make(lab::parse_plan_link(plan_link, warnings)->plan));
}

class TrialRunner {
 public:
  /// The page sends only plans that it has checked.
  explicit TrialRunner(const std::string& plan_link) : experiment_(experiment_at(plan_link)) {}

  /// Works on the trial for a moment. Returns its record once it has ended, and until then nothing.
  std::string advance(int index) {
    if (!run_) {
      began_ = host::now();
      run_.emplace(experiment_, index);
    }
    std::optional<lab::Trial> trial = run_->advance();
    if (!trial) return "";
    trial->microseconds = static_cast<std::uint64_t>(1000 * (host::now() - began_));
    run_.reset();
    return lab::to_record(*trial);
  }

 private:
  lab::Experiment experiment_;
  std::optional<lab::TrialRun> run_;
  double began_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(trial_runner) {
  emscripten::class_<TrialRunner>("TrialRunner")
      .constructor<const std::string&>()
      .function("advance", &TrialRunner::advance);
}

}  // namespace evodoku
