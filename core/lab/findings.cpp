#include "lab/findings.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "lab/lab_charts.hpp"
#include "lab/paper.hpp"
#include "lab/spending.hpp"

namespace evodoku::lab {
namespace {

std::string caption_of(const Experiment& experiment, const Analysis& analysis) {
  const Plan& plan = experiment.plan();
  const std::uint64_t instances = analysis.instance() ? 1 : plan.instances.size();
  const bool complete = analysis.finished_count() == experiment.trial_count();
  return title_of(plan) + (plan.title.ends_with('?') ? " " : ". ") +
         count_of(instances * plan.runs, "run") +
         " of each configuration: " + count_of(plan.runs, "seed") + " on " +
         instances_in_words(experiment, analysis) + "." +
         (complete ? ""
                   : " Unfinished: " + with_commas(analysis.finished_count()) + " of the plan's " +
                         count_of(experiment.trial_count(), "run") + " had ended.");
}

/// Empty if the score is every run's fitness.
std::string score_in_words(const Experiment& experiment) {
  std::vector<std::string> names;
  for (const Configuration& each : experiment.configurations()) {
    if (each.settings.fitness != experiment.plan().table().plain.fitness)
      names.push_back(each.name);
  }
  if (names.empty()) return "";
  return "The figures give the score, which is not the fitness that " + some_of(names) +
         " maximised. It is the usual fitness of a run's fittest " +
         std::string(experiment.plan().problem()->nouns().individual) +
         ", so that all share one scale.";
}

}  // namespace

Findings findings_of(const Experiment& experiment, const Analysis& analysis, const Audit& audit,
                     const Focus& focus, const Builtin* builtin) {
  const Question question = builtin != nullptr ? builtin->asks : Question{};
  const bool complete = analysis.finished_count() == experiment.trial_count();
  const std::string answer = complete ? answer_in_words(question, experiment, analysis) : "";
  Findings findings = {
      .caption = caption_of(experiment, analysis),
      .scope = analysis.instance() && experiment.instance_count() > 1
                   ? "These results are for " + instances_in_words(experiment, analysis) + " alone."
                   : "",
      .caveats = audit.caveats(analysis, complete),
      .verdict = answer + (answer.empty() ? "" : " ") + winner_in_words(experiment, analysis),
      .spending = spending_in_words(experiment, analysis),
      .pair = focus.pair.value_or(pair_for(question, experiment, analysis)),
      .ranking = analysis.ranking(),
      .summary = summary_table(experiment, analysis),
      .summary_notes = summary_notes(experiment, analysis),
      .spread = spread_table(experiment, analysis),
      .by_generation = generations_table(experiment, analysis),
      .map = heat_map(experiment, analysis),
      .paper_caveat = has_paper_figures(analysis) ? kPaperCaveat : "",
      .code = listings_of(experiment.plan())};
  findings.spread_notes = spread_notes(experiment, findings.spread);
  for (const std::string& caveat :
       {experiment.failures_in_words(), experiment.corrections_in_words(),
        score_in_words(experiment)}) {
    if (!caveat.empty()) findings.caveats.push_back(caveat);
  }
  if (experiment.configuration_count() > 1)
    findings.comparison = comparison_in_words(experiment, analysis, findings.pair);

  const std::vector<int>& lines = findings.lines =
      lines_to_chart(analysis, std::array{findings.pair.first, findings.pair.second}, focus.lines);
  findings.figures = {
      {kFigureNames[0], "Higher is more reliable; further left is faster.",
       solved_chart(experiment, analysis, lines)},
      {kFigureNames[1],
       "The best " + experiment.measure() + " so far. Half of the runs lie within each band.",
       median_fitness_chart(experiment, analysis, lines)},
      {kFigureNames[2],
       "The best so far, averaged over the runs. A band is one standard deviation each way. "
       "Generations of different sizes are unequal work.",
       generations_chart(experiment, analysis, lines)},
      {kFigureNames[3], "Averaged over the runs. One that has ended keeps its last value.",
       mean_fitness_chart(experiment, analysis, lines)},
      {kFigureNames[4],
       "How far two " + std::string(experiment.plan().problem()->nouns().individual) +
           "s of a population differ, averaged over the runs.",
       diversity_chart(experiment, analysis, lines)}};
  for (Figure& figure : findings.figures) {
    figure.caption = findings.caption;
    std::vector<std::string> undrawn;
    for (const int index : lines) {
      const Summary& summary = analysis.summaries()[index];
      if (figure.name == kFigureNames[2] ? summary.runs > 0 && summary.by_generation.empty()
                                         : summary.unchecked > 0 && &figure > &findings.figures[2])
        undrawn.push_back(experiment.configurations()[index].name);
    }
    if (undrawn.empty()) continue;
    const std::string lack = " What was saved does not hold this, so " + some_of(undrawn) +
                             " cannot be drawn until run again.";
    figure.help += lack;
    figure.caption += lack;
  }
  if (!experiment.objective().target) findings.figures.erase(findings.figures.begin());
  return findings;
}

void note_unchecked(Findings& findings, const Analysis& analysis) {
  int count = 0;
  for (const Summary& summary : analysis.summaries()) count += summary.unchecked;
  if (count == 0) return;
  const std::string note =
      "This counts " + count_of(count, "run") + " from a file, not yet checked here.";
  findings.caveats.insert(findings.caveats.begin(), note);
  findings.caption += " " + note;
  for (Figure& figure : findings.figures) figure.caption += " " + note;
}

}  // namespace evodoku::lab
