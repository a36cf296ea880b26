#include "inspect/birth_story.hpp"

#include <utility>

#include "base/text.hpp"
#include "inspect/birth_words.hpp"

namespace evodoku {
namespace {

Specimen specimen(const Population& population, int rank, std::string name) {
  const GenomeView genome = population.genome(rank);
  return {std::move(name), Grid(genome.begin(), genome.end()), population.fitness(rank),
          population.id(rank), population.place(rank)};
}

std::vector<Source> sources_of(GenomeView a, GenomeView b, GenomeView child) {
  std::vector<Source> sources(child.size(), Source::neither);
  for (std::size_t gene = 0; gene < child.size(); ++gene) {
    if (child[gene] == a[gene]) sources[gene] = Source::first;
    if (child[gene] == b[gene]) sources[gene] = a[gene] == b[gene] ? Source::both : Source::second;
  }
  return sources;
}

}  // namespace

ga::Fitness fitness_aside(const Run& run, GenomeView genome) {
  ga::Birth birth(1);
  const ga::Fitness fitness = run.evolution().problem().fitness(genome, birth);
  return birth.failure ? 0 : fitness;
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
  if (run.evolution().is_mid_birth()) {
    later.give_birth();
    return next_birth(later);
  }

  const Population& population = run.population();
  BirthStory story = {.record = record_birth(later), .population = population.size()};
  const BirthRecord& record = story.record;
  if (record.finished.empty()) return std::nullopt;  // An operator failed.
  for (const int rank : record.parents)
    story.parents.push_back(
        specimen(population, rank, story.parents.empty() ? "Parent A" : "Parent B"));
  if (!record.stranger.empty())
    story.parents.push_back({"Parent B", record.stranger, fitness_aside(run, record.stranger)});
  if (story.parents.size() == 2)
    story.sources = sources_of(story.parents[0].genome, story.parents[1].genome, record.crossed);
  if (const int rank = record.fate.rival; rank != ga::kNobody)
    story.replaced = specimen(population, rank, "No. " + with_commas(rank + 1));
  story.chapters = tell_birth(story, run);
  return story;
}

}  // namespace evodoku
