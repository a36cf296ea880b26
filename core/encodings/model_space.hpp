#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "encodings/memo.hpp"
#include "encodings/model.hpp"
#include "encodings/scripted_genome.hpp"
#include "encodings/scripted_objective.hpp"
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
             const Settings& settings, Script script, const GenomeShape& variables)
      : Space(facts_of(*description, model, settings, script)),
        description_(std::move(description)),
        model_(std::move(model)),
        script_(std::move(script)),
        variables_(variables),
        script_creates_(settings.creation == "script"),
        script_scores_(settings.fitness == "script") {}

  // For the GA.

  int gene_count() const { return genome().length; }
  void randomise(std::span<Gene> genes, ga::Context& context) const {
    if (!script_creates_) return genome().randomise(genes, context.rng);
    copy_genes(genome_by(script_, Part::create, shape_of(genome()), {}, context), genes);
  }

  ga::Fitness fitness(GenomeView genes, ga::Context& context) const {
    return script_scores_ || facts().is_scripted ? fitness_by_script(genes, context)
                                                 : penalised(genes);
  }

  bool is_feasible(GenomeView genes) const { return !model_.excess || model_.excess(genes) <= 0; }
  bool is_solution(GenomeView genes, ga::Fitness fitness) const {
    return goal().is_reached_by(goal().oriented(fitness)) && is_feasible(genes);
  }

  ga::Setup<Gene> setup(const Settings& settings) const {
    const SettingsTable& table = description_->kind->table();
    ga::Setup<Gene> made = common_setup<Gene>(
        settings, ga::Scale::steps, settings.sharing_radius.fraction() * genome().diameter);
    if (settings.selection == Selection::script) made.selection = selection_by(script_);
    made.crossover = settings.crossover == "script"
                         ? crossover_by<Gene>(script_, shape_of(genome()))
                         : genome().crossover(settings, genome().bounds);
    if (!made.crossover && settings.crossover != "none") made.crossover = model_.own_crossover;
    made.mutation = settings.mutation == "script" ? mutation_by<Gene>(script_, shape_of(genome()))
                                                  : genome().mutation(settings, genome().bounds);
    if (!made.mutation && settings.mutation != "none") made.mutation = model_.own_mutation;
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
    ga::Memetic<Gene> made(
        model_.repair, model_.local_search
                           ? model_.local_search
                           : ga::hill_climbing<Gene>(
                                 genome().nudge, [this](GenomeView genes, ga::Context& context) {
                                   return fitness(genes, context);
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
    copy_genes(genes, std::span(genome));
    return genome;
  }

  double objective_of(GenomeView genes, std::optional<ga::Fitness> fitness) const {
    if (!is_feasible(genes)) return 0;
    if (fitness && !script_scores_) return goal().oriented(*fitness);
    ga::Context context(1);
    return measure(genes, context);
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

  std::string fault_in(GenesView genes) const override {
    return fault_in_genome(shape_of(genome()), genes);
  }

  bool confirms(GenesView genes) const override {
    if (std::ssize(genes) != gene_count() || !fault_in(genes).empty()) return false;
    if (facts().is_scripted)
      return confirms_by(description_->script, variables_, goal(), decoded(genes));
    if (!goal().target) return false;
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
    if (facts().is_scripted)
      return standings_.of(
          genes, [&] { return standing_by(description_->script, variables_, decoded(genes)); });
    const std::vector<Gene> typed = to_genome(genes);
    if (!is_feasible(typed))
      return format_number(model_.excess(typed)) + " " + std::string(model_.flaws[0].noun);
    return std::string(goal().name) + " " + format_number(model_.evaluate(typed));
  }

  std::string account(GenesView genes, double fitness) const override {
    std::string words = facts().is_scripted ? "" : description_->account(decoded(genes)).words;
    if (script_scores_ || facts().is_scripted)
      words = trim(words + " The script's fitness gives " +
                   format_number(facts().fitness.oriented(fitness)) + ".");
    if (model_.decode)
      words.insert(0, "The bits are read as " + count_of(decoded(genes).size(), "number") + ". ");
    if (model_.repair || script_scores_ || is_feasible(to_genome(genes))) return words;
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
    if (!facts().is_scripted) return draw(genes, others);
    return pictures_.of(genes, [&] { return draw(genes, {}); });
  }

 private:
  Picture draw(GenesView genes, std::span<const Genes> others) const {
    if (!model_.decode) return description_->picture(genes, others);
    std::vector<Genes> variables;
    variables.reserve(others.size());
    for (const Genes& other : others) variables.push_back(decoded(other));
    Picture made = description_->picture(decoded(genes), variables);
    for (Picture::Shape& shape : made.shapes) shape.gene = -1;
    return made;
  }

  static Facts facts_of(const Description& description, const Model<Gene>& model,
                        const Settings& settings, const Script& script) {
    const bool penalises = model.excess && !model.repair;
    const bool scores = settings.fitness == "script";
    const Objective other = {
        .name = "fitness", .minimised = scores && script.minimises(), .whole = false};
    return {.gene_count = model.representation.length,
            .fitness = penalises || scores ? other : description.objective,
            .fitness_is_objective =
                !penalises && !scores && !description.kind->table().forgets_learning(settings),
            .part = model.decode ? "bit" : description.nouns.part,
            .distance_unit = model.representation.distance_unit,
            .flaws = penalises ? model.flaws : std::span<const FlawKind>(),
            .diameter = model.representation.diameter,
            .is_scripted = !description.script.empty()};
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

  double measure(GenomeView genes, ga::Context& context) const {
    if (!facts().is_scripted) return model_.evaluate(genes);
    return objective_by(description_->script, variables_, goal(), decoded(to_genes(genes)),
                        context);
  }

  [[gnu::noinline]] ga::Fitness fitness_by_script(GenomeView genes, ga::Context& context) const {
    if (context.failure) return 0;
    const double objective = measure(genes, context);
    if (context.failure && !script_.empty() && !script_.is_problem())
      context.failure->message.insert(0, "In the problem's code: ");
    if (!script_scores_) return goal().oriented(objective);
    const bool solves = facts().is_scripted ? *context.solves
                                            : goal().is_reached_by(objective) && is_feasible(genes);
    return fitness_by(script_, variables_, decoded(to_genes(genes)), solves, context);
  }

  std::shared_ptr<const Description> description_;
  Model<Gene> model_;
  Script script_;
  /// The genome as a fitness has it: of reals that are coded in bits, the variables.
  GenomeShape variables_;
  bool script_creates_;
  bool script_scores_;
  Memo<std::string> standings_;
  Memo<Picture> pictures_;
};

}  // namespace evodoku
