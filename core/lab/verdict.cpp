#include "lab/verdict.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "base/text.hpp"
#include "lab/plan_words.hpp"
#include "lab/spending.hpp"
#include "lab/tables.hpp"

namespace evodoku::lab {
namespace {

std::string name_at(const Experiment& experiment, int configuration) {
  return named(experiment.configurations()[configuration].name);
}

std::string p_in_words(double p) {
  // Rounding must not carry it across the line.
  return p < 0.001 ? "p < 0.001"
                   : "p = " + format_fixed(p < 0.05 ? std::min(p, 0.049) : p, p < 0.0995 ? 3 : 2);
}

/// "is more than chance (p = 0.012, corrected for 6 pairs; alone, p = 0.002)."
std::string chance_in_words(const Chance& chance, const Analysis& analysis) {
  std::vector<std::string> grounds;
  if (analysis.pair_count() > 1) grounds.push_back(count_of(analysis.pair_count(), "pair"));
  if (analysis.tests_shares()) grounds.emplace_back("two tests");
  const std::string corrected = p_in_words(chance.corrected);
  const std::string alone = p_in_words(chance.alone);
  return (chance.significant() ? "is more than chance (" : "could be chance (") + corrected +
         (grounds.empty() ? "" : ", corrected for " + list_in_words(grounds)) +
         (alone == corrected ? "" : "; alone, " + alone) + ").";
}

/// Whether `a`, which ranks higher, is ahead by more than chance in either test.
bool leads_clearly(const Analysis& analysis, int a, int b) {
  return analysis.clearly_beats(a, b) ||
         (analysis.summaries()[a].solved_share() > analysis.summaries()[b].solved_share() &&
          analysis.compare(a, b).solving.significant());
}

/// The first step of the ranking at which they differ. Empty if there is none.
std::string reason_for_lead(const Summary& a, const Summary& b, const Experiment& experiment) {
  if (a.solved_share() != b.solved_share() &&
      percent(a.solved_share()) == percent(b.solved_share()))
    return "it solved " + with_commas(a.solved) + " of " + count_of(a.runs, "run") + ", against " +
           with_commas(b.solved) + " of " + with_commas(b.runs);
  if (a.solved_share() != b.solved_share())
    return "it solved " + percent(a.solved_share()) + " of its runs, against " +
           percent(b.solved_share());
  if (a.expected_work && b.expected_work && a.expected_work != b.expected_work)
    return "both solved " + percent(a.solved_share()) + ", but it needs " +
           format_fixed(*a.expected_work, 0) + " expected " + std::string(experiment.unit()) +
           ", against " + format_fixed(*b.expected_work, 0);
  if (a.score && !b.score && b.runs > 0) return "the other spent the budget on its first child";
  if (!a.score || !b.score || a.score->mean == b.score->mean) return "";
  return (a.solved == 0 && experiment.objective().target
              ? "neither solved a run, but its mean best "
              : "its mean best ") +
         experiment.measure() + " is " + score_text(a.score->mean, experiment.objective()) +
         ", against " + score_text(b.score->mean, experiment.objective());
}

/// What can be said for the one that ranks lower.
std::string merit_of_second(const Summary& a, const Summary& b, const Comparison& comparison) {
  const bool solved_fewer = b.solved_share() < a.solved_share();
  if (solved_fewer && comparison.speed_share < 0.5) return " is faster, though it solved fewer";
  if (comparison.win_share >= 0.5) return "";
  return solved_fewer                   ? " usually ends closer, though it solved fewer"
         : comparison.speed_share < 0.5 ? " is usually faster, though its slow runs cost more"
                                        : " usually ends better";
}

/// What the tests say of a pair whose first ranks higher, or is level.
std::string evidence_in_words(const Experiment& experiment, const Analysis& analysis, Pair pair,
                              bool level) {
  const auto [a, b] = pair;
  const Summary& first = analysis.summaries()[a];
  const Summary& second = analysis.summaries()[b];
  const Comparison comparison = analysis.compare(a, b);
  const std::string match_ups =
      " wins " + percent(std::max(comparison.win_share, 1 - comparison.win_share)) +
      (experiment.plan().has_puzzles() ? " of match-ups on the same puzzle, which "
                                       : " of match-ups between their runs, which ") +
      chance_in_words(comparison.match_ups, analysis);

  // The match-ups weigh speed too. Where they do not bear the ranking out, the shares are tested.
  const bool by_share = first.solved_share() > second.solved_share() &&
                        !analysis.clearly_beats(a, b) &&
                        (comparison.win_share < 0.5 || comparison.solving.significant());
  std::string text;
  if (by_share) {
    text = " That gap " + chance_in_words(comparison.solving, analysis);
  } else if (comparison.win_share >= 0.5 && !level) {
    text = " " + name_at(experiment, a) + match_ups;
  }
  const std::string merit = merit_of_second(first, second, comparison);
  if (merit.empty()) return text;
  const bool tested = comparison.win_share < 0.5 && (!by_share || analysis.clearly_beats(b, a)) &&
                      !is_unfair(experiment, analysis, b, a);
  return text + " " + name_at(experiment, b) + merit + (tested ? ": it" + match_ups : ".");
}

/// How far the first of the ranking is ahead of the others.
std::string lead_in_words(const Experiment& experiment, const Analysis& analysis) {
  const int winner = analysis.ranking()[0];
  std::vector<std::string> unfair;
  std::vector<std::string> close;
  std::vector<std::string> outspent;
  for (const int index : std::span(analysis.ranking()).subspan(1)) {
    const std::string& name = experiment.configurations()[index].name;
    if (is_unfair(experiment, analysis, winner, index)) {
      unfair.push_back(name);
    } else if (!leads_clearly(analysis, winner, index)) {
      close.push_back(name);
    } else if (outspends(analysis, winner, index)) {
      outspent.push_back(name);
    }
  }
  std::string text;
  if (!unfair.empty())
    text = " But the generation limit let it spend more than " + some_of(unfair) +
           ", so that is no fair comparison. Set the limit (max-generations) to 0.";
  if (!close.empty()) {
    text += " It is too close to call against " + some_of(close) + ".";
  } else if (std::ssize(unfair) + 1 < experiment.configuration_count()) {
    text += unfair.empty() ? " It leads every other" : " It leads the rest";
    text += " by more than chance.";
  }
  if (!outspent.empty())
    text += " It also spent more than " + some_of(outspent) + ", whose runs ended sooner.";
  return text;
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
      !leads_clearly(analysis, first, second) || is_unfair(experiment, analysis, first, second))
    return "";
  std::string text(question.answer);
  const std::string& name = experiment.configurations()[second].name;
  if (const std::size_t at = text.find("{}"); at != kNowhere)
    text.replace(at, 2, name.starts_with("No ") ? name.substr(3) : name_at(experiment, second));
  return text;
}

std::string winner_in_words(const Experiment& experiment, const Analysis& analysis) {
  const int winner = analysis.ranking()[0];
  const Summary& summary = analysis.summaries()[winner];
  if (summary.runs == 0) return "No run has finished yet.";
  if (!summary.score) return "The budget is spent before any first evaluation. Raise it.";
  const std::string name = name_at(experiment, winner);
  const std::string mean = "a mean best " + experiment.measure() + " of " +
                           score_text(summary.score->mean, experiment.objective()) + ".";
  const bool has_target = experiment.objective().target.has_value();
  const std::string goal =
      experiment.plan().has_puzzles() ? "solved its puzzle" : "reached the target";
  const std::string record = !has_target          ? " reached " + mean
                             : summary.solved > 0 ? " solved " + percent(summary.solved_share()) +
                                                        " of " + count_of(summary.runs, "run") + "."
                                                  : " solved no run, and reached " + mean;
  if (experiment.configuration_count() == 1) return name + record;

  const auto is_level = [&](const Summary& other) {
    return other.runs > 0 && reason_for_lead(summary, other, experiment).empty();
  };
  if (std::ranges::all_of(analysis.summaries(), is_level))
    return "All configurations did exactly as well: each" + record;
  const bool finished = analysis.finished_count() == experiment.trial_count();
  const std::string lead =
      summary.solved > 0 || !has_target
          ? name + (finished ? " did best: it" : " is ahead so far: it") + record
      : finished ? "No run " + goal + ". " + name + " came closest, with " + mean
                 : "No run has " + goal + " yet. " + name + " is ahead so far, with " + mean;
  return finished ? lead + lead_in_words(experiment, analysis) : lead;
}

std::string comparison_in_words(const Experiment& experiment, const Analysis& analysis, Pair pair) {
  auto [a, b] = pair;
  if (a == b) return "Choose two different configurations.";
  if (analysis.rank_of(a) > analysis.rank_of(b)) std::swap(a, b);
  const Summary& first = analysis.summaries()[a];
  const Summary& second = analysis.summaries()[b];
  if (first.runs == 0 || second.runs == 0)
    return "There is nothing to compare until both have finished a run.";

  const std::string reason = reason_for_lead(first, second, experiment);
  std::string text = name_at(experiment, a) +
                     (reason.empty() ? " is level with " : " ranks above ") +
                     name_at(experiment, b) + (reason.empty() ? "." : ": " + reason + ".");
  text += is_unfair(experiment, analysis, a, b)
              ? " That is no fair test."
              : evidence_in_words(experiment, analysis, {a, b}, reason.empty());
  if (outspends(analysis, a, b)) text += " " + gap_in_words(experiment, analysis, a, b);
  if (analysis.finished_count() < experiment.trial_count())
    text += " This is provisional until all runs have finished.";
  return text;
}

}  // namespace evodoku::lab
