#include "lab/verdict.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "lab/tables.hpp"

namespace evodoku::lab {
namespace {

std::string named(const Experiment& experiment, int configuration) {
  return "\u201C" + experiment.configurations()[configuration].name + "\u201D";
}

std::string p_in_words(double p, const Analysis& analysis) {
  return " (" + (p < 0.001 ? "p < 0.001" : "p = " + format_fixed(p, p < 0.1 ? 3 : 2)) +
         (analysis.pair_count() > 1 ? ", corrected for " + count_of(analysis.pair_count(), "pair")
                                    : "") +
         ").";
}

std::string chance(double p) {
  return p < kSignificance ? "is more than chance" : "could be chance";
}

/// Whether `a`, which ranks higher, is ahead by more than chance in either test.
bool leads_clearly(const Analysis& analysis, int a, int b) {
  return analysis.clearly_beats(a, b) ||
         (analysis.summaries()[a].solved_share() > analysis.summaries()[b].solved_share() &&
          analysis.compare(a, b).solved_p_value < kSignificance);
}

/// The first step of the ranking at which they differ. Empty if there is none.
std::string reason_for_lead(const Summary& a, const Summary& b, std::string_view unit) {
  if (a.solved_share() != b.solved_share())
    return "it solved " + percent(a.solved_share()) + " of its runs, against " +
           percent(b.solved_share());
  if (a.expected_work && b.expected_work && a.expected_work != b.expected_work)
    return "both solved " + percent(a.solved_share()) + ", but it needs " +
           format_fixed(*a.expected_work, 0) + " expected " + std::string(unit) + ", against " +
           format_fixed(*b.expected_work, 0);
  if (!a.score || !b.score || a.score->mean == b.score->mean) return "";
  return (a.solved == 0 ? "neither solved a run, but its mean fitness is "
                        : "its mean fitness is ") +
         format_fixed(a.score->mean, 1) + ", against " + format_fixed(b.score->mean, 1);
}

/// What can be said for the one that ranks lower.
std::string merit_of_second(const Summary& a, const Summary& b, const Comparison& comparison) {
  const bool solved_fewer = b.solved_share() < a.solved_share();
  if (solved_fewer && comparison.speed_share < 0.5) return " is faster, though it solved fewer";
  if (comparison.win_share >= 0.5) return "";
  return solved_fewer                   ? " usually ends fitter, though it solved fewer"
         : comparison.speed_share < 0.5 ? " is usually faster, though its slow runs cost more"
                                        : " usually ends fitter";
}

bool differ_only_in(const Configuration& a, const Configuration& b, int level) {
  for (int i = 0; i < std::ssize(a.levels); ++i) {
    if ((a.levels[i] == b.levels[i]) == (i == level)) return false;
  }
  return true;
}

}  // namespace

Pair pair_for(const Question& question, const Experiment& experiment, const Analysis& analysis) {
  const std::vector<Configuration>& all = experiment.configurations();
  const std::vector<int>& ranking = analysis.ranking();
  const auto has = [&](int index, std::string_view value) {
    return question.level >= 0 && all[index].levels[question.level] == value;
  };
  const int first = *std::ranges::find_if(ranking, [&](int index) {
    return question.subject.empty() ? !has(index, question.against) : has(index, question.subject);
  });
  int second = first;
  for (const int index : ranking) {
    if (index == first ||
        (question.level >= 0 && !differ_only_in(all[first], all[index], question.level)))
      continue;
    second = index;
    if (question.against.empty() ? question.subject.empty() && analysis.clearly_beats(first, index)
                                 : has(index, question.against))
      break;
  }
  return {first, second};
}

std::string answer_in_words(const Question& question, const Experiment& experiment,
                            const Analysis& analysis) {
  const auto [first, second] = pair_for(question, experiment, analysis);
  if (question.answer.empty() || analysis.rank_of(first) >= analysis.rank_of(second) ||
      !leads_clearly(analysis, first, second))
    return "";
  std::string text(question.answer);
  const std::string& name = experiment.configurations()[second].name;
  if (const std::size_t at = text.find("{}"); at != kNowhere)
    text.replace(at, 2, name.starts_with("No ") ? name.substr(3) : named(experiment, second));
  return text;
}

std::string winner_in_words(const Experiment& experiment, const Analysis& analysis) {
  constexpr std::size_t kMostNamed = 3;
  const int winner = analysis.ranking()[0];
  const Summary& summary = analysis.summaries()[winner];
  if (summary.runs == 0) return "No run has finished yet.";
  const std::string record = summary.solved > 0 ? " solved " + percent(summary.solved_share()) +
                                                      " of " + count_of(summary.runs, "run") + "."
                                                : " solved no run, and reached a mean fitness of " +
                                                      format_fixed(summary.score->mean, 1) + ".";
  if (experiment.configuration_count() == 1) return named(experiment, winner) + record;

  std::vector<std::string> close;
  bool all_level = true;
  for (const int index : analysis.ranking()) {
    if (index == winner) continue;
    all_level &= reason_for_lead(summary, analysis.summaries()[index], "").empty() &&
                 analysis.summaries()[index].runs > 0;
    if (!leads_clearly(analysis, winner, index)) close.push_back(named(experiment, index));
  }
  if (all_level) return "All configurations did exactly as well: each" + record;
  if (analysis.finished_count() < experiment.trial_count())
    return named(experiment, winner) + " is ahead so far: it" + record;

  const std::string lead = named(experiment, winner) + " did best: it" + record;
  if (close.empty()) return lead + " It leads every other by more than chance.";
  if (const std::size_t count = close.size(); count > kMostNamed) {
    close.resize(kMostNamed - 1);
    close.push_back(count_of(count - close.size(), "other"));
  }
  return lead + " It is too close to call against " + list_in_words(close) + ".";
}

std::string comparison_in_words(const Experiment& experiment, const Analysis& analysis, Pair pair) {
  auto [a, b] = pair;
  if (a == b) return "Choose two different configurations.";
  if (analysis.rank_of(a) > analysis.rank_of(b)) std::swap(a, b);
  const Summary& first = analysis.summaries()[a];
  const Summary& second = analysis.summaries()[b];
  if (first.runs == 0 || second.runs == 0)
    return "There is nothing to compare until both have finished a run.";

  const Comparison comparison = analysis.compare(a, b);
  const std::string reason = reason_for_lead(first, second, experiment.unit());
  const std::string merit = merit_of_second(first, second, comparison);
  const std::string match_ups =
      " wins " + percent(std::max(comparison.win_share, 1 - comparison.win_share)) +
      " of match-ups on the same puzzle, which " + chance(comparison.p_value) +
      p_in_words(comparison.p_value, analysis);
  std::string text = named(experiment, a) + (reason.empty() ? " is level with " : " ranks above ") +
                     named(experiment, b) + (reason.empty() ? "." : ": " + reason + ".");

  // The match-ups weigh speed too. Where they do not bear the ranking out, the shares are tested.
  const bool by_share = first.solved_share() > second.solved_share() &&
                        !analysis.clearly_beats(a, b) &&
                        (comparison.win_share < 0.5 || comparison.solved_p_value < kSignificance);
  if (by_share) {
    text += " That gap " + chance(comparison.solved_p_value) +
            p_in_words(comparison.solved_p_value, analysis);
  } else if (comparison.win_share >= 0.5 && !reason.empty()) {
    text += " " + named(experiment, a) + match_ups;
  }
  const bool with_evidence =
      comparison.win_share < 0.5 && (!by_share || analysis.clearly_beats(b, a));
  if (!merit.empty())
    text += " " + named(experiment, b) + merit + (with_evidence ? ": it" + match_ups : ".");
  if (analysis.finished_count() < experiment.trial_count())
    text += " This is provisional until all runs have finished.";
  return text;
}

}  // namespace evodoku::lab
