#include "lab/spending.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "lab/limits.hpp"
#include "lab/plan_words.hpp"

namespace evodoku::lab {
namespace {

/// How far its runs were seen to go.
double allowance_of(const Summary& summary) {
  return summary.unsolved_work.value_or(summary.work ? summary.work->most : 0);
}

std::string with_unit(double work, const Experiment& experiment) {
  return format_fixed(work, 0) + " " + std::string(experiment.unit());
}

}  // namespace

bool outspends(const Analysis& analysis, int a, int b) {
  const Summary& second = analysis.summaries()[b];
  return second.cut_short() &&
         allowance_of(analysis.summaries()[a]) > kEqualEnough * allowance_of(second);
}

bool is_unfair(const Experiment& experiment, const Analysis& analysis, int a, int b) {
  const std::vector<Configuration>& all = experiment.configurations();
  return outspends(analysis, a, b) && analysis.summaries()[b].out_of_generations > 0 &&
         (all[a].settings.max_generations == all[b].settings.max_generations ||
          !varies(experiment.plan(), "max-generations"));
}

std::string gap_in_words(const Experiment& experiment, const Analysis& analysis, int a, int b) {
  const Summary& second = analysis.summaries()[b];
  return (experiment.objective().target ? "The unsolved runs of " : "The runs of ") +
         named(experiment.configurations()[b].name) +
         (second.out_of_generations > 0 ? " met the generation limit" : " stalled") + " after " +
         with_unit(allowance_of(second), experiment) + " on average, where " +
         named(experiment.configurations()[a].name) + " went on to " +
         format_fixed(allowance_of(analysis.summaries()[a]), 0) + ".";
}

std::string spending_in_words(const Experiment& experiment, const Analysis& analysis) {
  const std::vector<Summary>& all = analysis.summaries();
  const auto budget = static_cast<double>(experiment.plan().budget);
  std::vector<int> failing;
  Summary total;
  double longest = 0;
  for (int index = 0; index < std::ssize(all); ++index) {
    if (all[index].unsolved_work) failing.push_back(index);
    total.runs += all[index].runs;
    total.stalled += all[index].stalled;
    total.out_of_generations += all[index].out_of_generations;
    longest = std::max(longest, allowance_of(all[index]));
  }
  if (total.runs == 0) return "";
  if (failing.empty())
    return "Every run solved, the slowest after " + with_unit(longest, experiment) +
           " of a budget of " + format_fixed(budget, 0) + ".";

  std::vector<std::string> causes;
  if (total.out_of_generations > 0) causes.emplace_back("the generation limit");
  if (total.stalled > 0) causes.emplace_back("a stall");
  if (!experiment.failures_in_words().empty()) causes.emplace_back("an error in the script");
  const std::string unsolved = experiment.objective().target ? " that did not solve" : "";
  if (causes.empty())
    return "Every run" + unsolved + " spent the whole budget of " + with_unit(budget, experiment) +
           ".";

  const auto spent = [&](int index) { return *all[index].unsolved_work; };
  const auto name = [&](int index) { return named(experiment.configurations()[index].name); };
  const auto [least, most] = std::ranges::minmax(failing, {}, spent);
  const bool same = format_fixed(spent(least), 0) == format_fixed(spent(most), 0);
  return capitalised(list_in_words(causes, "or")) + " ended runs before the budget of " +
         with_unit(budget, experiment) + ". On average, a run" + unsolved + " spent " +
         (same                 ? ""
          : failing.size() > 2 ? "from "
                               : "") +
         format_fixed(spent(least), 0) +
         (same ? "."
               : " in " + name(least) + (failing.size() > 2 ? " to " : " and ") +
                     format_fixed(spent(most), 0) + " in " + name(most) + ".");
}

}  // namespace evodoku::lab
