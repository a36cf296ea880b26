#include "inspect/birth_story.hpp"

#include <utility>

#include "base/text.hpp"
#include "inspect/birth_words.hpp"

namespace evodoku {
namespace {

Specimen specimen(const Run& run, int rank, std::string name) {
  const ga::Ranking& population = run.population();
  return {std::move(name), run.genes(rank), population.fitness(rank), population.id(rank),
          population.place(rank)};
}

}  // namespace

std::vector<Source> sources_of(const Space& space, GenesView a, GenesView b, GenesView child) {
  const std::vector<bool> in_a = space.shared_with(child, a);
  const std::vector<bool> in_b = space.shared_with(child, b);
  std::vector<Source> sources(child.size());
  for (std::size_t gene = 0; gene < child.size(); ++gene)
    sources[gene] = in_a[gene] ? (in_b[gene] ? Source::both : Source::first)
                               : (in_b[gene] ? Source::second : Source::neither);
  return sources;
}

bool approach_birth(Run& run, ga::Id id, std::uint64_t work) {
  const std::uint64_t limit = run.reach(work);
  const auto there = [&] { return run.births() + 1 >= id || run.stopped(); };
  while (!there() && run.work() < limit) run.advance(limit, id - 1);
  return there();
}

std::optional<BirthStory> next_birth(const Run& run) {
  if (run.stopped()) return std::nullopt;
  Run later = run;
  if (run.state().mid_birth) {
    later.give_birth();
    return next_birth(later);
  }

  BirthStory story = {.record = record_birth(later), .population = run.population().size()};
  const BirthRecord& record = story.record;
  if (record.finished.empty()) return std::nullopt;  // An operator failed.
  for (const int rank : record.parents)
    story.parents.push_back(specimen(run, rank, story.parents.empty() ? "Parent A" : "Parent B"));
  if (!record.random_mate.empty())
    story.parents.push_back(
        {"Parent B", record.random_mate, run.engine().fitness_of(record.random_mate)});
  if (story.parents.size() == 2)
    story.sources =
        sources_of(run.space(), story.parents[0].genome, story.parents[1].genome, record.crossed);
  if (const int rank = record.fate.rival; rank != ga::kNobody)
    story.replaced = specimen(run, rank, "No. " + with_commas(rank + 1));
  story.chapters = tell_birth(story, run);
  return story;
}

}  // namespace evodoku
