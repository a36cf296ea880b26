#include "script/script.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "script/advice.hpp"
#include "script/machines.hpp"
#include "script/outline.hpp"

namespace evodoku {

std::string_view to_string(Part part) {
  constexpr std::array<std::string_view, 7> kNames = {"create", "fitness", "select", "crossover",
                                                      "mutate", "evolve",  "draw"};
  return kNames[static_cast<int>(part)];
}

Script::Script(std::string_view source, Dialect dialect, Prelude prelude) {
  if (trim(source).empty()) return;
  LoadedScript wanted = {printable(source), dialect,
                         dialect == Dialect::first ? Prelude() : std::move(prelude)};
  if (wanted.source.size() <= kLongest) {
    loaded_ = load_script(std::move(wanted));
    return;
  }
  wanted.failure = Error{"The script is longer than " + count_of(kLongest, "byte") + "."};
  loaded_ = std::make_shared<const LoadedScript>(std::move(wanted));
}

Script Script::with(Prelude prelude) const {
  const bool same = empty() || dialect() == Dialect::first || prelude == loaded_->prelude;
  return same ? *this : Script(source(), dialect(), std::move(prelude));
}

std::string_view Script::source() const { return empty() ? std::string_view() : loaded_->source; }
Script::Dialect Script::dialect() const { return empty() ? Dialect::second : loaded_->dialect; }
bool Script::is_problem() const { return !empty() && loaded_->prelude.is_problem; }
Failure Script::failure() const { return empty() ? std::nullopt : loaded_->failure; }
std::string_view Script::output() const { return empty() ? std::string_view() : loaded_->output; }
bool Script::minimises() const { return !empty() && loaded_->minimises; }

bool Script::defines(Part part) const {
  return !empty() && (loaded_->defined >> static_cast<int>(part) & 1) != 0;
}

Failure Script::objection() const {
  if (failure() || is_problem() || (!empty() && loaded_->defined != 0)) return failure();
  return Error{std::string(
      trim("It defines none of create, fitness, select, crossover, mutate and evolve. " +
           near_misses(*this)))};
}

Script::Reply Script::call(Part part, const GenomeShape& shape,
                           std::initializer_list<std::span<const double>> arguments,
                           ga::Context& context) const {
  if (empty() || (loaded_->present >> static_cast<int>(part) & 1) == 0)
    context.fail(failure()
                     .value_or(Error{"The script has no function called " +
                                     std::string(to_string(part)) + "."})
                     .message);
  if (context.failure) return {};

  const Lease lease(loaded_);
  Exchange& exchange = lease.begin(static_cast<int>(part));
  exchange.rng = context.rng.state();
  exchange.generation = static_cast<double>(context.age);
  exchange.shape = shape;
  exchange.globals_changed = context.index == 0 && context.age < 2 ? 1 : 0;
  double* end = exchange.numbers;
  for (const std::span<const double> each : arguments) end = std::ranges::copy(each, end).out;
  exchange.count = static_cast<int>(std::ranges::copy(context.state, end).out - exchange.numbers);
  exchange.state_count = static_cast<int>(context.state.size());
  lease.machine().run();

  const bool drew = exchange.rng != context.rng.state();
  context.rng.resume_from(exchange.rng);
  context.steps += exchange.steps;
  if (exchange.printed != 0) add_to_log(context.log, take_output(exchange));
  constexpr std::string_view kForgotten =
      "Note: a change to a global variable lasts only until the function returns. What must last "
      "can go in the dictionary STATE, which is there already.\n";
  if (exchange.globals_changed != 0 && !contains(context.log, kForgotten))
    context.log += kForgotten;
  if (exchange.error[0] != '\0') {
    context.fail(blame(part, with_advice(error_in(exchange), part, shape.row != 0), exchange.line));
    return {};
  }
  const std::span<const double> numbers(exchange.numbers, exchange.count);
  const std::span<const double> state = numbers.last(exchange.state_count);
  if (!state.empty()) context.state.assign(state.begin(), state.end());
  return {exchange.number, {numbers.begin(), state.begin()}, drew || exchange.saw_the_run != 0};
}

Result<std::vector<double>> Script::description() const {
  if (failure()) return *failure();
  const Lease lease(loaded_);
  const Exchange& exchange = lease.begin(kCallDescribe);
  lease.machine().run();
  if (exchange.error[0] == '\0') {
    if ((loaded_->present >> static_cast<int>(Part::fitness) & 1) != 0)
      return std::vector(exchange.numbers, exchange.numbers + exchange.count);
    return Error{
        std::string(trim("A problem needs a function fitness(genome). " + near_misses(*this)))};
  }
  // "ValueError: TARGET must..."
  const std::string error = error_in(exchange).substr(error_in(exchange).find(' ') + 1);
  const int line = statement_of(source(), error.substr(0, error.find_first_of(" '"))).line;
  return Error{line > 0 ? "Line " + std::to_string(line) + ": " + error : error};
}

std::string Script::blame(Part part, std::string_view what, int line) const {
  const std::string name(to_string(part));
  if (line == 0) line = statement_of(source(), name).line;
  return (line > 0 ? "Line " + std::to_string(line) + ", in " : "In ") + name + ": " +
         std::string(what);
}

bool has_python() { return EVODOKU_SCRIPTS != 0; }

int line_blamed(std::string_view message) {
  if (!message.starts_with("Line ")) return 0;
  return static_cast<int>(
      parse_count(message.substr(5, message.find_first_of(",:") - 5)).value_or(0));
}

}  // namespace evodoku
