#include "lab/ioh.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "base/csv.hpp"

namespace evodoku::lab {
namespace {

/// The finished runs of one configuration on one instance, and the counts at which they are
/// written.
struct Group {
  std::vector<const Trial*> trials;
  std::vector<std::uint32_t> counts;
};

void sort_and_merge(std::vector<std::uint32_t>& counts) {
  std::ranges::sort(counts);
  counts.erase(std::ranges::unique(counts).begin(), counts.end());
}

std::vector<Group> groups_of(const Experiment& experiment) {
  std::vector<Group> groups(experiment.trial_count() / experiment.run_count());
  for (int index = 0; index < experiment.trial_count(); ++index) {
    const Trial* const trial = experiment.trial(index);
    if (trial == nullptr || (experiment.objective().minimised && trial->improvements.empty()))
      continue;
    Group& group = groups[index % groups.size()];
    group.trials.push_back(trial);
    for (const Improvement& each : trial->improvements) group.counts.push_back(each.work);
    group.counts.push_back(static_cast<std::uint32_t>(std::max<std::uint64_t>(1, trial->work)));
  }
  for (Group& group : groups) sort_and_merge(group.counts);
  return groups;
}

/// Rounds up to this many binary digits, but no further than the longest run.
void coarsen(std::vector<std::uint32_t>& counts, int digits) {
  for (std::uint32_t& count : counts) {
    const std::uint32_t step = 1U << std::max(0, 32 - std::countl_zero(count) - digits);
    count = std::min(counts.back(), (count + step - 1) / step * step);
  }
  sort_and_merge(counts);
}

std::size_t rows_in(const std::vector<Group>& groups) {
  std::size_t rows = 0;
  for (const Group& group : groups) rows += group.trials.size() * group.counts.size();
  return rows;
}

}  // namespace

std::string ioh_csv(const Experiment& experiment, std::size_t most_rows) {
  std::vector<Group> groups = groups_of(experiment);
  for (int digits = 8; digits > 0 && rows_in(groups) > most_rows; --digits) {
    for (Group& group : groups) coarsen(group.counts, digits);
  }

  const Plan& plan = experiment.plan();
  std::string text = "evaluations,raw_y,function_id,algorithm_name,dimension,run_id\n";
  for (const Group& group : groups) {
    for (const Trial* const trial : group.trials) {
      const Place place = experiment.place_of(trial->index);
      const std::string run = "," + csv_text(plan.instances[place.instance].name) + "," +
                              csv_text(experiment.configurations()[place.configuration].name) +
                              "," + std::to_string(plan.problem()->size()) + "," +
                              std::to_string(place.run + 1) + "\n";
      for (const std::uint32_t count : group.counts) {
        text.append(std::to_string(count)).append(",");
        // Before its first evaluation a run has 0, which is no floor if that is minimised.
        const bool early = experiment.objective().minimised && count < trial->improvements[0].work;
        text.append(format_exact(early ? trial->improvements[0].score : trial->score_at(count)))
            .append(run);
      }
    }
  }
  return text;
}

}  // namespace evodoku::lab
