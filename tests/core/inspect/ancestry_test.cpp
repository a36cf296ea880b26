#include <map>
#include <set>

#include "base/text.hpp"
#include "fixtures.hpp"
#include "inspect/ancestry_tracer.hpp"
#include "inspect/birth_story.hpp"

namespace evodoku::test {
namespace {

/// The unbounded record that the tracer does without.
struct Pedigree {
  std::map<ga::Id, BirthStory> births;

  explicit Pedigree(Run& run) {
    while (const std::optional<BirthStory> story = next_birth(run)) {
      births.emplace(story->record.id, *story);
      run.give_birth();
    }
  }

  /// Whether the digit went from one to the other through an unbroken line of grids that had it.
  bool passed(ga::Id from, ga::Id to, int gene, double digit) const {
    std::set<ga::Id> line = {to};
    for (; !line.empty() && *line.rbegin() > from; line.erase(*line.rbegin())) {
      const BirthStory& story = births.at(*line.rbegin());
      for (const Specimen& parent : story.parents) {
        if (story.record.finished[gene] == digit && story.record.crossed[gene] == digit &&
            parent.genome[gene] == digit)
          line.insert(parent.id);
      }
    }
    return line.contains(from);
  }
};

/// Whether this stage of this birth is what made the digit right.
bool arose(const BirthStory& story, Milestone::Cause cause, int gene, double digit) {
  const BirthRecord& record = story.record;
  const auto had_it = [&](const Specimen& parent) {
    return parent.id != 0 && parent.genome[gene] == digit;
  };
  switch (cause) {
    case Milestone::Cause::dealt: return record.fresh && record.crossed[gene] == digit;
    case Milestone::Cause::crossover:
      return record.crossed[gene] == digit && std::ranges::none_of(story.parents, had_it);
    case Milestone::Cause::mutation:
      return record.crossed[gene] != digit && record.mutated[gene] == digit;
    case Milestone::Cause::improvement:
      return record.mutated[gene] != digit && record.finished[gene] == digit;
    case Milestone::Cause::joined: break;
  }
  return false;
}

}  // namespace

TEST_CASE("a winner's ancestry is borne out by the full pedigree of its run") {
  const auto [line, preset, changes] =
      GENERATE(table<std::string_view, std::string_view, std::string_view>({
          {kEasy, "cellular", "population=36,stall=3"},
          {kEasy, "cellular",
           "population=36,structure=islands,islands=3,migration=2,replacement=crowding"},
          {kEasy, "cellular", "population=36,crossover=pmx,replacement=worst"},
          {kEasy, "cellular", "population=16,mate=random,crossover-rate=0.2"},
          {kHard, "memetic", "propagation=none"},
      }));
  RunSpec spec = spec_for(puzzle_from(line), preset);
  for (const std::string_view change : split(changes, ','))
    assignment(split(change, '=')[0], split(change, '=')[1]).apply_to(spec.settings);
  spec.seed = GENERATE(1, 2);
  CAPTURE(changes, spec.seed);
  Run run(spec);
  const Pedigree pedigree(run);
  REQUIRE(run.state().stop() == ga::Stop::solved);

  AncestryTracer tracer(run, Run(spec));
  while (!tracer.ancestry()) tracer.advance(37);
  const Ancestry& ancestry = *tracer.ancestry();
  REQUIRE(ancestry.genes.size() == layout_of(run).free_genes().size());
  CHECK(ancestry.branches.back().birth.id == run.births());
  CHECK(ancestry.genes_of(ancestry.branches.back()).size() == ancestry.genes.size());

  const Genes winner = run.genes(kBestEver);
  std::set<int> explained;
  for (const Ancestry::Branch& branch : ancestry.branches) {
    const BirthStory& story = pedigree.births.at(branch.birth.id);
    REQUIRE(branch.birth.generation == story.record.generation);
    REQUIRE(branch.birth.place == story.record.place);
    for (const int cell : ancestry.new_genes_of(branch)) {
      REQUIRE(explained.insert(cell).second);
      REQUIRE(arose(story, branch.birth.cause, cell, winner[cell]));
    }
    for (const int older : branch.before) {
      for (const int cell : ancestry.genes_of(ancestry.branches[older]))
        REQUIRE(pedigree.passed(ancestry.branches[older].birth.id, branch.birth.id, cell,
                                winner[cell]));
    }
    if (branch.birth.cause == Milestone::Cause::joined) REQUIRE(story.parents.size() == 2);
  }
  CHECK(explained.size() == ancestry.genes.size());
}

TEST_CASE("an ancestry is refused where it would outgrow its memory") {
  const auto can_trace = [](std::string_view population) {
    return AncestryTracer::can_trace(finished(spec_for(
        puzzle_from(kHard), "geometric", {{"population", population}, {"max-evaluations", "1"}})));
  };
  CHECK(can_trace("5000"));
  CHECK_FALSE(can_trace("50000"));
}

}  // namespace evodoku::test
