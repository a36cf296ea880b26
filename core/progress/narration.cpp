#include "progress/narration.hpp"

#include "base/text.hpp"
#include "exact/doubt.hpp"
#include "genome/fitness.hpp"
#include "session/uniqueness.hpp"
#include "settings/remarks.hpp"

namespace evodoku {
namespace {

/// The board, the map and the inspectors show the living, so those come first.
std::string standing(const Session& session) {
  const Run& run = session.run();
  const ga::Fitness alive = run.population().fitness(0);
  const std::optional<int> top = top_fitness(run.layout().geometry(), run.settings().fitness);
  std::string text = "The best grid alive has fitness " + format_number(alive) +
                     (top > 0 ? " of " + with_commas(*top) + "." : ".");
  if (top == alive) text += " No fitness is higher, yet it is no solution.";
  // The history's, since a child that has yet to join the living may be better than all of them.
  if (const ga::Fitness ever = session.history().samples().back().best_ever; ever > alive) {
    const std::string fitness = "fitness " + format_number(ever);
    text += " The best ever had " +
            (run.fitness_is_score() && run.unfilled_in(0) == 0
                 ? clashes_in_words(clashes(run.layout().geometry(), static_cast<int>(ever))) +
                       " (" + fitness + ")"
                 : fitness) +
            ", but did not survive.";
  }
  return text;
}

std::string left_in_words(const Run& run) {
  const int blanks = run.unfilled_in(0);
  return blanks > 0 ? count_of(blanks, "unfilled cell") : clashes_in_words(run.clashes_of(0));
}

Narration under_way(const Session& session, const std::string& prefix) {
  const Run& run = session.run();
  if (run.population().size() == 0)
    return {prefix + "Starting.", "The first generation is made at random."};
  const ga::Progress& progress = run.evolution().progress();
  if (is_large(run.layout().size()) && is_lone_search(run.settings())) {
    return {
        prefix + left_in_words(run) + " left after " + count_of(run.counters().moves, "move") + ".",
        "This is local search on one grid, not a GA. A digit goes into a gap and pushes out "
        "those that it clashes with."};
  }
  std::string detail = standing(session);
  if (has_stalled(session)) {
    detail = "Evolution has stalled and started again " + count_of(progress.restarts, "time") +
             ". " + detail;
  } else if (progress.idle_generations() >= 10) {
    detail += " No progress for " + count_of(progress.idle_generations(), "generation") + ".";
  }
  return {prefix + left_in_words(run) + " left in generation " + with_commas(progress.generations) +
              ".",
          detail};
}

Narration given_up(const Session& session) {
  const Run& run = session.run();
  if (const Failure& failure = run.evolution().birth().failure)
    return {"Stopped by an error.", failure->message};
  const ga::Progress& progress = run.evolution().progress();
  const std::string left = " with " + left_in_words(run) + " left.";
  if (session.stop_reason() == StopReason::max_evaluations)
    return {"Out of budget" + left,
            "It tried " + count_of(progress.evaluations, "grid") + ". " + standing(session)};
  if (session.stop_reason() == StopReason::max_generations)
    return {"Out of generations" + left,
            "It bred " + count_of(progress.generations, "generation") + ". " + standing(session)};
  return {"Stalled" + left, "No progress for " +
                                count_of(progress.idle_generations(), "generation") + ". " +
                                standing(session)};
}

Narration solved_in_words(const Session& session) {
  const ExactSolver& checker = session.checker();
  Narration narration = {"Solved, and checked against the rules.",
                         who_did_the_work(session.run().counters(), session.run().spec())};
  if (!checker.finished() || checker.verdict() == Solutions::one ||
      has_setters_answer(session.puzzle()))
    return narration;
  const int size = session.puzzle().size();
  if (checker.verdict() == Solutions::several && !is_large(size))
    narration.headline = "Solved, but the answer is not unique.";
  narration.detail.insert(0, std::string(caveat_for(checker.verdict(), size)) + " ");
  return narration;
}

std::string edit_text(const Edit& edit, std::uint64_t next_generation) {
  return change_in_words(edit.change) +
         (edit.generation < next_generation ? ", since generation " : ", waiting for generation ") +
         with_commas(edit.generation);
}

}  // namespace

std::string clashes_in_words(int count) {
  return with_commas(count) + (count == 1 ? " clash" : " clashes");
}

std::string clashes_in_words(const Run& run, GenomeView genome) {
  return clashes_in_words(clashes(run.layout().geometry(), score(run.layout(), genome)));
}

Narration narrate(const Session& session) {
  switch (session.status()) {
    case Status::running: return under_way(session, "");
    case Status::paused: return under_way(session, "Paused. ");
    case Status::solved: return solved_in_words(session);
    case Status::invalid:
      return {"Not solved: this grid keeps only the rules that were read.",
              doubt_about_answer(session.puzzle(), session.run().champion(),
                                 session.checker().verdict())
                  .value_or(Error{})
                  .message};
    case Status::no_solution:
      if (const Failure doubt = session.doubt()) return {"No solution exists.", doubt->message};
      return {"No solution exists.",
              "No digit is given twice, yet the grid cannot be completed. One wrong given is the "
              "usual cause."};
    case Status::gave_up: {
      Narration narration = given_up(session);
      if (!session.checker().solution() && session.stop_reason() != StopReason::failed)
        narration.detail += " " + std::string(kMayHaveNoSolution);
      return narration;
    }
    case Status::ready: break;
  }
  if (const Failure doubt = session.doubt())
    return {"This may not be the whole puzzle.", doubt->message};
  const ExactSolver& checker = session.checker();
  if (is_large(session.puzzle().size()) && checker.finished() && !checker.solution())
    return {"Ready.", "The exact solver has given up on it. Local search may do better."};
  return {"Ready.", "Nothing has evolved yet."};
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
  const bool changed =
      !spec.edits.empty() ||
      !changes_from(spec.preset->settings(spec.puzzle.size()), spec.settings).empty();
  return std::string(spec.preset->label) + (changed ? " with changes" : "") + ", seed " +
         std::to_string(spec.seed);
}

std::string changes_in_words(const RunSpec& spec, std::uint64_t next_generation) {
  std::vector<std::string> changes;
  for (const Assignment& change :
       changes_from(spec.preset->settings(spec.puzzle.size()), spec.settings))
    changes.push_back(change_in_words(change));
  std::string text = changes.empty() ? "" : "Changed to " + list_in_words(changes) + ". ";
  for (const Edit& edit : spec.edits) text += edit_text(edit, next_generation) + ". ";
  for (const std::string& remark : remarks_on(spec)) text += capitalised(remark) + " ";
  return std::string(trim(text));
}

std::string verdict_in_words(const ExactSolver& checker) {
  switch (checker.verdict()) {
    case Solutions::none: return "no solution";
    case Solutions::one: return "one solution";
    case Solutions::several: return "several solutions";
    case Solutions::unknown: break;
  }
  if (!checker.finished()) return "checking\u2026";
  return checker.solution() ? "at least one solution" : "too hard to count its solutions";
}

}  // namespace evodoku
