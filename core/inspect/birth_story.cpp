#include "inspect/birth_story.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ga/fitness.hpp"
#include "inspect/birth_words.hpp"

namespace evodoku {
namespace {

Specimen specimen(const Population& population, int rank, std::string name) {
  const GenomeView genome = population.genome(rank);
  return {std::move(name), Grid(genome.begin(), genome.end()), population.score(rank)};
}

std::vector<Source> sources_of(GenomeView a, GenomeView b, GenomeView child) {
  std::vector<Source> sources(child.size(), Source::neither);
  for (std::size_t gene = 0; gene < child.size(); ++gene) {
    if (child[gene] == a[gene]) sources[gene] = Source::first;
    if (child[gene] == b[gene]) sources[gene] = a[gene] == b[gene] ? Source::both : Source::second;
  }
  return sources;
}

/// The positions of one unit that lie in a stretch.
std::uint32_t positions_in(Stretch stretch, int first, int size) {
  std::uint32_t positions = 0;
  for (int i = 0; i < size; ++i) positions |= stretch.contains(first + i) ? 1U << i : 0;
  return positions;
}

}  // namespace

std::optional<BirthStory> next_birth(const Evolution& evolution) {
  if (evolution.stop() != Stop::none) return std::nullopt;
  if (evolution.is_mid_birth()) {
    Evolution later = evolution;
    later.record_birth();
    return next_birth(later);
  }

  BirthStory story = {.settings = evolution.settings(),
                      .record = Evolution(evolution).record_birth()};
  const BirthRecord& record = story.record;
  const Population& population = evolution.population();
  story.population = population.size();
  if (!record.fresh) {
    story.parents.push_back(specimen(population, record.birth.first.winner, "Parent A"));
    if (record.birth.crossed) {
      story.parents.push_back(
          story.settings.mate == Mate::random
              ? Specimen{"Parent B", record.stranger, score(evolution.layout(), record.stranger)}
              : specimen(population, record.birth.second.winner, "Parent B"));
      story.sources = sources_of(story.parents[0].genome, story.parents[1].genome, record.crossed);
    }
    const int rank = std::min(record.survivors + record.index, population.size() - 1);
    story.replaced = specimen(population, rank, "No. " + with_commas(rank + 1));
  }
  story.chapters = tell_birth(story, evolution);
  return story;
}

UnitPlan plan_for_unit(const BirthStory& story, int unit, int size) {
  const CrossoverChoices& choices = story.record.birth.choices;
  const GenomeView a = unit_of(GenomeView(story.parents[0].genome), unit, size);
  const GenomeView b = unit_of(GenomeView(story.parents[1].genome), unit, size);
  const std::uint32_t all = all_digits(size);
  switch (operator_for(story.settings.crossover).drawn) {
    case Drawn::nothing: return {};
    case Drawn::coins: return {.chosen = choices.coins[unit] & all, .coins = true};
    case Drawn::sections: return {.chosen = positions_in(choices.sections[unit], 0, size)};
    case Drawn::stretch:
    case Drawn::cut: return {.chosen = positions_in(choices.stretch, unit * size, size)};
    case Drawn::unit_coins: return {.chosen = (choices.unit_coins >> unit & 1) != 0 ? all : 0};
    case Drawn::cycles: break;
  }

  UnitPlan plan = {.by_cycles = true};
  std::uint32_t seen = 0;
  for (int i = 0; i < size; ++i) {
    if (a[i] == b[i] || (seen >> i & 1) != 0) continue;
    plan.cycles.push_back(cycle_through(a, b, i));
    seen |= plan.cycles.back();
    if (story.sources[unit * size + i] == Source::second) plan.chosen |= plan.cycles.back();
  }
  return plan;
}

}  // namespace evodoku
