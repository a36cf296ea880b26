#include "progress/narration.hpp"

#include "base/text.hpp"
#include "progress/run_charts.hpp"
#include "session/uniqueness.hpp"

namespace evodoku {
namespace {

std::string progress_of(const Session& session) {
  const Run& run = session.run();
  if (run.population().size() == 0) return "Making the first generation at random.";
  std::string text = "The best grid has " +
                     score_in_words(session.run().spec(), run.population().fitness(0)) + ".";
  const std::uint64_t idle = run.evolution().progress().idle_generations();
  if (idle >= 10) text += " None better for " + count_of(idle, "generation") + ".";
  return text;
}

Narration solved_in_words(const Session& session) {
  const Puzzle& puzzle = session.puzzle();
  const ExactSolver& checker = session.checker();
  Narration narration = {"Solved, and checked against the rules.",
                         who_did_the_work(session.run().counters(),
                                          puzzle.geometry().cell_count() - puzzle.given_count())};
  if (!checker.finished() || checker.verdict() == Solutions::one) return narration;
  if (checker.verdict() == Solutions::several)
    narration.headline = "Solved, but the answer is not unique.";
  narration.detail.insert(0, std::string(caveat_for(checker.verdict())) + " ");
  return narration;
}

}  // namespace

Narration narrate(const Session& session) {
  const Run& run = session.run();
  const std::string best = score_in_words(session.run().spec(), run.champion_score());
  switch (session.status()) {
    case Status::running: return {"Evolving.", progress_of(session)};
    case Status::paused: return {"Paused.", progress_of(session)};
    case Status::solved: return solved_in_words(session);
    case Status::no_solution:
      return {"No solution exists.",
              "No digit is given twice, yet the grid cannot be completed. One wrong given is the "
              "usual cause."};
    case Status::gave_up:
      if (const Failure& failure = run.evolution().birth().failure)
        return {"Stopped by an error.", failure->message};
      if (session.stop_reason() == StopReason::max_evaluations) {
        return {
            "Out of budget at " + best + ".",
            "That says nothing about the puzzle. Raise the budget to go on, or try a new seed."};
      }
      return {"Stuck at " + best + ".",
              "No better grid in " +
                  count_of(run.evolution().progress().idle_generations(), "generation") +
                  ". Try a new seed, a larger population, or restarting when stalled."};
    case Status::ready:
    case Status::invalid: break;
  }
  return {"Ready.", "Nothing has evolved yet. Press Play to watch it happen."};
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
