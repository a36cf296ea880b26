#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "ga/context.hpp"
#include "script/machines.hpp"
#include "script/script.hpp"

namespace evodoku {

/// A script's `evolve` under way. It has a machine to itself.
class ScriptLoop {
 public:
  /// Answers its calls. Each may fail the context, which has the loop's generator and what it has
  /// printed.
  class Host {
   public:
    virtual ~Host() = default;
    virtual double evaluate(std::span<const double> genome, bool keeps_output) = 0;
    /// A report is each of its members, and then its end.
    virtual void add_member(std::span<const double> genome) = 0;
    virtual void end_report() = 0;
  };

  ScriptLoop(Script script, const GenomeShape& shape);

  /// Runs for about a millisecond. Returns whether there is more to do.
  bool resume(Host& host, ga::Context& context);

 private:
  Script script_;
  GenomeShape shape_;
  std::optional<Lease> lease_;
};

}  // namespace evodoku
