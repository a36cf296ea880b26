#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "evodoku.hpp"
#include "inspect/birth_record.hpp"
#include "kinds/problems.hpp"
#include "progress/narration.hpp"
#include "progress/run_charts.hpp"
#include "run/trace.hpp"
#include "session/session.hpp"
#include "session/solve.hpp"
#include "settings/remarks.hpp"

namespace evodoku::test {
namespace {

constexpr std::uint64_t kSomeWork = 400;

std::uint64_t early_digest(const RunSpec& spec) {
  Run run(spec);
  run.run_to(kSomeWork);
  return run.digest();
}

RunSpec random_spec_with_edits(const AnyProblem& problem, Rng& rng) {
  RunSpec spec = random_spec(problem, rng);
  Settings in_force = spec.settings;
  for (std::uint64_t generation = 1; generation < 8; ++generation) {
    const Setting& setting =
        spec.table().rows[rng.below(static_cast<int>(spec.table().rows.size()))];
    const Assignment change = {&setting, setting.get(random_settings(rng, problem))};
    if (check_edit(in_force, change, *problem)) continue;
    spec.edits.push_back({generation, change});
    change.apply_to(in_force);
  }
  return spec;
}

void work_out(Session& session) {
  while (session.wants_checking()) session.check(Checker::kBudget);
  while (session.wants_work()) session.advance(1000);
  while (session.wants_checking()) session.check(Checker::kBudget);
}

TEST_CASE("on any problem, every preset is valid, says what it does and has a limit") {
  const AnyProblem problem = GENERATE(from_range(every_problem({})));
  for (const std::string_view name : {"textbook", "cellular", "memetic", "climber", "annealing"})
    CHECK(problem->table().find_preset(name));
  for (const Preset& preset : problem->table().presets) {
    CAPTURE(problem->title(), preset.name);
    const RunSpec spec(problem, preset);
    CHECK(error_of(check_settings(spec)) == "no error");
    CHECK(remarks_on(spec).empty());
    CHECK(spec.settings.max_evaluations > 0);
    for (const Setting& setting : spec.table())
      CHECK(parse_assignment(setting, value_text(setting, spec.settings)));
  }
}

TEST_CASE("on any small problem, every preset ends, and is solved only if that is confirmed",
          "[slow]") {
  const AnyProblem problem = GENERATE(from_range(every_problem({{"size", "5"}})));
  if (is_puzzle(problem->kind())) return;  // It has no size, and tests of its own.
  for (const Preset& preset : problem->table().presets) {
    CAPTURE(problem->title(), preset.name);
    const Run run = finished(RunSpec(problem, preset));
    CHECK(run.stopped());
    CHECK(stop_reason_of(run) != StopReason::failed);
    CHECK(run.solved() == run.state().solved);
    CHECK(run.solved() == problem->objective().is_reached_by(run.objective()));
  }
}

TEST_CASE(
    "on any problem, every choice runs with each encoding that it fits, and fitness is true") {
  const AnyProblem problem = GENERATE(from_range(every_problem()));
  const SettingsTable& table = problem->table();
  const Result<const Setting*> encodings = table.find("encoding");
  for (std::size_t encoding = 0; encoding < (encodings ? (*encodings)->choices.size() : 1);
       ++encoding) {
    for (const Setting& setting : table) {
      for (std::size_t value = 0; value < setting.choices.size(); ++value) {
        RunSpec spec = short_run(problem);
        if (encodings) (*encodings)->set(spec.settings, encoding);
        setting.set(spec.settings, value);
        mend_settings(spec.settings, *problem);
        if (setting.get(spec.settings) != value || setting.choice(value).name == "script") continue;
        CAPTURE(write_link(Link(spec)));
        REQUIRE_FALSE(check_settings(spec));
        const Run run = finished(spec);
        REQUIRE(stop_reason_of(run) != StopReason::failed);
        for (int rank = 0; rank < run.population().size(); ++rank)
          REQUIRE(run.engine().fitness_of(run.genes(rank)) == run.population().fitness(rank));
      }
    }
  }
}

TEST_CASE("on any problem, a link round-trips with its edits, and replays") {
  const AnyProblem problem = GENERATE(from_range(every_problem()));
  Rng rng(1);
  for (int round = 0; round < 30; ++round) {
    const RunSpec spec = random_spec_with_edits(problem, rng);
    const std::string text = write_link(Link(spec));
    CAPTURE(text);
    std::vector<std::string> warnings;
    const Result<Link> read = parse_link(text, warnings);
    REQUIRE(read);
    REQUIRE(warnings.empty());
    REQUIRE(read->spec.problem == problem);
    REQUIRE(write_link(*read) == text);
    REQUIRE(early_digest(read->spec) == early_digest(spec));
  }
}

TEST_CASE("on any problem, slices, checkpoints and being watched change no run") {
  const AnyProblem problem = GENERATE(from_range(every_problem()));
  Rng rng(2);
  for (int round = 0; round < 30; ++round) {
    const RunSpec spec = random_spec_with_edits(problem, rng);
    CAPTURE(write_link(Link(spec)));
    Run sliced(spec);
    while (!sliced.stopped() && sliced.work() < kSomeWork) {
      Run checkpoint = sliced;
      checkpoint.advance(std::min(kSomeWork, sliced.work() + 1 + rng.below(30)));
      sliced = checkpoint;
    }
    REQUIRE(sliced.digest() == early_digest(spec));

    Run watched(spec);
    Run alone(spec);
    for (int birth = 0; birth < 80 && !alone.stopped(); ++birth) {
      record_birth(watched);
      alone.give_birth();
    }
    REQUIRE(watched.digest() == alone.digest());
  }
}

TEST_CASE("on any problem, a session that is edited and rewound is the run of its link") {
  const AnyProblem problem =
      GENERATE(from_range(every_problem({{"size", "20"}, {"target", "none"}, {"givens", "17"}})));
  CAPTURE(problem->title());
  Session session(Link(spec_for(
      problem, "textbook", {{"population", "30"}, {"stall", "0"}, {"max-generations", "40"}})));
  REQUIRE_FALSE(session.execute(command::Play{}));
  for (const auto& [key, value] :
       Pairs{{"selection", "sus"}, {"local-search", "5"}, {"crossover", "none"}}) {
    session.advance(1000);
    session.advance(7);
    REQUIRE_FALSE(session.execute(command::Set{assignment(key, value, session.table())}));
  }
  work_out(session);
  const Report report = session.report();
  REQUIRE(session.run().spec().edits.size() == 3);
  CHECK(evolve(report.link).digest == report.digest);
  for (const std::uint64_t generation : {25, 0, 2}) {
    REQUIRE_FALSE(session.execute(command::Rewind{generation}));
    work_out(session);
    CHECK(session.run().counters().generations == generation);
    REQUIRE_FALSE(session.execute(command::Play{}));
    work_out(session);
    CHECK(session.report().digest == report.digest);
  }
}

TEST_CASE("on any problem, a run is solved, gives up or is finished, as its target has it") {
  const AnyProblem open = GENERATE(from_range(every_problem({{"size", "20"}, {"target", "none"}})));
  if (open->objective().target) return;
  const double reached = finished(short_run(open)).objective();
  const std::string keys =
      std::string(open->kind().name) + (open->own_script().empty() ? "&size=20" : "") + "&target=";
  const auto [step, status, headline] = GENERATE(table<std::optional<double>, Status, std::string>(
      {{std::nullopt, Status::finished, "Finished with "},
       {0, Status::solved, "Solved"},
       {1, Status::gave_up, "Out of generations with "}}));
  // The same run, with a target that it just reaches, or just misses.
  const AnyProblem problem =
      step ? problem_named(keys + format_exact(reached + open->objective().oriented(*step))) : open;
  RunSpec spec(problem);
  spec.settings = short_run(open).settings;
  CAPTURE(write_link(Link(spec)));

  Session session{Link(spec)};
  CHECK(narrate(session).headline == "Ready.");
  REQUIRE_FALSE(session.execute(command::Play{}));
  session.advance(1000);
  CHECK(reads_well(narrate(session).detail));
  work_out(session);
  const Report report = session.report();
  CHECK(report.status == status);
  CHECK(report.objective == reached);
  CHECK(session.run().space().confirms(report.genome) == (status == Status::solved));
  CHECK(has_stalled(session) == (status == Status::gave_up));
  const Narration said = narrate(session);
  CAPTURE(said.headline, said.detail);
  CHECK(said.headline.starts_with(headline));
  CHECK((reads_well(said.headline) && reads_well(said.detail)));

  const Report direct = solve_spec(spec);
  CHECK(std::tie(direct.status, direct.digest, direct.genome) ==
        std::tie(report.status, report.digest, report.genome));
}

TEST_CASE("on any problem, the trace and the chart show the objective as people know it") {
  const AnyProblem problem = GENERATE(from_range(every_problem()));
  CAPTURE(problem->title());
  Run run(short_run(problem));
  History history;
  while (run.advance(kNoWorkLimit)) history.record(run);
  TraceMaker maker(run);
  while (!maker.finished()) maker.advance(100);
  CHECK(maker.text() == TraceMaker(run, history).text());

  const std::vector<std::string_view> lines = split(trim(maker.text()), '\n');
  REQUIRE(lines.size() == run.counters().generations + 2);
  CHECK(lines[0].starts_with("generation,evaluations,best,mean,worst,sd,diversity"));
  std::vector<double> last;
  for (const std::string_view field : split(lines.back(), ','))
    last.push_back(parse_real(field).value());
  REQUIRE(last.size() == split(lines[0], ',').size());
  const Space::Facts& facts = run.space().facts();
  const double best = run.shown(run.population().fitness(0));
  if (facts.fitness_is_objective) CHECK(best == run.engine().objective(0));
  CHECK(std::abs(last[2] - best) <= 1e-11 * std::abs(best));
  CHECK_FALSE(facts.fitness.prefers(last[3], last[2]));
  CHECK_FALSE(facts.fitness.prefers(last[4], last[3]));
  CHECK((last[5] >= 0 && last[6] >= 0 && last[6] <= 1));

  const Chart chart = fitness_chart(run, history);
  CHECK(chart.series.at(0).points.back().y == best);
  CHECK((chart.y.min <= best && best <= chart.y.max));
}

TEST_CASE("a file or a text takes the place of a link's instance, and a number changes it") {
  const auto genes = [](std::string_view link, const std::string& key, const std::string& value) {
    const EvolveResult result =
        evolve(link, {.settings = {{key, value}, {"max-generations", "1"}}});
    CHECK(result.error.empty());
    return result.genome.size();
  };
  CHECK(genes("#problem=tsp&size=9&target=1", "instance", "0 0\n0 5\n5 5\n5 0\n") == 4);
  CHECK(genes("#problem=phrase&size=9", "text", "abc") == 3);
  CHECK(genes("#problem=trap&block=4&size=8", "size", "12") == 12);
}

}  // namespace
}  // namespace evodoku::test
