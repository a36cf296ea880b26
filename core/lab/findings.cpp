#include "lab/findings.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "lab/lab_charts.hpp"
#include "lab/paper.hpp"

namespace evodoku::lab {
namespace {

std::string caption_of(const Experiment& experiment, const Analysis& analysis) {
  const Plan& plan = experiment.plan();
  const std::uint64_t puzzles = analysis.puzzle() ? 1 : plan.puzzles.size();
  const bool complete = analysis.finished_count() == experiment.trial_count();
  return title_of(plan) + (plan.title.ends_with('?') ? " " : ". ") +
         count_of(puzzles * plan.runs, "run") +
         " of each configuration: " + count_of(plan.runs, "seed") + " on " +
         puzzles_in_words(experiment, analysis) + "." +
         (complete ? ""
                   : " Unfinished: " + with_commas(analysis.finished_count()) + " of the plan's " +
                         count_of(experiment.trial_count(), "run") + " had ended.");
}

}  // namespace

Findings findings_of(const Experiment& experiment, const Analysis& analysis, const Audit& audit,
                     const Focus& focus, const Builtin* builtin) {
  const Question question = builtin != nullptr ? builtin->asks : Question{};
  const bool complete = analysis.finished_count() == experiment.trial_count();
  const std::string answer = complete ? answer_in_words(question, experiment, analysis) : "";
  Findings findings = {
      .caption = caption_of(experiment, analysis),
      .scope = analysis.puzzle() && experiment.puzzle_count() > 1
                   ? "These results are for " + puzzles_in_words(experiment, analysis) + " alone."
                   : "",
      .caveats = audit.caveats(analysis, complete),
      .verdict = answer + (answer.empty() ? "" : " ") + winner_in_words(experiment, analysis),
      .pair = focus.pair.value_or(pair_for(question, experiment, analysis)),
      .ranking = analysis.ranking(),
      .summary = summary_table(experiment, analysis),
      .summary_notes = summary_notes(experiment, analysis),
      .spread = spread_table(experiment, analysis),
      .map = heat_map(experiment, analysis),
      .paper_caveat = has_paper_figures(analysis) ? kPaperCaveat : ""};
  findings.spread_notes = spread_notes(experiment, findings.spread);
  if (const std::string failures = experiment.failures_in_words(); !failures.empty())
    findings.caveats.push_back(failures);
  if (experiment.configuration_count() > 1)
    findings.comparison = comparison_in_words(experiment, analysis, findings.pair);

  const std::vector<int>& lines = findings.lines =
      lines_to_chart(analysis, std::array{findings.pair.first, findings.pair.second}, focus.lines);
  findings.figures = {
      {{kFigureNames[0], "Higher is more reliable; further left is faster.",
        solved_chart(experiment, analysis, lines)},
       {kFigureNames[1], "The best fitness so far. Half of the runs lie within each band.",
        median_fitness_chart(experiment, analysis, lines)},
       {kFigureNames[2], "Averaged over the runs. One that has ended keeps its last value.",
        mean_fitness_chart(experiment, analysis, lines)},
       {kFigureNames[3],
        "How often two grids of a population differ at a free cell, averaged over the runs.",
        diversity_chart(experiment, analysis, lines)}}};
  for (Figure& figure : std::span(findings.figures).last(2)) {
    const auto is_empty = [](const Series& series) { return series.points.empty(); };
    if (!experiment.untimed().empty() && complete &&
        std::ranges::all_of(figure.chart.series, is_empty))
      figure.help = "Nothing is drawn, since runs that were read from a CSV file do not hold this.";
  }
  return findings;
}

std::string extent_in_words(const Experiment& experiment) {
  return size_in_words(experiment.plan()) + ", each with a budget of " +
         with_commas(experiment.plan().budget) + " " + std::string(experiment.unit()) + ".";
}

}  // namespace evodoku::lab
