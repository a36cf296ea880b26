#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/ancestry_tracer.hpp"
#include "inspect/atlas.hpp"
#include "inspect/birth_story.hpp"
#include "inspect/brood.hpp"
#include "inspect/race.hpp"
#include "inspect/survey.hpp"
#include "kinds/problems.hpp"
#include "settings/link.hpp"

namespace evodoku::test {
namespace {

TEST_CASE("on any problem, every birth is told, and is the one that the run makes") {
  const AnyProblem problem = GENERATE(from_range(every_problem()));
  Rng rng(3);
  std::set<BirthStage> stages;
  for (int round = 0; round < 100; ++round) {
    RunSpec spec = random_spec(problem, rng);
    spec.settings.migration = 1;
    CAPTURE(write_link(Link(spec)));
    Run run(spec);
    for (int generation = rng.below(3); generation > 0; --generation) run.advance(kNoWorkLimit);
    for (int birth = 0; birth < 4 && !run.stopped(); ++birth) {
      const BirthStory story = next_birth(run).value();
      const BirthRecord& record = story.record;
      for (const Chapter& chapter : story.chapters) {
        CAPTURE(chapter.text);
        REQUIRE(reads_well(chapter.text));
        stages.insert(chapter.stage);
      }
      for (std::size_t i = 0; i < record.parents.size(); ++i)
        REQUIRE(story.parents[i].genome == run.genes(record.parents[i]));
      if (story.parents.size() == 1) REQUIRE(record.crossed == story.parents[0].genome);
      if (record.notes.mutation.empty()) REQUIRE(record.mutated == record.crossed);
      if (record.notes.improvement.empty()) REQUIRE(record.finished == record.mutated);
      REQUIRE(record.fitness == run.engine().fitness_of(record.finished));

      Run later = run;
      later.advance(kNoWorkLimit);
      run.give_birth();
      REQUIRE(run.births() == record.id);
      REQUIRE(run.state().birth.fitness == record.fitness);
      for (int rank = 0; rank < later.population().size(); ++rank) {
        if (later.population().id(rank) != record.id) continue;
        REQUIRE(record.fate.lives);
        const bool forgets = spec.table().forgets_learning(spec.settings) && !run.state().solved;
        REQUIRE(later.genes(rank) == (forgets ? record.mutated : record.finished));
      }
    }
  }
  CHECK(stages.size() == 8);
}

TEST_CASE("on any problem, a brood tells the geometric crossovers from the others") {
  const AnyProblem problem = GENERATE(from_range(every_problem()));
  Run run(short_run(problem));
  run.advance(kNoWorkLimit);
  const Space& space = run.space();
  CHECK(space.distance_between(run.genes(0), run.genes(0)) == 0);
  // Between tours, where roads are counted, not even those for permutations are.
  const bool by_place = space.facts().distance_unit != "road";
  const std::map<std::string_view, bool> geometric = {
      {"none", true},       {"uniform", true}, {"one-point", true}, {"two-point", true},
      {"arithmetic", true}, {"pmx", by_place}, {"cycle", by_place}, {"order", false},
      {"blend", false},     {"sbx", false}};
  for (const Choice& choice : problem->table()["crossover"].choices) {
    if (choice.name == "script" || !choice.suits(run.settings().encoding)) continue;
    CAPTURE(problem->title(), choice.name);
    int off_the_line = 0;
    for (int mate = 1; mate < std::min(4, run.population().size()); ++mate) {
      const Brood brood = breed_brood(run, 0, mate, choice.name);
      CHECK(brood.count >= 100);
      CHECK(brood.between_parents == space.distance_between(run.genes(mate), run.genes(0)));
      off_the_line += brood.off_the_line;
    }
    if (geometric.contains(choice.name)) CHECK((off_the_line == 0) == geometric.at(choice.name));
  }
  CHECK(breed_brood(run, 0, 1, "none", "scramble").off_the_line > 0);
}

TEST_CASE("on any problem, the ancestry accounts for each gene of the best ever, solved or not",
          "[slow]") {
  const AnyProblem problem = GENERATE(from_range(every_problem()));
  Rng rng(4);
  for (int round = 0; round < 25; ++round) {
    RunSpec spec = round == 0 ? RunSpec(problem, kFastestPreset) : random_spec(problem, rng);
    spec.settings.max_evaluations = 250;
    CAPTURE(write_link(Link(spec)));
    const Run run = finished(spec);
    REQUIRE(AncestryTracer::can_trace(run));
    AncestryTracer tracer(run, Run(spec));
    for (int slice = 0; !tracer.ancestry() && slice < 100'000; ++slice) tracer.advance(97);
    const Ancestry ancestry = tracer.ancestry().value();
    REQUIRE(reads_well(ancestry_in_words(ancestry, run)));

    // Just after each birth, the child had what is said to have come together in it.
    const Genes winner = run.genes(kBestEver);
    Run replay(spec);
    BirthRecord record;
    std::vector<int> explained;
    for (const Ancestry::Branch& branch : ancestry.branches) {
      REQUIRE(branch.birth.id <= run.state().best.id);
      if (record.id != branch.birth.id) {
        REQUIRE(approach_birth(replay, branch.birth.id, 1'000'000'000));
        record = record_birth(replay);
      }
      const std::vector<bool> had = run.space().shared_with(winner, record.finished);
      const std::vector<bool> born_with = run.space().shared_with(winner, record.mutated);
      REQUIRE(std::ranges::all_of(ancestry.genes_of(branch),
                                  [&](int gene) { return had[gene] || born_with[gene]; }));
      REQUIRE(reads_well(branch_in_words(ancestry, branch, run)));
      const std::span<const int> arisen = ancestry.new_genes_of(branch);
      explained.insert(explained.end(), arisen.begin(), arisen.end());
    }
    REQUIRE(std::ranges::is_permutation(explained, run.space().free_genes()));
  }
}

TEST_CASE("on any problem, the map has a tile for everyone, and fitter is no darker") {
  const AnyProblem problem = GENERATE(from_range(every_problem()));
  Rng rng(5);
  for (int round = 0; round < 25; ++round) {
    Run run(random_spec(problem, rng));
    CAPTURE(write_link(Link(run.spec())));
    History history;
    Atlas atlas;
    for (int generation = 0; generation < 4 && run.advance(kNoWorkLimit); ++generation) {
      history.record(run);
      atlas.follow(run, history.samples().front());
    }
    std::vector<MapTile> tiles(atlas.tiles().begin(), atlas.tiles().end());
    REQUIRE(std::ssize(tiles) == run.population().size());
    std::ranges::sort(tiles, {}, &MapTile::fitness);
    REQUIRE(std::ranges::is_sorted(tiles, {}, &MapTile::brightness));
    for (const MapTile& tile : tiles) {
      REQUIRE(tile.id == run.population().id(run.population().rank_at(tile.place)));
      REQUIRE(std::isfinite(tile.likeness[0] + tile.likeness[1]));
      for (const float share :
           {tile.brightness, tile.kinship, tile.x + tile.width, tile.y + tile.height})
        REQUIRE((share >= 0 && share <= 1.001F));
    }
    const std::vector<int> counts = histogram_of(run.population(), 10).counts;
    REQUIRE(std::reduce(counts.begin(), counts.end()) == run.population().size());
  }
}

TEST_CASE("on any problem, a race is two ordinary runs, whose curves only get better") {
  const AnyProblem problem =
      GENERATE(from_range(every_problem({{"size", "20"}, {"target", "none"}})));
  CAPTURE(problem->title());
  const std::array specs = {
      spec_for(problem, "textbook", {{"population", "20"}, {"max-evaluations", "900"}}),
      spec_for(problem, "annealing", {{"max-evaluations", "900"}})};
  Race race(specs[0], specs[1]);
  while (!race.finished()) race.advance(71);
  const Chart chart = race.chart();
  CHECK(reads_well(race.standing()));
  for (const int side : {0, 1}) {
    Run alone(race.run(side).spec());
    alone.run_to(race.work());
    CHECK(race.run(side).digest() == alone.digest());
    const std::vector<ChartPoint>& points = chart.series[side].points;
    CHECK(points.back().y == alone.objective());
    CHECK(std::ranges::is_sorted(
        points, {}, [&](ChartPoint point) { return problem->objective().oriented(point.y); }));
    CHECK((chart.y.min <= points.back().y && points.back().y <= chart.y.max));
  }
}

bool lies_in_the_square(const Picture::Shape& shape) {
  using enum Picture::Shape::Form;
  const auto [x, y, w, h] = shape.area;
  // A marker on the border may overhang it.
  const bool round = shape.form == disc || shape.form == ring;
  const std::array edges =
      shape.form == line || round ? std::array{x, y, w, h} : std::array{x, y, x + w, y + h};
  return w >= 0 &&
         std::ranges::all_of(edges, [](double edge) { return edge > -1e-6 && edge < 1 + 1e-6; });
}

TEST_CASE("at any size, a picture lies in its square, and its shapes stand for genes that exist") {
  const std::string size = GENERATE("2", "3", "5", "35", "100");
  Rng rng(6);
  for (const ProblemKind* const kind : problem_kinds().subspan(1)) {
    std::vector<Parameter> keys = {{"problem", std::string(kind->name)}, {"size", size}};
    std::vector<std::string> warnings;
    const Result<AnyProblem> problem = read_problem(keys, warnings);
    for (int round = 0; problem && round < 8; ++round) {
      Run run(random_spec(*problem, rng));
      CAPTURE(write_link(Link(run.spec())));
      run.advance(kNoWorkLimit);
      run.advance(kNoWorkLimit);
      const Space& space = run.space();
      const std::array pictures = {space.picture({}, {}), space.picture(run.genes(0), {}),
                                   space.picture(run.genes(0), sample_of_population(run, 10))};
      REQUIRE_FALSE(pictures[1].shapes.empty());
      for (const Picture& picture : pictures) {
        REQUIRE(std::ranges::all_of(picture.shapes, lies_in_the_square));
        REQUIRE(std::ranges::all_of(picture.shapes, [&](const Picture::Shape& shape) {
          return shape.gene >= -1 && shape.gene < space.facts().gene_count;
        }));
        if (!picture.relief) continue;
        REQUIRE(std::ssize(picture.relief->heights) ==
                std::ptrdiff_t{1} * picture.relief->side * picture.relief->side);
        REQUIRE(std::ranges::all_of(picture.relief->heights,
                                    [](float height) { return height >= 0 && height <= 1; }));
      }
    }
  }
}

}  // namespace
}  // namespace evodoku::test
