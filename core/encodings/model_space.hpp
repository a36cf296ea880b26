#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "encodings/model.hpp"
#include "ga/permutation_operators.hpp"
#include "problem/engine_of.hpp"
#include "problem/setup.hpp"

namespace evodoku {

/// A Model as EngineOf needs it.
template <typename G>
class ModelSpace final : public Space {
 public:
  using Gene = G;
  using GenomeView = std::span<const Gene>;

  ModelSpace(std::shared_ptr<const Description> description, Model<Gene> model,
             const Settings& settings)
      : Space(facts_of(*description, model, settings)),
        description_(std::move(description)),
        model_(std::move(model)) {}

  // For the GA.

  int gene_count() const { return genome().length; }
  void randomise(std::span<Gene> genes, ga::Context& context) const {
    genome().randomise(genes, context.rng);
  }
  ga::Fitness fitness(GenomeView genes, ga::Context& /*context*/) const { return penalised(genes); }
  bool is_feasible(GenomeView genes) const { return !model_.excess || model_.excess(genes) <= 0; }
  bool is_solution(GenomeView genes, ga::Fitness fitness) const {
    return goal().is_reached_by(goal().oriented(fitness)) && is_feasible(genes);
  }

  ga::Setup<Gene> setup(const Settings& settings) const {
    const SettingsTable& table = description_->kind->table();
    ga::Setup<Gene> made = common_setup<Gene>(
        settings, ga::Scale::steps, settings.sharing_radius.fraction() * genome().diameter);
    made.crossover = genome().crossover(settings, genome().bounds);
    if (!made.crossover && settings.crossover != "none")
      made.crossover = model_.own_crossover(settings.crossover);
    made.mutation = genome().mutation(settings, genome().bounds);
    if (settings.mutation == "scramble") {
      made.mutation = [this](std::span<Gene> child, ga::Context& context) {
        randomise(child, context);
        if (context.notes != nullptr) context.notes->mutation = "Every gene is drawn afresh.";
      };
    }
    if (!table["mutation-rate"].applies(settings)) made.mutation_rate = Rate::percent(100);
    made.baldwinian = table.forgets_learning(settings);
    made.distance = genome().distance;
    return made;
  }

  ga::Memetic<Gene> improvement(const Settings& settings) const {
    ga::Memetic<Gene> made(model_.repair,
                           model_.local_search
                               ? model_.local_search
                               : ga::hill_climbing<Gene>(genome().nudge, [this](GenomeView genes) {
                                   return penalised(genes);
                                 }));
    follow(made, settings);
    return made;
  }

  static void follow(ga::Memetic<Gene>& improvement, const Settings& settings) {
    improvement.allow_moves(settings.local_search);
  }

  /// A move of hill-climbing evaluates a whole genome.
  Costs costs() const {
    const auto weight = static_cast<std::uint64_t>(genome().weight);
    return {weight, model_.local_search ? model_.move_weight : weight, 2};
  }

  static int propagated() { return 0; }
  int free_count() const { return gene_count(); }
  static Genes to_genes(GenomeView genes) { return {genes.begin(), genes.end()}; }

  static std::vector<Gene> to_genome(GenesView genes) {
    std::vector<Gene> genome(genes.size());
    std::ranges::transform(genes, genome.begin(),
                           [](double gene) { return static_cast<Gene>(gene); });
    return genome;
  }

  double objective_of(GenomeView genes, std::optional<ga::Fitness> fitness) const {
    return !is_feasible(genes) ? 0 : fitness ? goal().oriented(*fitness) : model_.evaluate(genes);
  }

  Flaws flaws_of(GenomeView genes, std::optional<ga::Fitness> /*fitness*/) const {
    return {model_.excess ? model_.excess(genes) : 0};
  }

  /// The mean distance within some pairs, as a share of the most that it could be.
  float diversity_of(const ga::Population<Gene>& population) const {
    const int count = std::min(32, population.size());
    const auto sampled = [&](int i) {
      return population.genome(i % count * population.size() / count);
    };
    double total = 0;
    for (int i = 0; i < count; ++i)
      total += genome().distance(sampled(i), sampled(i + std::max(1, count * 2 / 5)));
    return static_cast<float>(total / count / genome().diameter);
  }

  // For the rest.

  std::vector<int> free_genes() const override {
    std::vector<int> all(gene_count());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }

  std::string gene_name(int gene) const override {
    return std::string(facts().part) + " " + with_commas(gene + 1);
  }

  bool confirms(GenesView genes) const override {
    if (std::ssize(genes) != gene_count() || !goal().target) return false;
    std::set<double> seen;
    for (const double gene : genes) {
      if (gene != genome().bounds.clamp(gene) ||
          (genome().is_permutation && !seen.insert(gene).second))
        return false;
    }
    // The two ways of working it out may round differently.
    const double slack = goal().whole ? 0 : 1e-9 * (1 + std::abs(*goal().target));
    return goal().is_reached_by(description_->account(decoded(genes)).total +
                                goal().oriented(slack));
  }

  double distance_between(GenesView a, GenesView b) const override {
    return genome().distance(to_genome(a), to_genome(b));
  }

  std::vector<bool> shared_with(GenesView genes, GenesView other) const override {
    if constexpr (std::is_same_v<Gene, int>) {
      if (genome().is_tour) return ga::shared_edges(to_genome(genes), to_genome(other));
    }
    return Space::shared_with(genes, other);
  }

  /// Of a tour, each city's neighbours. Of reals, in which twelfth of its range each lies.
  Genes traits_of(Genes genes) const override {
    Genes traits(genes.size());
    for (std::size_t i = 0; i < genes.size(); ++i) {
      if (genome().is_tour) {
        traits[static_cast<std::size_t>(genes[i])] =
            genes[(i + 1) % genes.size()] + genes[(i + genes.size() - 1) % genes.size()];
      } else {
        const double above = genes[i] - genome().bounds.low;
        traits[i] = std::is_same_v<Gene, double>
                        ? std::floor(11.99 * above / genome().bounds.width())
                        : above;
      }
    }
    return traits;
  }

  std::string standing(GenesView genes) const override {
    const std::vector<Gene> typed = to_genome(genes);
    if (!is_feasible(typed))
      return format_number(model_.excess(typed)) + " " + std::string(model_.flaws[0].noun);
    return std::string(goal().name) + " " + format_number(model_.evaluate(typed));
  }

  std::string account(GenesView genes, double fitness) const override {
    std::string words = description_->account(decoded(genes)).words;
    if (model_.decode)
      words.insert(0, "The bits are read as " + count_of(decoded(genes).size(), "number") + ". ");
    if (model_.repair || is_feasible(to_genome(genes))) return words;
    return words + " A penalty of " + format_number(model_.penalty) +
           " for each unit over leaves a fitness of " + format_number(fitness) + ".";
  }

  std::vector<Field> fields(GenesView genes, std::string_view /*preset*/) const override {
    if (genes.empty()) return {};
    std::vector<Field> own =
        description_->fields ? description_->fields(decoded(genes)) : std::vector<Field>();
    if (model_.decode) own.push_back({"variables", decoded(genes)});
    return own;
  }

  Picture picture(GenesView genes, std::span<const Genes> others) const override {
    if (!model_.decode) return description_->picture(genes, others);
    std::vector<Genes> variables;
    variables.reserve(others.size());
    for (const Genes& other : others) variables.push_back(decoded(other));
    Picture made = description_->picture(decoded(genes), variables);
    for (Picture::Shape& shape : made.shapes) shape.gene = -1;
    return made;
  }

 private:
  static Facts facts_of(const Description& description, const Model<Gene>& model,
                        const Settings& settings) {
    const bool penalises = model.excess && !model.repair;
    return {
        .gene_count = model.representation.length,
        .fitness = penalises ? Objective{.name = "fitness", .whole = false} : description.objective,
        .fitness_is_objective = !penalises && !description.kind->table().forgets_learning(settings),
        .part = model.decode ? "bit" : description.nouns.part,
        .distance_unit = model.representation.distance_unit,
        .flaws = penalises ? model.flaws : std::span<const FlawKind>()};
  }

  const Representation<Gene>& genome() const { return model_.representation; }
  const Objective& goal() const { return description_->objective; }
  Genes decoded(GenesView genes) const {
    return model_.decode && !genes.empty() ? model_.decode(genes)
                                           : Genes(genes.begin(), genes.end());
  }

  ga::Fitness penalised(GenomeView genes) const {
    const double fitness = goal().oriented(model_.evaluate(genes));
    return model_.excess ? fitness - model_.penalty * model_.excess(genes) : fitness;
  }

  std::shared_ptr<const Description> description_;
  Model<Gene> model_;
};

}  // namespace evodoku
