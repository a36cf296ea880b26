#include "run/report.hpp"

#include <array>
#include <utility>

#include "base/text.hpp"
#include "problem/catalogue.hpp"

namespace evodoku {

std::string_view to_string(Status status) {
  constexpr std::array<std::string_view, 8> kNames = {
      "ready", "running", "paused", "solved", "gave-up", "no-solution", "invalid", "finished"};
  return kNames[static_cast<int>(status)];
}

std::string_view to_string(StopReason reason) {
  constexpr std::array<std::string_view, 11> kNames = {
      "",        "solved",      "stall",  "max-evaluations", "time-limit",
      "until",   "no-solution", "failed", "max-generations", "unread-rule",
      "returned"};
  return kNames[static_cast<int>(reason)];
}

StopReason stop_reason_of(const Run& run) {
  switch (run.state().stop()) {
    case ga::Stop::none: return StopReason::none;
    case ga::Stop::evaluations: return StopReason::max_evaluations;
    case ga::Stop::generations: return StopReason::max_generations;
    case ga::Stop::stalled: return StopReason::stall;
    case ga::Stop::failed: return StopReason::failed;
    case ga::Stop::returned: return StopReason::returned;
    case ga::Stop::solved: break;
  }
  // Were the fitness function ever wrong, its "solution" would be a dead end like any other.
  return run.solved() ? StopReason::solved : StopReason::stall;
}

Status status_for(StopReason reason, const Problem& problem) {
  if (reason == StopReason::solved) return Status::solved;
  if (!problem.objective().target && reason != StopReason::failed) return Status::finished;
  if (reason == StopReason::unread_rule) return Status::invalid;
  return reason == StopReason::no_solution ? Status::no_solution : Status::gave_up;
}

Report report_of(const Run& run, Status status, StopReason reason) {
  const RunSpec& spec = run.spec();
  Report report;
  report.problem = run.problem().kind().name;
  report.status = status;
  report.stop_reason = reason;
  report.preset = spec.preset->name;
  report.seed = spec.seed;
  report.genome = run.genes(kBestEver);
  report.objective = run.objective();
  report.own = run.space().fields(report.genome, spec.preset->name);
  if (spec.settings.fitness != spec.table().plain.fitness)
    report.fitness = run.shown(run.state().best.fitness);
  report.note = run.advice();
  if (!spec.script.empty()) report.output = run.output();
  if (run.begun()) report.counters = run.counters();
  report.work = run.begun() ? run.work() : 0;
  report.digest = to_hex(run.digest(), 16);
  if (const Failure& failure = run.state().birth.failure) report.error = failure->message;
  return report;
}

void add_judgement(Report& report, const Judgement& judgement) {
  report.solutions = judgement.solutions;
  if (!judgement.note.empty())
    report.note.append(report.note.empty() ? "" : " ").append(judgement.note);
  if (!judgement.doubt) return;
  report.error = judgement.doubt->message;
  report.stop_reason = StopReason::unread_rule;
  report.status = Status::invalid;
}

std::vector<Field> fields_of(Report report, bool with_genome) {
  const auto text = [](std::string_view value) -> decltype(Field::value) {
    if (value.empty()) return std::monostate{};
    return std::string(value);
  };
  std::vector<Field> fields = std::move(report.own);
  fields.reserve(fields.size() + 24);
  const auto add = [&](std::string_view name, decltype(Field::value) value) {
    fields.push_back({name, std::move(value)});
  };
  add("problem", text(report.problem));
  add("status", text(to_string(report.status)));
  add("stop-reason", text(to_string(report.stop_reason)));
  add("objective", report.objective);
  add("preset", text(report.preset));
  add("seed", report.seed);
  add("generations", report.counters.generations);
  add("evaluations", report.counters.evaluations);
  add("restarts", report.counters.restarts);
  add("propagated", static_cast<std::uint64_t>(report.counters.propagated));
  add("assignments", report.counters.assignments);
  add("moves", report.counters.moves);
  add("work", report.work);
  add("seconds", report.seconds);
  add("digest", text(report.digest));
  add("link", text(report.link));
  add("warnings", std::move(report.warnings));
  add("solutions", text(report.solutions));
  add("note", text(report.note));
  if (with_genome) add("genome", std::move(report.genome));
  if (report.optimum) add("optimum", *report.optimum);
  if (report.fitness) add("fitness", *report.fitness);
  if (report.output) add("output", *report.output);
  if (!report.error.empty()) add("error", report.error);
  return fields;
}

bool is_lone_search(const SettingsTable& table, const Settings& settings) {
  return settings.population == 1 && table.improves(settings) && settings.mutation == "none" &&
         settings.mate == Mate::selected;
}

std::string who_did_the_work(const Counters& counters, const RunSpec& spec) {
  const std::string individual(spec.problem->nouns().individual);
  if (spec.settings.has_own_loop())
    return "The script's own loop made " + count_of(counters.evaluations, "evaluation") +
           ", up to generation " + with_commas(counters.generations) + ".";
  if (counters.free == 0) {
    return counters.propagated == 0
               ? "The " + individual + " was already full."
               : "Logic alone filled all " + count_of(counters.propagated, "blank") +
                     "; nothing had to evolve.";
  }
  std::vector<std::string> parts;
  if (counters.propagated > 0)
    parts.push_back("logic fixed " + count_of(counters.propagated, spec.problem->nouns().gene));
  if (counters.assignments > 0)
    parts.push_back("repair made " + count_of(counters.assignments, is_puzzle(spec.problem->kind())
                                                                        ? "assignment"
                                                                        : "change"));
  if (counters.moves > 0) parts.push_back("local search made " + count_of(counters.moves, "move"));

  if (is_lone_search(spec.table(), spec.settings) && spec.edits.empty() && !parts.empty())
    return capitalised(list_in_words(parts)) + ". There was one " + individual +
           ", so nothing evolved.";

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
