#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "problem/objective.hpp"

namespace evodoku {

/// What an exact solver makes of a solution that evolution has found.
struct Judgement {
  /// Whether it must search on before the solution can be trusted.
  bool pending = false;
  /// Why it must not be called the solution.
  Failure doubt{};
  /// How many there are, where that matters: "one", "several" or "unknown".
  std::string_view solutions{};
  /// What to tell the user, and whether that is a warning.
  std::string_view note{};
  bool ambiguous = false;
};

/// An exact solver beside a run, for the user's sake. No engine has one. This base is for a problem
/// without.
class Checker {
 public:
  /// About a second of native time.
  static constexpr std::uint64_t kBudget = 50'000'000;
  enum class Solvable : std::uint8_t { yes, no, unknown };

  Checker() = default;
  Checker(const Checker&) = delete;
  Checker& operator=(const Checker&) = delete;
  virtual ~Checker() = default;

  virtual void advance(std::uint64_t /*effort*/) {}
  virtual bool finished() const { return true; }
  /// Takes evolution's solution, to look for a second. One that logic `forced` is the only one.
  virtual void accept(GenesView /*solution*/, bool /*forced*/) {}

  virtual Solvable solvable() const { return Solvable::yes; }
  /// The best objective that there is, where that is not simply the target.
  virtual std::optional<double> optimum() const { return std::nullopt; }
  /// For a caption: "one solution", "optimum 9,147".
  virtual std::string verdict() const { return ""; }
  /// A sentence on why it has no solution to show, or nothing.
  virtual std::string_view excuse() const { return ""; }
  /// Why the problem may not be what its author meant, once the search has shown that it matters.
  virtual Failure doubt() const { return std::nullopt; }
  virtual Judgement judge(GenesView /*solution*/) const { return {}; }
};

}  // namespace evodoku
