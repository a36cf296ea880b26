#include "inspect/birth_words.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "genome/crossover.hpp"
#include "genome/fitness.hpp"

namespace evodoku {
namespace {

std::string ranked(const Population& population, int rank) {
  return "no. " + with_commas(rank + 1) + " (fitness " + format_number(population.fitness(rank)) +
         ")";
}

std::string pick_in_words(const ga::Pick& pick, const Population& population, bool scripted) {
  const std::string winner = ranked(population, pick.winner);
  if (pick.pool == 0) return winner + ", whose turn it is: every grid has one child";
  if (scripted) return winner + ", which the script's select chose";
  if (pick.all_tickets > 0) {
    return winner + ", which held " + with_commas(pick.tickets) + " of the " +
           count_of(pick.all_tickets, "ticket");
  }
  if (pick.contenders.empty())
    return winner + ", drawn at random" +
           (pick.eligible < pick.pool ? " from the best " + with_commas(pick.eligible) : "");

  constexpr std::size_t kMostNamed = 5;
  const std::size_t named = std::min(pick.contenders.size(), kMostNamed);
  std::vector<std::string> names;
  names.reserve(named + 1);
  for (std::size_t i = 0; i < named; ++i) {
    names.push_back(
        ranked(population, pick.contenders[i]) +
        (pick.niches.empty() ? "" : " sharing among " + format_fixed(pick.niches[i], 1)));
  }
  if (pick.contenders.size() > named)
    names.push_back(std::to_string(pick.contenders.size() - named) + " more");
  if (names.size() == 2 && pick.contenders.front() == pick.contenders.back())
    return winner + ", which was drawn twice and so had no rival";
  return winner + ", the best in a draw of " + list_in_words(names);
}

std::string selection_text(const BirthStory& story, const Settings& settings,
                           const Population& population) {
  const std::vector<ga::Pick>& picks = story.record.notes.picks;
  std::string text =
      "The population of " + with_commas(population.size()) + " is ranked, best first.";
  const bool selects = picks.back().pool > 0;
  const std::string unit = settings.counts_in_steps() ? "step" : "point";
  if (selects && settings.structure == Structure::torus)
    text += " Selection sees only the " + count_of(picks.back().pool, "grid") +
            " around the child's place on the map.";
  if (selects && settings.structure == Structure::islands)
    text += " Selection sees only the " + count_of(picks.back().pool, "grid") + " on this island.";
  if (selects && settings.selection == Selection::sharing)
    text +=
        " A grid's lead over the worst, plus one " + unit + ", is shared among the grids like it.";
  if (selects && settings.selection == Selection::roulette)
    text += " Each grid gets one ticket, and one more for each " + unit + " above the worst.";
  if (selects && settings.counts_in_steps() &&
      (settings.selection == Selection::sharing || settings.selection == Selection::roulette))
    text += " A step is the smallest difference in fitness so far.";
  if (selects && settings.selection == Selection::rank)
    text += " The worst grid gets one ticket, the next two, and so on.";
  for (std::size_t i = 0; i < picks.size(); ++i)
    text += " " + story.parents[i].name + " is " +
            pick_in_words(picks[i], population, settings.selection == Selection::script) + ".";
  if (story.record.stranger.empty()) return text;
  return text + " Parent B is a new random grid (fitness " +
         format_number(story.parents[1].fitness) + ").";
}

std::string crossover_text(const BirthStory& story, const Settings& settings) {
  if (settings.crossover == Crossover::none)
    return "There is no crossover, so the child starts as a copy of A.";
  if (story.parents.size() < 2) {
    return "Crossover happens with chance " + format_rate(settings.crossover_rate) +
           " and this time it did not, so the child starts as a copy of A.";
  }
  const auto count = [&](Source source) {
    return static_cast<std::uint64_t>(std::ranges::count(story.sources, source));
  };
  const std::uint64_t novel = count(Source::neither);
  const std::string outcome =
      count(Source::both) == story.sources.size()
          ? " The parents are identical, so crossover has nothing to mix."
          : " Where the parents disagree, the child has " +
                count_of(count(Source::first), "digit") + " from A" + (novel > 0 ? ", " : " and ") +
                with_commas(count(Source::second)) + " from B" +
                (novel > 0 ? " and " + with_commas(novel) + " that neither had there." : ".");
  const std::string& choices = story.record.notes.crossover;
  return std::string(operator_for(settings.crossover).help) + (choices.empty() ? "" : " ") +
         choices + outcome;
}

std::string change_of_score(const Run& run, GenomeView from, GenomeView to) {
  const ga::Fitness before = fitness_aside(run, from);
  const ga::Fitness after = fitness_aside(run, to);
  if (before == after) return " Its fitness stays at " + format_number(after) + ".";
  return " Its fitness " + std::string(after > before ? "rises" : "falls") + " from " +
         format_number(before) + " to " + format_number(after) + ".";
}

std::string mutation_text(const BirthRecord& record, const Run& run) {
  const Settings& settings = run.settings();
  if (settings.mutation == Mutation::none) return "There is no mutation.";
  if (record.notes.mutation.empty())
    return "Mutation happens with chance " + format_rate(settings.mutation_rate) +
           ", and this child was left as it is.";
  return record.notes.mutation + change_of_score(run, record.crossed, record.mutated);
}

std::string_view way_of_scoring(Measure measure) {
  switch (measure) {
    case Measure::distinct: return "Counting the different digits in every row, column and box";
    case Measure::units:
      return "Counting the different digits in every row, column and box, and no other rule,";
    case Measure::pairs: return "Counting the pairs that do not clash in every row, column and box";
    case Measure::sums:
      return "Taking a point off for each that a row, column or box is from the right sum";
    case Measure::script: break;
  }
  return "The script's fitness";
}

std::string scoring_text(const BirthStory& story, const Run& run) {
  const Measure measure = run.settings().fitness;
  const Geometry& geometry = run.layout().geometry();
  const ga::Fitness fitness = story.record.fitness;
  const int left = clashes(geometry, score(run.layout(), story.record.finished));
  std::string text(way_of_scoring(measure));
  if (measure != Measure::units && measure != Measure::script && !geometry.has_only_units())
    text += ", less the faults under the other rules,";
  text += " gives " + format_number(fitness);
  text += top_fitness(geometry, measure) > 0
              ? " of " + with_commas(*top_fitness(geometry, measure)) + "."
              : ".";
  if (left == 0) return text + " This grid is a solution.";
  if (run.settings().forgets_learning())
    text += " The child keeps that fitness, but goes back to the digits that it was born with.";
  if (story.parents.empty()) return text;
  const auto [worse, better] = std::ranges::minmax(story.parents, {}, &Specimen::fitness);
  const std::string whom = story.parents.size() == 1 ? "its parent" : "both parents";
  if (fitness > better.fitness) return text + " That is better than " + whom + ".";
  if (fitness < worse.fitness) return text + " That is worse than " + whom + ".";
  return text + (fitness == better.fitness
                     ? " That equals the best that it came from."
                     : " That is no worse than one parent, but short of the other.");
}

std::string contest_text(const BirthRecord& record, const Settings& settings,
                         const std::string& rival) {
  std::string text = "The child challenges ";
  if (settings.replacement == Replacement::comma) {
    return "There are more children than places, so it challenges the worst child so far, which "
           "has fitness " +
           format_number(record.heir.value_or(0)) +
           (record.fate.lives ? ". It is no worse, and takes that place."
                              : ". It is worse, and is dropped.");
  }
  if (settings.replacement == Replacement::worst ||
      settings.replacement == Replacement::generational ||
      settings.replacement == Replacement::steady_state) {
    text = "Everyone may survive, so the child challenges the worst grid" +
           std::string(settings.structure == Structure::islands ? " on its island, " : ", ");
  } else if (std::ranges::count(record.parents, record.fate.rival) == 0) {
    text += "the grid that lives there, ";
  } else if (settings.replacement == Replacement::crowding && record.parents.size() == 2) {
    text += record.fate.rival == record.parents[0] ? "parent A, as it is no closer to B: "
                                                   : "parent B, as it is closer to that: ";
  } else {
    text += "parent A, ";
  }
  text += rival + ". ";
  if (record.heir)
    text += "An earlier child with fitness " + format_number(*record.heir) +
            " has won that place, and is the one to match. ";
  if (!record.fate.lives) return text + "The child is worse, and is dropped.";
  return text + "The child is no worse, and takes its place" +
         (settings.replacement == Replacement::crowding ? " unless a later one matches it." : ".");
}

std::string replacement_text(const BirthRecord& record, const Settings& settings,
                             const Population& population) {
  const std::string which = "This is child " + with_commas(record.index + 1) + " of " +
                            with_commas(record.children) + " in generation " +
                            with_commas(record.generation) + ".";
  if (record.fresh) return which + " That generation is all random, and no older grid is kept.";
  if (record.fate.rival == ga::kNobody)
    return which + " The population has room for it, so nobody is replaced.";
  const std::string rival = ranked(population, record.fate.rival);
  if (settings.replacement == Replacement::annealing &&
      record.fitness < population.fitness(record.fate.rival)) {
    const double now = record.notes.temperature;
    const double chance = std::exp((record.fitness - population.fitness(record.fate.rival)) / now);
    return "The child is worse than its parent, " + rival + ". At temperature " +
           format_number(now) + " it still has a " + format_fixed(100 * chance, 1) +
           "% chance, and " +
           (record.fate.lives ? "it is lucky and takes the place." : "it is dropped.");
  }
  if (record.fate.contested) return contest_text(record, settings, rival);
  const int survivors = std::max(0, population.capacity() - record.children);
  return which + " When all are born, " +
         (survivors == 0 ? "no older grid survives"
                         : count_of(survivors, "older grid") + ", the best" +
                               (settings.structure == Structure::islands ? " on each island" : "") +
                               ", will survive") +
         ". This child takes the place of " + rival + ", even if that one is fitter.";
}

}  // namespace

std::vector<Chapter> tell_birth(const BirthStory& story, const Run& before) {
  const BirthRecord& record = story.record;
  const Layout& layout = before.layout();
  const Settings& settings = before.settings();
  std::vector<Chapter> chapters;
  if (record.fresh && settings.creation == Creation::script) {
    chapters.push_back({BirthStage::creation, "Creation",
                        "This grid has no parents: the script's create made it."});
  } else if (record.fresh) {
    chapters.push_back(
        {BirthStage::creation, "Creation",
         "This grid has no parents: its " + count_of(layout.free_genes().size(), "free cell") +
             " were filled at random" +
             (layout.deal() == Deal::candidates ? ", keeping off the givens." : ".")});
  } else if (record.migrant) {
    chapters.push_back({BirthStage::migration, "Migration",
                        "This grid is not bred. It is a copy of " +
                            ranked(before.population(), record.parents[0]) +
                            ", one of the best on the island before."});
  } else {
    chapters.push_back(
        {BirthStage::selection, "Selection", selection_text(story, settings, before.population())});
    chapters.push_back({BirthStage::crossover, "Crossover", crossover_text(story, settings)});
    chapters.push_back({BirthStage::mutation, "Mutation", mutation_text(record, before)});
  }
  if (!record.notes.improvement.empty()) {
    chapters.push_back({BirthStage::improvement, "Local improvement",
                        std::string(trim(record.notes.improvement)) +
                            change_of_score(before, record.mutated, record.finished)});
  }
  chapters.push_back({BirthStage::scoring, "Scoring", scoring_text(story, before)});
  chapters.push_back({BirthStage::replacement, "Replacement",
                      replacement_text(record, settings, before.population())});
  return chapters;
}

}  // namespace evodoku
