#include "progress/narration.hpp"

#include <cmath>

#include "base/text.hpp"
#include "problem/catalogue.hpp"
#include "settings/remarks.hpp"

namespace evodoku {
namespace {

/// The board, the map and the inspectors show the living, so those come first.
std::string standing(const Session& session) {
  const Run& run = session.run();
  const Space::Facts& facts = run.space().facts();
  const ga::Fitness alive = run.population().fitness(0);
  const std::optional<double> top = facts.fitness.target;
  std::string text =
      "The best " + std::string(run.problem().nouns().individual) + " alive has " +
      run.fitness_in_words(alive) +
      (top && facts.fitness.minimised ? ", and the target is " + format_number(*top) + "."
       : top > 0                      ? " of " + format_number(*top) + "."
                                      : ".");
  // Where the headline has given just that, the rest of the population is the news.
  if (run.standing(0) == run.fitness_in_words(alive)) {
    const double mean = run.shown(run.population().mean_fitness());
    text = (run.population().size() > 1
                ? "The population's mean is " +
                      format_number(facts.fitness.whole ? std::round(10 * mean) / 10 : mean) + "."
                : "There is one " + std::string(run.problem().nouns().individual) +
                      ", and so no population.") +
           (top ? " The target is " + format_number(*top) + "." : "");
  }
  if (top == alive && !facts.top_solves) text += " No fitness is higher, yet it is no solution.";
  // The history's, since a child that has yet to join the living may be better than all of them.
  const ga::Fitness ever = session.history().samples().back().best_ever;
  if (ever <= alive) return text;
  const std::string fitness = run.fitness_in_words(ever);
  const std::string other = facts.fitness_is_objective && ever == run.state().best.fitness
                                ? run.standing(kBestEver)
                                : fitness;
  return text + " The best ever had " +
         (other == fitness ? fitness : other + " (" + fitness + ")") + ", but did not survive.";
}

/// How the best answer so far stands to the exact solver's.
std::string against_optimum(const Session& session) {
  const std::optional<double> optimum = session.checker().optimum();
  if (!optimum || !session.run().state().best.feasible) return "";
  const double gap = std::abs(*optimum - session.run().objective());
  return " The best " + std::string(session.problem().objective().name) +
         (session.run().stopped() ? " found, " : " so far, ") +
         format_number(session.run().objective()) +
         (gap == 0 ? ", is the exact solver's optimum."
                   : ", is " + format_number(gap) + " from the exact solver's optimum.");
}

std::string left_in_words(const Run& run) {
  return run.standing(0) + std::string(run.problem().nouns().left);
}

Narration under_way(const Session& session, const std::string& prefix) {
  const Run& run = session.run();
  if (run.population().size() == 0)
    return {prefix + "Starting.", run.settings().has_own_loop()
                                      ? "Your loop has made " +
                                            count_of(run.births(), "evaluation") +
                                            ", and has yet to call report."
                                      : "The first generation is made at random."};
  const ga::Progress& progress = run.state().progress;
  const std::string start = prefix + capitalised(left_in_words(run));
  if (is_lone_search(session.table(), run.settings()) && run.counters().moves > 0) {
    return {start + " after " + count_of(run.counters().moves, "move") + ".",
            "This is local search on one " + std::string(run.problem().nouns().individual) +
                ", not a GA."};
  }
  std::string detail = standing(session);
  if (has_stalled(session)) {
    detail = "Evolution has stalled and started again " + count_of(progress.restarts, "time") +
             ". " + detail;
  } else if (progress.idle_generations() >= 10) {
    detail += " No progress for " + count_of(progress.idle_generations(), "generation") + ".";
  }
  return {start + " in generation " + with_commas(progress.generations) + ".",
          detail + against_optimum(session)};
}

std::string why_it_ended(const Session& session) {
  const ga::Progress& progress = session.run().state().progress;
  if (session.stop_reason() == StopReason::max_evaluations)
    return "It tried " + count_of(progress.evaluations, session.problem().nouns().individual) +
           ". ";
  if (session.stop_reason() == StopReason::max_generations)
    return "It bred " + count_of(progress.generations, "generation") + ". ";
  if (session.stop_reason() == StopReason::returned)
    return "Your evolve returned after " + count_of(progress.evaluations, "evaluation") + ". ";

  return "No progress for " + count_of(progress.idle_generations(), "generation") + ". ";
}

Narration given_up(const Session& session) {
  const Run& run = session.run();
  if (const Failure& failure = run.state().birth.failure)
    return {"Stopped by an error.", failure->message};
  const StopReason reason = session.stop_reason();
  const char* const how = reason == StopReason::max_evaluations   ? "Out of budget"
                          : reason == StopReason::max_generations ? "Out of generations"
                          : reason == StopReason::returned        ? "Ended"
                                                                  : "Stalled";
  const bool may_be_hopeless = session.checker().solvable() == Checker::Solvable::unknown;
  return {how + (" with " + left_in_words(run)) + ".",
          why_it_ended(session) + standing(session) + against_optimum(session) +
              (may_be_hopeless ? " " + std::string(kMayHaveNoSolution) : "")};
}

Narration finished_in_words(const Session& session) {
  const Run& run = session.run();
  const bool is_lost = run.state().best.fitness != run.population().fitness(0);
  const std::string optimum = against_optimum(session);
  return {
      "Finished with " + run.standing(kBestEver) + ".",
      why_it_ended(session) +
          (is_lost ? "That was in generation " + with_commas(run.state().best.generation) +
                         ", and is not the fittest now. "
                   : "") +
          who_did_the_work(run.counters(), run.spec()) +
          (optimum.empty() && run.state().best.feasible ? " There may be a better one." : optimum)};
}

Narration solved_in_words(const Session& session) {
  const Run& run = session.run();
  const Judgement judgement = session.checker().finished() ? session.judgement() : Judgement();
  return {judgement.ambiguous               ? "Solved, but the answer is not unique."
          : is_puzzle(run.problem().kind()) ? "Solved, and checked against the rules."
          : run.state().birth.divided_on != 0
              ? "Solved: the fitness has no faults left to divide by."
              : "Solved, and checked: " + run.standing(kBestEver) + " reaches the target.",
          std::string(judgement.note) + (judgement.note.empty() ? "" : " ") +
              who_did_the_work(run.counters(), run.spec()) + against_optimum(session)};
}

std::string edit_text(const Edit& edit, std::uint64_t next_generation) {
  return change_in_words(edit.change) +
         (edit.generation < next_generation ? ", since generation " : ", waiting for generation ") +
         with_commas(edit.generation);
}

}  // namespace

Narration narrate(const Session& session) {
  const Failure doubt = session.checker().doubt();
  const std::string excuse(session.checker().excuse());
  switch (session.status()) {
    case Status::running: return under_way(session, "");
    case Status::paused: return under_way(session, "Paused. ");
    case Status::solved: return solved_in_words(session);
    case Status::invalid:
      return {"Not solved: this " + std::string(session.problem().nouns().individual) +
                  " keeps only the rules that were read.",
              session.judgement().doubt.value_or(Error{}).message};
    case Status::no_solution: return {"No solution exists.", doubt ? doubt->message : excuse};
    case Status::gave_up: return given_up(session);
    case Status::finished: return finished_in_words(session);
    case Status::ready: break;
  }
  if (doubt) return {"This may not be the whole puzzle.", doubt->message};
  return {"Ready.", excuse.empty() ? "Nothing has evolved yet." : excuse};
}

bool has_stalled(const Session& session) {
  if (session.stop_reason() == StopReason::failed || session.status() == Status::invalid)
    return false;
  return session.status() == Status::gave_up ||
         (session.status() != Status::solved && session.run().counters().restarts >= 2);
}

std::string edit_in_words(const Run& run, std::size_t index) {
  return edit_text(run.spec().edits[index], run.next_generation());
}

std::string run_name(const RunSpec& spec) {
  const bool changed = !spec.edits.empty() || !changes_in(spec).empty();
  return std::string(spec.preset->label) + (changed ? " with changes" : "") + ", seed " +
         std::to_string(spec.seed);
}

std::string changes_in_words(const RunSpec& spec, std::uint64_t next_generation) {
  std::vector<std::string> changes;
  for (const Assignment& change : changes_in(spec)) changes.push_back(change_in_words(change));
  std::string text = changes.empty() ? "" : "Changed to " + list_in_words(changes) + ". ";
  for (const Edit& edit : spec.edits) text += edit_text(edit, next_generation) + ". ";
  for (const std::string& remark : remarks_on(spec)) text += capitalised(remark) + " ";
  return std::string(trim(text));
}

}  // namespace evodoku
