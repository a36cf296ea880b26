#include "inspect/birth_words.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "ga/distance.hpp"
#include "ga/fitness.hpp"

namespace evodoku {
namespace {

std::string ranked(const Population& population, int rank) {
  return "no. " + with_commas(rank + 1) + " (fitness " + with_commas(population.score(rank)) + ")";
}

std::string pick_in_words(const Pick& pick, const Settings& settings,
                          const Population& population) {
  Selector selector;
  selector.prepare(settings, population);
  const std::string winner = ranked(population, pick.winner);
  if (settings.selection == Selection::truncation)
    return winner + ", drawn at random from the best " + with_commas(selector.eligible());
  if (settings.selection != Selection::tournament) {
    return winner + ", which held " + with_commas(selector.tickets(pick.winner)) + " of the " +
           count_of(selector.all_tickets(), "ticket");
  }
  constexpr int kMostNamed = 5;
  std::vector<std::string> names;
  names.reserve(kMostNamed + 1);
  for (int i = 0; i < std::min(settings.tournament_size, kMostNamed); ++i)
    names.push_back(ranked(population, pick.contenders[i]));
  if (settings.tournament_size > kMostNamed)
    names.push_back(std::to_string(settings.tournament_size - kMostNamed) + " more");
  return winner + ", the best in a draw of " + list_in_words(names);
}

std::string selection_text(const BirthStory& story, const Population& population) {
  const Settings& settings = story.settings;
  const Birth& birth = story.record.birth;
  std::string text =
      "The population of " + with_commas(population.size()) + " is ranked, best first. ";
  if (settings.selection == Selection::roulette)
    text += "Each grid gets one ticket, and one more for each point above the worst. ";
  if (settings.selection == Selection::rank)
    text += "The worst grid gets one ticket, the next two, and so on. ";
  text += "Parent A is " + pick_in_words(birth.first, settings, population) + ".";
  if (!birth.crossed) return text;
  if (settings.mate == Mate::random)
    return text + " Parent B is a new random grid (fitness " + with_commas(story.parents[1].score) +
           ").";
  return text + " Parent B is " + pick_in_words(birth.second, settings, population) + ".";
}

std::string choices_text(const BirthStory& story, const Layout& layout) {
  const int size = layout.size();
  const std::string unit = layout.encoding() == Encoding::boxes ? "box" : "row";
  const CrossoverChoices& choices = story.record.birth.choices;
  const Geometry& geometry = layout.geometry();
  int cycles = 0;
  int taken = 0;
  for (int i = 0; i < size; ++i) {
    const UnitPlan plan = plan_for_unit(story, i, size);
    cycles += static_cast<int>(plan.cycles.size());
    taken += plan.cycles.empty()
                 ? std::popcount(plan.chosen)
                 : static_cast<int>(std::ranges::count_if(plan.cycles, [&](std::uint32_t cycle) {
                     return (cycle & plan.chosen) != 0;
                   }));
  }
  switch (operator_for(story.settings.crossover).drawn) {
    case Drawn::coins:
      return "The coins said B " + count_of(taken, "time") + " in " +
             with_commas(layout.gene_count()) + ".";
    case Drawn::cycles:
      return "The parents differ in " + count_of(cycles, "cycle") + ", and " + with_commas(taken) +
             " came from B.";
    case Drawn::sections: return "The sections cover " + count_of(taken, "cell") + " in all.";
    case Drawn::unit_coins:
      return "B won the coin for " + with_commas(taken / size) + " of the " + with_commas(size) +
             ".";
    case Drawn::cut:
      return "The cut fell after " + unit + " " + with_commas(choices.stretch.begin / size) + ".";
    case Drawn::stretch:
      return "The stretch runs from " + geometry.cell_name(choices.stretch.begin) + " to " +
             geometry.cell_name(choices.stretch.end - 1) + ".";
    case Drawn::nothing: break;
  }
  return "";
}

std::string crossover_text(const BirthStory& story, const Layout& layout) {
  const Settings& settings = story.settings;
  if (settings.crossover == Crossover::none)
    return "There is no crossover, so the child starts as a copy of A.";
  if (!story.record.birth.crossed) {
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
  return std::string(operator_for(settings.crossover).help) + " " + choices_text(story, layout) +
         outcome;
}

std::string change_of_score(const Layout& layout, GenomeView from, GenomeView to) {
  const int before = score(layout, from);
  const int after = score(layout, to);
  if (before == after) return " Its fitness stays at " + with_commas(after) + ".";
  return " Its fitness " + std::string(after > before ? "rises" : "falls") + " from " +
         with_commas(before) + " to " + with_commas(after) + ".";
}

std::string mutation_text(const BirthStory& story, const Layout& layout) {
  const BirthRecord& record = story.record;
  const std::span<const Change> changes = record.birth.mutation.list();
  if (story.settings.mutation == Mutation::none) return "There is no mutation.";
  if (changes.empty())
    return "Mutation happens with chance " + format_rate(story.settings.mutation_rate) +
           ", and this child was left as it is.";

  const auto name = [&](Gene gene) { return layout.geometry().cell_name(layout.cell_of(gene)); };
  const Change& first = changes[0];
  const std::string old_digit(1, symbol_of(record.crossed[first.gene]));
  std::string text = first.digit != kBlank
                         ? "The " + old_digit + " at " + name(first.gene) + " is replaced by " +
                               symbol_of(first.digit)
                         : "The " + old_digit + " at " + name(first.gene) + " and the " +
                               symbol_of(record.crossed[first.other]) + " at " + name(first.other) +
                               " trade places";
  text += changes.size() > 1
              ? ", and " + count_of(changes.size() - 1, "more change") + " of that kind followed."
              : ".";
  return text + change_of_score(layout, record.crossed, record.mutated);
}

std::string improvement_text(const BirthRecord& record, const Layout& layout) {
  std::string text;
  if (record.assignments > 0) {
    text = "Repair went through " + count_of(record.assignments, "cell") +
           ", keeping the child's digits where it could, and changed " +
           with_commas(hamming_distance(record.mutated, record.repaired)) + ". ";
  }
  if (record.moves > 0) {
    text += "Local search made " + count_of(record.moves, "move") + ", which left " +
            count_of(hamming_distance(record.repaired, record.finished), "cell") + " changed. ";
  }
  return std::string(trim(text)) + change_of_score(layout, record.mutated, record.finished);
}

std::string scoring_text(const BirthStory& story, const Layout& layout) {
  const int perfect = max_score(layout.geometry());
  std::string text = "Counting the different digits in every row, column and box gives " +
                     with_commas(story.record.score) + " of " + with_commas(perfect) + ".";
  if (story.record.score == perfect) return text + " This grid is a solution.";
  if (story.parents.empty()) return text;
  const auto [worse, better] = std::ranges::minmax(story.parents, {}, &Specimen::score);
  const std::string whom = story.parents.size() == 1 ? "its parent" : "both parents";
  if (story.record.score > better.score) return text + " That is better than " + whom + ".";
  if (story.record.score < worse.score) return text + " That is worse than " + whom + ".";
  return text + (story.record.score == better.score
                     ? " That equals the best that it came from."
                     : " That is no worse than one parent, but short of the other.");
}

std::string replacement_text(const BirthStory& story, const Population& population) {
  const BirthRecord& record = story.record;
  const std::string which = "child " + with_commas(record.index + 1) + " of " +
                            with_commas(record.children) + " in generation " +
                            with_commas(record.generation);
  if (!story.replaced)
    return "This is " + which + ". That generation is all random, and no older grid is kept.";
  const std::string rival = "n" + story.replaced->name.substr(1) + " (fitness " +
                            with_commas(story.replaced->score) + ")";
  if (record.survivors >= story.settings.population) {
    return "Everyone may survive, so the child challenges the worst grid, " + rival + ". " +
           (record.score >= story.replaced->score ? "The child is no worse, and takes its place."
                                                  : "The child is worse, and is dropped.");
  }
  if (record.survivors + record.index >= population.size())
    return "This is " + which + ". The population has room for it, so nobody is replaced.";
  return "This is " + which + ". When all are born, " +
         (record.survivors == 0 ? "no older grid survives"
                                : "the best " + with_commas(record.survivors) +
                                      " older grids survive and the rest make way") +
         ". This child takes the place of " + rival + ", whichever of them is fitter.";
}

}  // namespace

std::vector<Chapter> tell_birth(const BirthStory& story, const Evolution& before) {
  const BirthRecord& record = story.record;
  const Layout& layout = before.layout();
  std::vector<Chapter> chapters;
  if (record.fresh) {
    chapters.push_back({BirthStage::creation, "Creation",
                        "This grid has no parents: its " +
                            count_of(layout.free_genes().size(), "free cell") +
                            " were filled at random."});
  } else {
    chapters.push_back(
        {BirthStage::selection, "Selection", selection_text(story, before.population())});
    chapters.push_back({BirthStage::crossover, "Crossover", crossover_text(story, layout)});
    chapters.push_back({BirthStage::mutation, "Mutation", mutation_text(story, layout)});
  }
  if (record.assignments + record.moves > 0)
    chapters.push_back(
        {BirthStage::improvement, "Local improvement", improvement_text(record, layout)});
  chapters.push_back({BirthStage::scoring, "Scoring", scoring_text(story, layout)});
  chapters.push_back(
      {BirthStage::replacement, "Replacement", replacement_text(story, before.population())});
  return chapters;
}

}  // namespace evodoku
