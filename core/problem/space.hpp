#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "problem/objective.hpp"
#include "problem/picture.hpp"
#include "problem/settings.hpp"

namespace evodoku {

/// One part of a run's record.
struct Field {
  std::string_view name;
  std::variant<std::monostate, std::string, std::uint64_t, double, std::vector<std::string>, Genes>
      value;
};

/// Something wrong with an individual that can be counted, whatever the fitness makes of it.
struct FlawKind {
  /// Its column in a trace.
  std::string_view key;
  /// As it follows a number.
  std::string_view noun;
  std::string_view chart_title;
};

/// A count for each kind. A second kind is what local search leaves in place of the first.
using Flaws = std::array<double, 2>;

/// A problem's genomes under the encoding and the fitness of one run. It never changes. The GA has
/// no use for this: it is how the rest looks at an individual.
class Space {
 public:
  struct Facts {
    int gene_count = 0;
    /// How a fitness is shown. Its target is the highest that there is, if that is known.
    Objective fitness;
    /// Whether a living individual's fitness is just its objective.
    bool fitness_is_objective = true;
    /// Whether that highest fitness means a solution.
    bool top_solves = true;

    /// What a gene stands for, and a child has from a parent: "digit", "road".
    std::string_view part;
    /// What distance_between() counts, such as "swap". Empty if it measures.
    std::string_view distance_unit;
    std::span<const FlawKind> flaws{};
    /// The most that a distance can be. With 0, that is the number of free genes.
    double diameter = 0;
    /// Whether the objective is a script's, so that standing() takes time, and may vary.
    bool is_scripted = false;
  };

  explicit Space(Facts facts) : facts_(facts) {}
  Space(const Space&) = delete;
  Space& operator=(const Space&) = delete;
  virtual ~Space() = default;

  const Facts& facts() const { return facts_; }

  /// Those that can differ between individuals.
  virtual std::vector<int> free_genes() const = 0;
  virtual std::string gene_name(int gene) const = 0;
  /// Whether roulette, sharing and annealing measure fitness in steps, and not in points.
  virtual bool counts_in_steps(const Settings& /*settings*/) const { return true; }

  /// What is wrong with genes from a script, though each is in its range. Empty if nothing is.
  virtual std::string fault_in(GenesView genes) const = 0;
  /// Whether it is a solution, by a check that shares no code with the fitness.
  virtual bool confirms(GenesView genes) const = 0;

  virtual double distance_between(GenesView a, GenesView b) const = 0;
  /// For each gene of `genes`, whether `other` has what it stands for: mostly the same value in the
  /// same place.
  virtual std::vector<bool> shared_with(GenesView genes, GenesView other) const {
    std::vector<bool> shared(genes.size());
    for (std::size_t i = 0; i < genes.size(); ++i) shared[i] = genes[i] == other[i];
    return shared;
  }
  /// A small whole number for each gene, in most of which relatives agree. It colours the map.
  virtual Genes traits_of(Genes genes) const { return genes; }

  /// "16 clashes", "length 7,542".
  virtual std::string standing(GenesView genes) const = 0;
  /// How its fitness comes about, in sentences.
  virtual std::string account(GenesView genes, double fitness) const = 0;
  /// What a record has besides the fields of every problem. `genes` is empty before the first
  /// birth.
  virtual std::vector<Field> fields(GenesView genes, std::string_view preset) const = 0;
  /// `others` are some of the population, or none. Empty `genes` give the problem alone.
  virtual Picture picture(GenesView /*genes*/, std::span<const Genes> /*others*/) const {
    return {};
  }

 private:
  Facts facts_;
};

}  // namespace evodoku
