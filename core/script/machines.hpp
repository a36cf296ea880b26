#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "script/interpreter.hpp"
#include "script/script.hpp"

// Loading takes milliseconds, so each thread keeps a few machines with their scripts loaded.

namespace evodoku {

struct LoadedScript {
  std::string source;
  Script::Dialect dialect = Script::Dialect::second;
  Prelude prelude;
  Failure failure{};
  std::string output{};
  /// A bit for each Part: those that it has, and those that the engine may call.
  int present = 0;
  int defined = 0;
  bool minimises = false;
};

/// Runs its top level, unless a machine has done that already.
std::shared_ptr<const LoadedScript> load_script(LoadedScript wanted);

/// The use of a machine that holds a script.
class Lease {
 public:
  explicit Lease(const std::shared_ptr<const LoadedScript>& script);
  ~Lease();
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;

  Machine& machine() const { return *machine_; }
  /// The exchange, with nothing left in it of the last call.
  Exchange& begin(int call) const;

 private:
  std::unique_ptr<Machine> machine_;
  std::shared_ptr<const LoadedScript> script_;
  /// Stands for the thread.
  const void* home_;
};

/// As a sentence.
std::string error_in(const Exchange& exchange);
/// Empties it.
std::string take_output(Exchange& exchange);
/// Keeps the latest lines.
void add_to_log(std::string& log, std::string_view text);

}  // namespace evodoku
