#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "encodings/presets.hpp"
#include "ga/local_search.hpp"
#include "problem/problem.hpp"

// A problem from a few functions, over one of the textbook's genomes. docs/architecture.md walks
// through one.

namespace evodoku {

/// An objective, worked out again in the plainest way.
struct Account {
  double total = 0;
  /// The working, in sentences.
  std::string words;
};

/// What people are shown. The GA sees none of it. With reals coded in bits, `genes` are the
/// variables.
struct Description {
  const ProblemKind* kind = nullptr;
  /// From InstanceReader::parameters().
  std::vector<Parameter> parameters{};
  Objective objective{};
  Nouns nouns{};
  /// Such as "100 bits".
  std::string details{};

  /// It must share no code with Model::evaluate, since it is the check of a solution.
  std::function<Account(GenesView genes)> account{};
  /// See Space::picture().
  std::function<Picture(GenesView genes, std::span<const Genes> others)> picture{};

  // The rest are optional.

  /// A file's name for the instance, in place of the kind's label.
  std::string title{};
  /// Changes a preset's values to suit it.
  std::function<void(std::string_view preset, Settings&)> tune{};
  std::function<std::vector<Field>(GenesView genes)> fields{};
  std::function<std::unique_ptr<Checker>()> checker{};
  /// What a script may know of the instance: a name, and the Python for its value.
  std::vector<std::pair<std::string_view, std::function<std::string()>>> constants{};
  /// Of a problem that is written in Python: that, with its data. Its `fitness` then stands for
  /// both Model::evaluate and `account`.
  Script script{};
  Prelude prelude{};
};

/// What the GA sees.
template <typename Gene>
struct Model {
  using Measure = std::function<double(std::span<const Gene>)>;

  Representation<Gene> representation;
  /// The objective.
  Measure evaluate;

  // The rest are optional.

  /// How far a genome breaks a constraint. One that does has an objective of 0, and loses `penalty`
  /// of fitness for each unit.
  Measure excess{};
  double penalty = 0;
  std::span<const FlawKind> flaws{};
  ga::Repair<Gene> repair{};
  /// In place of hill-climbing, with the time of one move: see Problem::Facts.
  ga::LocalSearch<Gene> local_search{};
  int move_weight = 0;
  /// For the one name of each that the problem may add to its table.
  ga::Crossover<Gene> own_crossover{};
  ga::Mutation<Gene> own_mutation{};
  /// From the genome to the variables that it codes.
  std::function<Genes(GenesView)> decode{};
};

using AnyModel = std::variant<Model<ga::Bit>, Model<int>, Model<double>>;

/// The model may depend on the settings that are not live.
AnyProblem make_problem(Description description, std::function<AnyModel(const Settings&)> model);

inline AnyProblem make_problem(Description description, AnyModel model) {
  return make_problem(std::move(description),
                      [model = std::move(model)](const Settings& /*settings*/) { return model; });
}

/// A function of real variables, in whichever encoding the settings say. Its table is that of
/// settings_of_reals().
AnyProblem make_problem(Description description, int variables, ga::Bounds bounds,
                        Model<double>::Measure evaluate);

}  // namespace evodoku
