#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/fragment.hpp"
#include "base/text.hpp"
#include "problem/checker.hpp"
#include "problem/engine.hpp"
#include "problem/settings_table.hpp"
#include "script/script.hpp"

// All that runs, links, inspectors, lessons and the Lab may know of a problem: this file, Space and
// Checker.

namespace evodoku {

struct ProblemKind;

/// What a problem calls things. Each takes an "s" for its plural.
struct Nouns {
  std::string_view individual = "individual";
  std::string_view gene = "gene";
  /// What a gene stands for, and a child has from a parent.
  std::string_view part = "gene";
  /// After a standing, as in "16 clashes left".
  std::string_view left{};
  /// The objective, where it is the fitness too. Empty if it keeps its own name.
  std::string_view plain_objective{};
};

/// One instance of a problem. It never changes.
class Problem : public std::enable_shared_from_this<Problem> {
 public:
  struct Facts {
    const ProblemKind* kind = nullptr;
    Objective objective;
    Nouns nouns;
    /// Its cells, bits, cities or variables.
    int size = 0;
    /// The time of one birth, in about a nanosecond or two.
    int weight = 0;
    /// That fits in 16 MB.
    int largest_population = 0;
    /// As a script has it, where no setting codes it otherwise.
    GenomeShape genome{};
  };

  explicit Problem(Facts facts) : facts_(facts) {}
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  virtual ~Problem() = default;

  const ProblemKind& kind() const { return *facts_.kind; }
  const SettingsTable& table() const;
  const Objective& objective() const { return facts_.objective; }
  const Nouns& nouns() const { return facts_.nouns; }
  int size() const { return facts_.size; }
  const GenomeShape& genome() const { return facts_.genome; }
  int largest_population() const { return facts_.largest_population; }
  /// What to call the objective of runs that all have the usual fitness, or do not.
  std::string measure_name(bool usual_fitness) const {
    return std::string(usual_fitness && !nouns().plain_objective.empty() ? nouns().plain_objective
                                                                         : objective().name);
  }
  /// The work that takes about so many nanoseconds.
  std::uint64_t work_in(std::uint64_t time) const {
    return std::max<std::uint64_t>(1, time / facts_.weight);
  }

  /// The keys by which a link holds it.
  virtual const std::vector<Parameter>& parameters() const = 0;
  /// "9x9 puzzle", and "36 givens".
  virtual std::string title() const = 0;
  virtual std::string details() const = 0;

  virtual Settings settings(const Preset& preset) const = 0;
  /// Why this instance cannot use one of the table's choices, if it cannot.
  virtual Failure objection(const Setting& /*setting*/, const Choice& /*choice*/) const {
    return std::nullopt;
  }

  /// Of a problem that is written in Python: that text.
  virtual Script own_script() const { return {}; }
  /// What a script with this text is told of it.
  virtual Prelude prelude_for(std::string_view source) const = 0;
  /// With no text, it is the problem's own.
  Script script_of(std::string_view text) const {
    return trim(text).empty() ? own_script()
                              : Script(text, Script::Dialect::second, prelude_for(printable(text)));
  }
  /// The same text, told of this problem.
  Script bound(const Script& script) const {
    return script.empty() ? own_script() : script.with(prelude_for(script.source()));
  }
  /// When this problem takes another's place, so does its text.
  Script adopted(const Script& script) const {
    return script.is_problem() ? own_script() : bound(script);
  }

  virtual std::unique_ptr<Engine> engine(const Settings& settings, std::uint64_t seed,
                                         const Script& script) const = 0;
  virtual std::unique_ptr<Checker> checker(std::uint64_t budget) const = 0;

 private:
  Facts facts_;
};

/// A problem as a value. Anything with a problem_of() converts to it.
class AnyProblem {
 public:
  explicit AnyProblem(std::shared_ptr<const Problem> problem) : problem_(std::move(problem)) {}
  template <typename Instance>
    requires requires(const Instance& instance) { problem_of(instance); }
  AnyProblem(const Instance& instance) : AnyProblem(problem_of(instance)) {}

  const Problem& operator*() const { return *problem_; }
  const Problem* operator->() const { return problem_.get(); }

  bool operator==(const AnyProblem& other) const {
    return problem_ == other.problem_ || problem_->parameters() == other->parameters();
  }

 private:
  std::shared_ptr<const Problem> problem_;
};

/// A function for a learner to complete.
struct Exercise {
  Part part;
  std::string_view starter;
  std::string_view answer;
  /// What is wrong with an attempt, if anything is.
  Failure (*check)(const Script& attempt);
};

/// The most bytes in an instance's file.
constexpr std::size_t kLongestInstance = 12'000'000;

/// A key that says which instance is meant: a flag, a key of links and a field of the page's form.
struct InstanceKey {
  enum class Form : std::uint8_t { number, text, choice, file };

  std::string_view key;
  std::string_view label;
  std::string_view help;
  Form form = Form::number;
  /// With spaces between. The first is the default.
  std::string_view choices{};
};

struct ProblemKind {
  /// The value of a link's `problem`.
  std::string_view name;
  std::string_view label;
  /// One sentence.
  std::string_view help;
  std::span<const InstanceKey> keys;
  const SettingsTable& (*table)();
  /// Takes its keys out of a link's. It adds a warning for what it can do without.
  Result<AnyProblem> (*read)(const ProblemKind& kind, std::vector<Parameter>& parameters,
                             std::vector<std::string>& warnings);

  /// Where nobody has chosen: what a link or a command runs, and what the page shows evolving.
  std::string_view default_preset = "textbook";
  std::string_view watching_preset = "textbook";
  /// Why it takes no script, unless it does.
  std::string_view no_scripts{};
  /// Whether its individuals are too large for the inspectors, and its runs so long that Solve
  /// races seeds.
  bool huge = false;
  std::span<const Exercise> exercises{};
};

inline const SettingsTable& Problem::table() const { return kind().table(); }

/// What Solve runs on every problem.
constexpr std::string_view kFastestPreset = "memetic";

}  // namespace evodoku
