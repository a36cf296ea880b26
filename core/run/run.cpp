#include "run/run.hpp"

#include <algorithm>
#include <utility>

#include "genome/scripted.hpp"

namespace evodoku {

Run::Run(RunSpec spec)
    : spec_(std::move(spec)),
      settings_(spec_.settings),
      driver_(spec_.puzzle, spec_.settings, spec_.seed, spec_.script) {}

bool Run::advance(std::uint64_t work_limit, ga::Id last, ga::Observer* observer) {
  const bool ended = driver_.advance(work_limit, last, observer);
  if (ended) make_due_edits();
  return ended;
}

void Run::run_to(std::uint64_t work_limit) {
  while (advance(work_limit)) {
  }
}

bool Run::runs_python() const { return !spec_.script.empty() && is_scripted(settings_); }

std::uint64_t Run::reach(std::uint64_t effort) const {
  if (!runs_python()) return work() + effort;
  // A step of Python takes about as long as an evaluation does without it.
  const std::uint64_t each =
      std::max<std::uint64_t>(1000, evolution().birth().toil / (births() + 1));
  return work() + std::max<std::uint64_t>(1, effort / each);
}

int Run::clashes_of(int rank) const {
  const GenomeView genome = population().genome(rank);
  return clashes(layout().geometry(),
                 settings_.forgets_learning()
                     ? score(layout(), genome)
                     : evolution().problem().score_of(genome, population().fitness(rank))) -
         kCostOfGap * unfilled_in(rank);
}

int Run::unfilled_in(int rank) const {
  return is_large(layout().size())
             ? static_cast<int>(std::ranges::count(population().genome(rank), kBlank))
             : 0;
}

int Run::champion_score() const {
  const GenomeView genome = evolution().champion();
  return genome.empty() ? 0
                        : evolution().problem().score_of(genome, evolution().champion_fitness());
}

void Run::edit(const Assignment& change) {
  const std::uint64_t generation = next_generation();
  std::vector<Edit> edits = spec_.edits;
  std::erase_if(edits, [&](const Edit& edit) {
    return edit.generation > generation ||
           (edit.generation == generation && edit.change.setting == change.setting);
  });
  edits.push_back({generation, change});
  adopt_edits(std::move(edits));
}

void Run::adopt_edits(std::vector<Edit> edits) {
  spec_.edits = std::move(edits);
  // Making an edit twice is harmless, so the next generation's are simply all made again.
  edits_made_ = std::ranges::lower_bound(spec_.edits, next_generation(), {}, &Edit::generation) -
                spec_.edits.begin();
  if (evolution().between_generations()) make_due_edits();
}

Grid Run::champion() const {
  return layout().to_grid(evolution().champion().empty() ? layout().fixed()
                                                         : evolution().champion());
}

Settings Run::upcoming_settings() const {
  Settings settings = settings_;
  for (std::size_t i = edits_made_; i < spec_.edits.size(); ++i) {
    if (spec_.edits[i].generation > next_generation()) break;
    spec_.edits[i].change.apply_to(settings);
  }
  return settings;
}

void Run::make_due_edits() {
  const auto is_due = [&] {
    return edits_made_ < spec_.edits.size() &&
           spec_.edits[edits_made_].generation <= next_generation();
  };
  if (!is_due()) return;
  settings_ = upcoming_settings();
  driver_.change_settings(settings_);
  while (is_due()) ++edits_made_;
}

}  // namespace evodoku
