#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "ga/context.hpp"
#include "script/python/exchange.h"

// Parts of a GA, or a problem, written in Python. docs/code.md describes them for their writers.

namespace evodoku {

/// `evolve` is the whole loop. `draw` is a problem's, and no part of the GA.
enum class Part : std::uint8_t { create, fitness, select, crossover, mutate, evolve, draw };

constexpr std::array kParts = {Part::create,    Part::fitness, Part::select,
                               Part::crossover, Part::mutate,  Part::evolve};

std::string_view to_string(Part part);

/// What a script is told of its problem.
struct Prelude {
  /// The text of DATA.
  std::string data{};
  /// Python that runs before it.
  std::string code{};
  /// Whether the script is that problem's own text, so that its `fitness` is the objective.
  bool is_problem = false;

  bool operator==(const Prelude&) const = default;
};

struct LoadedScript;

/// A text, and what came of running its top level. It never changes, and copies are cheap.
class Script {
 public:
  static constexpr std::size_t kLongest = 30'000;
  static constexpr std::size_t kLongestData = 200'000;

  /// Links from before release 1.3.0 have the first. It accepts some things that CPython refuses,
  /// and differs in the last digit of some results; docs/code.md lists them.
  enum class Dialect : std::uint8_t { first, second };

  Script() = default;
  /// One with an error still holds its text, and gives that error when it is called.
  explicit Script(std::string_view source, Dialect dialect = Dialect::second, Prelude prelude = {});

  /// The same text, for another problem.
  Script with(Prelude prelude) const;

  bool empty() const { return loaded_ == nullptr; }
  std::string_view source() const;
  Dialect dialect() const;
  bool is_problem() const;
  Failure failure() const;
  /// That, or that it defines nothing that the engine calls.
  Failure objection() const;
  /// What its top level printed.
  std::string_view output() const;
  /// Whether it has the function, and the engine may call it. With `evolve`, it calls no other
  /// part.
  bool defines(Part part) const;
  /// Whether it says that its `fitness` is better when lower.
  bool minimises() const;

  struct Reply {
    /// From `fitness` or `select`.
    double number = 0;
    /// A genome or two, or a drawing.
    std::vector<double> numbers{};
    /// Whether the same call might give another result, as it used chance, GENERATION or STATE.
    bool may_vary = false;
  };

  /// The arguments are genomes or scores. After grids come their givens, which the function gets as
  /// its free cells. An error fails the context.
  Reply call(Part part, const GenomeShape& shape,
             std::initializer_list<std::span<const double>> arguments, ga::Context& context) const;

  /// GENOME, MINIMISE and TARGET, as library/_problem.py lists them.
  Result<std::vector<double>> description() const;

  /// "Line 4, in mutate: ...". Without a line, it is that of the `def`.
  std::string blame(Part part, std::string_view what, int line = 0) const;

  bool operator==(const Script& other) const {
    return source() == other.source() && dialect() == other.dialect();
  }

 private:
  friend class ScriptLoop;

  std::shared_ptr<const LoadedScript> loaded_;
};

/// Whether this build can run scripts.
bool has_python();

/// The line that a script's error names, or 0.
int line_blamed(std::string_view message);

}  // namespace evodoku
