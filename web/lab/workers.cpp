#include "lab/workers.hpp"

#include <optional>
#include <utility>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "lab/csv.hpp"
#include "lab/plan_link.hpp"

namespace evodoku::workers {
namespace {

using emscripten::val;

val pool() { return val::module_property("pool"); }

lab::Experiment experiment_at(const std::string& plan_link) {
  std::vector<std::string> warnings;
  return std::move(*lab::Experiment::make(lab::parse_plan_link(plan_link, warnings)->plan));
}

/// The other end: what js/worker.js drives. The page sends only plans that it has checked.
class TrialRunner {
 public:
  explicit TrialRunner(const std::string& plan_link) : experiment_(experiment_at(plan_link)) {}

  /// Works on the trial for a moment. Returns its row once it has ended, and until then nothing.
  std::string advance(int index) {
    if (!run_) run_.emplace(experiment_, index);
    const std::optional<lab::Trial> trial = run_->advance();
    if (!trial) return "";
    run_.reset();
    return lab::csv_row(experiment_, *trial);
  }

 private:
  lab::Experiment experiment_;
  std::optional<lab::TrialRun> run_;
};

}  // namespace

void start(const std::string& plan_link, const std::vector<int>& trials) {
  pool().call<void>("start", plan_link, val::array(trials));
}

void cancel() { pool().call<void>("cancel"); }

News collect(int most_rows) {
  const val news = pool().call<val>("collect", most_rows);
  return {.rows = emscripten::vecFromJSArray<std::string>(news["rows"]),
          .more = news["more"].as<bool>(),
          .busy = news["busy"].as<int>(),
          .seconds = news["seconds"].as<double>(),
          .finished = news["finished"].as<int>(),
          .failure = news["failure"].as<std::string>()};
}

EMSCRIPTEN_BINDINGS(workers) {
  emscripten::class_<TrialRunner>("TrialRunner")
      .constructor<const std::string&>()
      .function("advance", &TrialRunner::advance);
}

}  // namespace evodoku::workers
