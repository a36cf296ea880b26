#include "encodings/model.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "encodings/model_space.hpp"
#include "script/outline.hpp"

namespace evodoku {
namespace {

constexpr std::uint32_t kUsualBitsEach = 20;

class ModelProblem final : public Problem {
 public:
  template <typename Gene>
  ModelProblem(Description description, std::function<AnyModel(const Settings&)> model,
               const Representation<Gene>& genome)
      : Problem({description.kind, description.objective, description.nouns, genome.length,
                 genome.weight,
                 // A real may be coded in as many as 32 bits.
                 std::min(50'000, 8'000'000 / genome.length /
                                      (std::is_same_v<Gene, double> ? 32 : int{sizeof(Gene)})),
                 shape_of(genome)}),
        description_(std::make_shared<const Description>(std::move(description))),
        model_(std::move(model)),
        crossover_(genome.usual_crossover),
        mutation_(genome.usual_mutation),
        genome_name_(std::is_same_v<Gene, ga::Bit>  ? "bits"
                     : std::is_same_v<Gene, double> ? "reals"
                     : genome.is_tour               ? "tour"
                     : genome.is_permutation        ? "permutation"
                                                    : "integers") {}

  const std::vector<Parameter>& parameters() const override { return description_->parameters; }
  std::string title() const override {
    return description_->title.empty() ? std::string(kind().label) : description_->title;
  }
  std::string details() const override { return description_->details; }

  Settings settings(const Preset& preset) const override {
    Settings made =
        standard_preset(preset.name, size(), crossover_, mutation_, objective().target.has_value());
    if (table().find("encoding")) {
      made.encoding = "real";
      made.own[kBitsEach] = kUsualBitsEach;
      made.own[kBitRate] = Rate::kOne / kUsualBitsEach / size();
    }
    if (description_->tune) description_->tune(preset.name, made);
    made.population = std::min(made.population, largest_population());
    return made;
  }

  Script own_script() const override { return description_->script; }

  Prelude prelude_for(std::string_view source) const override {
    Prelude made = description_->prelude;
    if (made.is_problem && source == own_script().source()) return made;
    made.is_problem = false;
    made.code.append(own_script().source()).append("\n");
    const auto define = [&](std::string_view name, const std::function<std::string()>& value) {
      if (uses_of(source, name) > 0)
        made.code.append(name).append(" = ").append(value()).append("\n");
    };
    define("GENOME", [this] { return genome_in_python(); });
    define("MINIMISE", [this] { return objective().minimised ? "True" : "False"; });
    define("TARGET",
           [this] { return objective().target ? format_exact(*objective().target) : "None"; });
    for (const auto& [name, value] : description_->constants) define(name, value);
    if (trim(made.code).empty()) made.code.clear();
    return made;
  }

  std::unique_ptr<Engine> engine(const Settings& settings, std::uint64_t seed,
                                 const Script& script) const override {
    return std::visit(
        [&]<typename Gene>(Model<Gene> model) -> std::unique_ptr<Engine> {
          return std::make_unique<EngineOf<ModelSpace<Gene>>>(
              std::make_shared<const ModelSpace<Gene>>(description_, std::move(model), settings,
                                                       script, genome()),
              settings, seed);
        },
        model_(settings));
  }

  std::unique_ptr<Checker> checker(std::uint64_t /*budget*/) const override {
    return description_->checker ? description_->checker() : std::make_unique<Checker>();
  }

 private:
  std::string genome_in_python() const {
    const bool bounded = genome_name_ == "integers" || genome_name_ == "reals";
    return "('" + std::string(genome_name_) + "', " + std::to_string(size()) +
           (bounded ? ", " + format_exact(genome().low) + ", " + format_exact(genome().high) : "") +
           ")";
  }

  std::shared_ptr<const Description> description_;
  std::function<AnyModel(const Settings&)> model_;
  std::string_view crossover_;
  std::string_view mutation_;
  std::string_view genome_name_;
};

/// The steps start at the lower bound and stop one short of the upper, so that the middle is one of
/// them.
Model<ga::Bit> coded_in_bits(int variables, ga::Bounds bounds,
                             const Model<double>::Measure& evaluate, const Settings& settings) {
  const auto each = static_cast<int>(settings.own[kBitsEach]);
  const auto decode = [=, read = settings.encoding == "gray" ? ga::from_gray : ga::from_binary](
                          std::span<const ga::Bit> genes) {
    Genes values(variables);
    for (int i = 0; i < variables; ++i)
      values[i] =
          bounds.low +
          bounds.width() * std::ldexp(read(genes.subspan(std::size_t{1} * i * each, each)), -each);
    return values;
  };
  Model<ga::Bit> model = {bits(variables * each),
                          [=](std::span<const ga::Bit> genes) { return evaluate(decode(genes)); }};
  model.representation.mutation = [](const Settings& s, ga::Bounds /*bounds*/) {
    return s.mutation == "flip" ? ga::flip({s.own[kBitRate]}) : ga::Mutation<ga::Bit>();
  };
  model.decode = [=](GenesView genes) { return decode(ModelSpace<ga::Bit>::to_genome(genes)); };
  return model;
}

}  // namespace

AnyProblem make_problem(Description description, std::function<AnyModel(const Settings&)> model) {
  return std::visit(
      [&](const auto& plain) {
        return AnyProblem(std::make_shared<const ModelProblem>(
            std::move(description), std::move(model), plain.representation));
      },
      model({}));
}

AnyProblem make_problem(Description description, int variables, ga::Bounds bounds,
                        Model<double>::Measure evaluate) {
  return make_problem(std::move(description),
                      [=, evaluate = std::move(evaluate)](const Settings& settings) -> AnyModel {
                        if (settings.encoding == "binary" || settings.encoding == "gray")
                          return coded_in_bits(variables, bounds, evaluate, settings);
                        return Model<double>{reals(variables, bounds), evaluate};
                      });
}

}  // namespace evodoku
