#include "run/report.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "genome/fitness.hpp"

namespace evodoku {

std::string_view to_string(Status status) {
  constexpr std::array<std::string_view, 7> kNames = {"ready",   "running",     "paused", "solved",
                                                      "gave-up", "no-solution", "invalid"};
  return kNames[static_cast<int>(status)];
}

std::string_view to_string(StopReason reason) {
  constexpr std::array<std::string_view, 10> kNames = {
      "",      "solved",      "stall",  "max-evaluations", "time-limit",
      "until", "no-solution", "failed", "max-generations", "unread-rule"};
  return kNames[static_cast<int>(reason)];
}

StopReason stop_reason_of(const Run& run) {
  switch (run.evolution().stop()) {
    case ga::Stop::none: return StopReason::none;
    case ga::Stop::budget: return StopReason::max_evaluations;
    case ga::Stop::old_age: return StopReason::max_generations;
    case ga::Stop::stalled: return StopReason::stall;
    case ga::Stop::failed: return StopReason::failed;
    case ga::Stop::solved: break;
  }
  // Were the fitness function ever wrong, its "solution" would be a dead end like any other.
  return is_solution(run.spec().puzzle, run.champion()) ? StopReason::solved : StopReason::stall;
}

Status status_for(StopReason reason) {
  if (reason == StopReason::solved) return Status::solved;
  if (reason == StopReason::unread_rule) return Status::invalid;
  return reason == StopReason::no_solution ? Status::no_solution : Status::gave_up;
}

Report report_of(const Run& run, Status status, StopReason reason) {
  const RunSpec& spec = run.spec();
  Report report;
  report.puzzle = to_line(spec.puzzle.givens());
  report.box = to_string(spec.puzzle.shape());
  report.rules = rule_names(spec.puzzle.rules());
  report.status = status;
  report.stop_reason = reason;
  report.grid = run.begun() ? to_line(run.champion()) : report.puzzle;
  report.preset = spec.preset->name;
  report.seed = spec.seed;
  report.score = run.champion_score();
  report.max_score = max_score(spec.puzzle.geometry());
  if (is_large(spec.puzzle.size()))
    report.unfilled = static_cast<int>(std::ranges::count(run.evolution().champion(), kBlank));
  if (spec.preset->shows_cost) report.cost = block_cost(spec.puzzle.geometry(), report.score);
  if (spec.settings.fitness != Measure::distinct)
    report.fitness = run.evolution().champion_fitness();
  if (!spec.script.empty()) report.output = run.output();
  if (run.begun()) report.counters = run.counters();
  report.work = run.begun() ? run.work() : 0;
  report.digest = to_hex(run.digest(), 16);
  if (const Failure& failure = run.evolution().birth().failure) report.error = failure->message;
  return report;
}

std::vector<Field> fields_of(const Report& report) {
  const auto text = [](std::string_view value) -> decltype(Field::value) {
    if (value.empty()) return std::monostate{};
    return std::string(value);
  };
  const auto number = [](int value) { return static_cast<std::uint64_t>(value); };
  std::vector<Field> fields = {
      {"puzzle", report.puzzle},
      {"status", text(to_string(report.status))},
      {"stop-reason", text(to_string(report.stop_reason))},
      {"grid", text(report.grid)},
      {"box", text(report.box)},
      {"rules", report.rules},
      {"preset", text(report.preset)},
      {"seed", report.seed},
      {"score", number(report.score)},
      {"max-score", number(report.max_score)},
      {"generations", report.counters.generations},
      {"evaluations", report.counters.evaluations},
      {"restarts", report.counters.restarts},
      {"propagated", number(report.counters.propagated)},
      {"assignments", report.counters.assignments},
      {"moves", report.counters.moves},
      {"work", report.work},
      {"seconds", report.seconds},
      {"digest", text(report.digest)},
      {"link", text(report.link)},
      {"warnings", report.warnings},
      {"solutions", text(report.solutions)},
      {"note", text(report.note)},
  };
  if (report.cost) fields.push_back({"cost", number(*report.cost)});
  if (report.unfilled > 0) fields.push_back({"unfilled", number(report.unfilled)});
  if (report.fitness) fields.push_back({"fitness", *report.fitness});
  if (report.output) fields.push_back({"output", *report.output});
  if (!report.error.empty()) fields.push_back({"error", report.error});
  return fields;
}

bool is_lone_search(const Settings& settings) {
  return settings.population == 1 && settings.improves() && settings.mutation == Mutation::none &&
         settings.mate == Mate::selected;
}

std::string who_did_the_work(const Counters& counters, const RunSpec& spec) {
  const int blanks = spec.puzzle.geometry().cell_count() - spec.puzzle.given_count();
  if (blanks == 0) return "The grid was already full.";
  if (counters.propagated == blanks) {
    return "Logic alone filled all " + count_of(blanks, "blank") + "; nothing had to evolve.";
  }
  std::vector<std::string> parts;
  if (counters.propagated > 0)
    parts.push_back("logic fixed " + count_of(counters.propagated, "cell"));
  if (counters.assignments > 0)
    parts.push_back("repair made " + count_of(counters.assignments, "assignment"));
  if (counters.moves > 0) parts.push_back("local search made " + count_of(counters.moves, "move"));

  if (is_lone_search(spec.settings) && spec.edits.empty() && !parts.empty())
    return capitalised(list_in_words(parts)) + ". There was one grid, so nothing evolved.";

  const std::string restarts =
      counters.restarts > 0 ? " with " + count_of(counters.restarts, "restart") : "";
  const std::string ran = "ran " + count_of(counters.generations, "generation") + restarts;
  if (parts.empty())
    return counters.generations == 0 ? "No child was bred: that was the first, random generation."
                                     : "Evolution alone " + ran + ".";
  parts.push_back(counters.generations == 0 ? "no child was bred" : "evolution " + ran);
  return capitalised(list_in_words(parts)) + ".";
}

}  // namespace evodoku
