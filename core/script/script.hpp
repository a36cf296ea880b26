#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "ga/context.hpp"

// Parts of a GA that are written in Python. docs/code.md describes them for their writers.

namespace evodoku {

enum class Part : std::uint8_t { create, fitness, select, crossover, mutate };
constexpr std::array kParts = {Part::create, Part::fitness, Part::select, Part::crossover,
                               Part::mutate};

std::string_view to_string(Part part);

/// A text, and what came of running its top level. It never changes, and copies are cheap.
class Script {
 public:
  static constexpr std::size_t kLongest = 30'000;

  /// Links from before release 1.3.0 have the first. It accepts some things that CPython refuses,
  /// and differs in the last digit of some results; docs/code.md lists them.
  enum class Dialect : std::uint8_t { first, second };

  Script() = default;
  /// One with an error still holds its text, and gives that error when it is called.
  explicit Script(std::string_view source, Dialect dialect = Dialect::second);

  bool empty() const { return loaded_ == nullptr; }
  std::string_view source() const { return empty() ? std::string_view() : loaded_->source; }
  Dialect dialect() const { return empty() ? Dialect::second : loaded_->dialect; }
  Failure failure() const { return empty() ? std::nullopt : loaded_->failure; }
  /// That, or that it defines no part.
  Failure objection() const;
  /// What its top level printed.
  std::string_view output() const { return empty() ? std::string_view() : loaded_->output; }
  bool defines(Part part) const {
    return !empty() && (loaded_->defined >> static_cast<int>(part) & 1) != 0;
  }

  /// Grids are row by row.
  struct Arguments {
    /// `create`, `crossover` and `mutate` leave their result here.
    std::span<std::uint8_t> first;
    std::span<const std::uint8_t> second;
    /// 0 where a cell is free.
    std::span<const std::uint8_t> fixed;
    std::span<const double> scores;
  };
  /// Returns what `fitness` or `select` does. An error fails the context.
  double call(Part part, const Arguments& arguments, ga::Context& context) const;
  /// "Line 4, in mutate: ...". Without a line, it is that of the `def`.
  std::string blame(Part part, std::string_view what, int line = 0) const;

  bool operator==(const Script& other) const {
    return source() == other.source() && dialect() == other.dialect();
  }

 private:
  struct Loaded {
    std::string source;
    Dialect dialect = Dialect::second;
    Failure failure;
    std::string output;
    int defined = 0;
  };
  std::shared_ptr<const Loaded> loaded_;
};

/// Whether this build can run scripts.
bool has_python();

/// The line that a script's error names, or 0.
int line_blamed(std::string_view message);

}  // namespace evodoku
