#include "inspect/birth_words.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace evodoku {
namespace {

/// Tells one birth, in its problem's words.
class Teller {
 public:
  Teller(const BirthStory& story, const Run& before)
      : story_(story),
        record_(story.record),
        run_(before),
        settings_(before.settings()),
        one_(before.problem().nouns().individual) {}

  std::string creation() const {
    if (settings_.creation == "script")
      return "This " + one_ + " has no parents: the script's create made it.";
    return "This " + one_ + " has no parents: the " +
           count_of(run_.counters().free, run_.problem().nouns().gene) +
           " that can vary were drawn at random.";
  }

  std::string migration() const {
    return "This " + one_ + " is not bred. It is a copy of " + ranked(record_.parents[0]) +
           ", one of the best on the island before.";
  }

  std::string selection() const {
    if (record_.notes.sibling)
      return "The crossover before had two children, and this is the second. Its parents are " +
             ranked(record_.parents[0]) + " and " + ranked(record_.parents[1]) + ".";
    const std::vector<ga::Pick>& picks = record_.notes.picks;
    std::string text = "The population of " + with_commas(run_.population().size()) +
                       " is ranked, best first." +
                       (picks.back().pool > 0 ? rules_of_selection() : "");
    for (std::size_t i = 0; i < picks.size(); ++i)
      text.append(" ")
          .append(story_.parents[i].name)
          .append(" is ")
          .append(pick_in_words(picks[i]))
          .append(".");
    if (record_.random_mate.empty()) return text;
    return text + " Parent B is a new random " + one_ + " (" +
           run_.fitness_in_words(story_.parents[1].fitness) + ").";
  }

  std::string crossover() const {
    if (settings_.crossover == "none")
      return "There is no crossover, so the child starts as a copy of A.";
    if (story_.parents.size() < 2) {
      return "Crossover happens with chance " + format_rate(settings_.crossover_rate) +
             " and this time it did not, so the child starts as a copy of A.";
    }
    const auto count = [&](Source source) {
      return static_cast<std::uint64_t>(std::ranges::count(story_.sources, source));
    };
    const std::uint64_t novel = count(Source::neither);
    const std::string outcome =
        run_.space().distance_between(story_.parents[0].genome, story_.parents[1].genome) == 0 &&
                novel == 0
            ? " The parents are identical, so crossover has nothing to mix."
            : " Where the parents disagree, the child has " +
                  count_of(count(Source::first), run_.space().facts().part) + " from A" +
                  (novel > 0 ? ", " : " and ") + with_commas(count(Source::second)) + " from B" +
                  (novel > 0 ? " and " + with_commas(novel) + " that neither had there." : ".");
    const Setting& setting = run_.spec().table()["crossover"];
    return std::string(setting.choice(setting.get(settings_)).help) +
           (record_.notes.crossover.empty() ? "" : " ") + record_.notes.crossover + outcome;
  }

  std::string mutation() const {
    if (settings_.mutation == "none") return "There is no mutation.";
    if (record_.notes.mutation.empty())
      return "Mutation happens with chance " + format_rate(settings_.mutation_rate) +
             ", and this child was left as it is.";
    return record_.notes.mutation + change_of_fitness(record_.crossed, record_.mutated);
  }

  std::string improvement() const {
    return std::string(trim(record_.notes.improvement)) +
           change_of_fitness(record_.mutated, record_.finished);
  }

  std::string scoring() const {
    std::string text = run_.space().account(record_.finished, record_.fitness);
    const Objective& goal = run_.problem().objective();
    // With chance in it, the check alone would pass any genome.
    const bool may_solve =
        !run_.space().facts().is_scripted || goal.is_reached_by(run_.shown(record_.fitness));
    if (may_solve && run_.space().confirms(record_.finished))
      return text + " This " + one_ + " is a solution.";
    if (run_.spec().table().forgets_learning(settings_))
      text += " The child keeps that fitness, but goes back to the " +
              std::string(run_.space().facts().part) + "s that it was born with.";
    if (story_.parents.empty()) return text;
    const auto [worse, better] = std::ranges::minmax(story_.parents, {}, &Specimen::fitness);
    const std::string whom = story_.parents.size() == 1 ? "its parent" : "both parents";
    if (record_.fitness > better.fitness) return text + " That is better than " + whom + ".";
    if (record_.fitness < worse.fitness) return text + " That is worse than " + whom + ".";
    return text + (record_.fitness == better.fitness
                       ? " That equals the best that it came from."
                       : " That is no worse than one parent, but short of the other.");
  }

  std::string replacement() const {
    const ga::Ranking& population = run_.population();
    const std::string which = "This is child " + with_commas(record_.index + 1) + " of " +
                              with_commas(record_.children) + " in generation " +
                              with_commas(record_.generation) + ".";
    if (record_.fresh)
      return which + " That generation is all random, and no older " + one_ + " is kept.";
    if (record_.fate.rival == ga::kNobody)
      return which + " The population has room for it, so nobody is replaced.";
    const std::string rival = ranked(record_.fate.rival);
    if (settings_.replacement == Replacement::annealing &&
        record_.fitness < population.fitness(record_.fate.rival)) {
      const double now = record_.notes.temperature;
      const double chance =
          std::exp((record_.fitness - population.fitness(record_.fate.rival)) / now);
      return "The child is worse than its parent, " + rival + ". At temperature " +
             format_number(now) + " it still has a " + format_fixed(100 * chance, 1) +
             "% chance, and " +
             (record_.fate.lives ? "it is lucky and takes the place." : "it is dropped.");
    }
    if (record_.fate.contested) return contest(rival);
    const int survivors = std::max(0, population.capacity() - record_.children);
    return which + " When all are born, " +
           (survivors == 0
                ? "no older " + one_ + " survives"
                : count_of(survivors, "older " + one_) + ", the best" +
                      (settings_.structure == Structure::islands ? " on each island" : "") +
                      ", will survive") +
           ". This child takes the place of " + rival + ", even if that one is fitter.";
  }

 private:
  std::string ranked(int rank) const {
    return "no. " + with_commas(rank + 1) + " (" +
           run_.fitness_in_words(run_.population().fitness(rank)) + ")";
  }

  std::string rules_of_selection() const {
    const std::string pool = count_of(record_.notes.picks.back().pool, one_);
    std::string text =
        settings_.structure == Structure::torus
            ? " Selection sees only the " + pool + " around the child's place on the map."
        : settings_.structure == Structure::islands
            ? " Selection sees only the " + pool + " on this island."
            : "";
    const bool in_steps = run_.space().counts_in_steps(settings_);
    const std::string unit = in_steps ? "step" : "point";
    const std::string steps =
        in_steps ? " A step is the smallest difference in fitness so far." : "";
    const std::string tickets = " Each " + one_ + " gets one ticket, and one more for each " +
                                unit + " that it is better than the worst." + steps;
    switch (settings_.selection) {
      case Selection::sharing:
        return text + " A " + one_ + "'s lead over the worst, plus one " + unit +
               ", is shared among those like it." + steps;
      case Selection::roulette: return text + tickets;
      case Selection::sus:
        return text + tickets + " One spin draws many parents, by evenly spaced tickets.";
      case Selection::rank:
        return text + " The worst " + one_ + " gets one ticket, the next two, and so on.";
      default: return text;
    }
  }

  std::string pick_in_words(const ga::Pick& pick) const {
    const std::string winner = ranked(pick.winner);
    if (pick.pool == 0) return winner + ", whose turn it is: every " + one_ + " has one child";
    if (settings_.selection == Selection::script)
      return winner + ", which the script's select chose";
    if (pick.all_tickets > 0)
      return winner + ", which held " + with_commas(pick.tickets) + " of the " +
             count_of(pick.all_tickets, "ticket");
    if (pick.contenders.empty())
      return winner + ", drawn at random" +
             (pick.eligible < pick.pool ? " from the best " + with_commas(pick.eligible) : "");

    constexpr std::size_t kMostNamed = 5;
    const std::size_t named = std::min(pick.contenders.size(), kMostNamed);
    std::vector<std::string> names;
    names.reserve(named + 1);
    for (std::size_t i = 0; i < named; ++i) {
      const int rank = pick.contenders[i];
      names.push_back(std::ranges::count(std::span(pick.contenders).first(i), rank) > 0
                          ? "no. " + with_commas(rank + 1) + " again"
                          : ranked(rank) +
                                (pick.niches.empty()
                                     ? ""
                                     : " sharing among " + format_fixed(pick.niches[i], 1)));
    }
    if (pick.contenders.size() > named)
      names.push_back(std::to_string(pick.contenders.size() - named) + " more");
    if (names.size() == 2 && pick.contenders.front() == pick.contenders.back())
      return winner + ", which was drawn twice and so had no rival";
    return winner + ", the best in a draw of " + list_in_words(names);
  }

  std::string change_of_fitness(GenesView from, GenesView to) const {
    const double before = run_.shown(run_.engine().fitness_of(from));
    const double after = run_.shown(run_.engine().fitness_of(to));
    const std::string subject = " Its " + std::string(run_.space().facts().fitness.name);
    if (before == after) return subject + " stays at " + format_number(after) + ".";
    return subject + (after > before ? " rises" : " falls") + " from " + format_number(before) +
           " to " + format_number(after) + ".";
  }

  std::string contest(const std::string& rival) const {
    const Replacement how = settings_.replacement;
    if (how == Replacement::comma) {
      return "There are more children than places, so it challenges the worst child so far, which "
             "has " +
             run_.fitness_in_words(record_.successor.value_or(0)) +
             (record_.fate.lives ? ". It is no worse, and takes that place."
                                 : ". It is worse, and is dropped.");
    }
    std::string text = "The child challenges ";
    if (how == Replacement::worst || how == Replacement::generational ||
        how == Replacement::steady_state || how == Replacement::plus) {
      text = "Everyone may survive, so the child challenges the worst " + one_ +
             (settings_.structure == Structure::islands ? " on its island, " : ", ");
    } else if (std::ranges::count(record_.parents, record_.fate.rival) == 0) {
      text += "the " + one_ + " that lives there, ";
    } else if (how == Replacement::crowding && record_.parents.size() == 2) {
      text += record_.fate.rival == record_.parents[0] ? "parent A, as it is no closer to B: "
                                                       : "parent B, as it is closer to that: ";
    } else {
      text += "parent A, ";
    }
    text += rival + ". ";
    if (record_.successor)
      text += "An earlier child with " + run_.fitness_in_words(*record_.successor) +
              " has won that place, and is the one to match. ";
    if (!record_.fate.lives) return text + "The child is worse, and is dropped.";
    return text + "The child is no worse, and takes its place" +
           (how == Replacement::crowding ? " unless a later one matches it." : ".");
  }

  const BirthStory& story_;
  const BirthRecord& record_;
  const Run& run_;
  const Settings& settings_;
  /// What an individual is called.
  std::string one_;
};

}  // namespace

std::vector<Chapter> tell_birth(const BirthStory& story, const Run& before) {
  const Teller tell(story, before);
  std::vector<Chapter> chapters;
  if (story.record.fresh) {
    chapters.push_back({BirthStage::creation, "Creation", tell.creation()});
  } else if (story.record.migrant) {
    chapters.push_back({BirthStage::migration, "Migration", tell.migration()});
  } else {
    chapters.push_back({BirthStage::selection, "Selection", tell.selection()});
    chapters.push_back({BirthStage::crossover, "Crossover", tell.crossover()});
    chapters.push_back({BirthStage::mutation, "Mutation", tell.mutation()});
  }
  if (!story.record.notes.improvement.empty())
    chapters.push_back({BirthStage::improvement, "Local improvement", tell.improvement()});
  chapters.push_back({BirthStage::scoring, "Scoring", tell.scoring()});
  chapters.push_back({BirthStage::replacement, "Replacement", tell.replacement()});
  return chapters;
}

}  // namespace evodoku
