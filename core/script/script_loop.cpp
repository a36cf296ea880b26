#include "script/script_loop.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

#include "script/advice.hpp"

namespace evodoku {

ScriptLoop::ScriptLoop(Script script, const GenomeShape& shape)
    : script_(std::move(script)), shape_(shape) {}

bool ScriptLoop::resume(Host& host, ga::Context& context) {
  if (!script_.defines(Part::evolve)) {
    context.fail(
        script_.failure().value_or(Error{"The script has no function called evolve."}).message);
    return false;
  }
  const int call = lease_ ? kCallResume : kCallEvolve;
  const Lease& lease = lease_ ? *lease_ : lease_.emplace(script_.loaded_);
  Exchange& exchange = lease.begin(call);
  exchange.shape = shape_;
  const auto hand_over = [&] {
    exchange.rng = context.rng.state();
    exchange.generation = static_cast<double>(context.age);
  };
  const auto take_over = [&] {
    context.rng.resume_from(exchange.rng);
    if (exchange.printed != 0) add_to_log(context.log, take_output(exchange));
  };

  hand_over();
  const std::uint64_t steps_at_first = context.steps;
  lease.machine().run([&] {
    take_over();
    const std::uint64_t before = context.steps;
    const std::span<const double> genome(exchange.numbers, shape_.length);
    if (exchange.call == kAskEvaluate || exchange.call == kAskCount) {
      exchange.number = host.evaluate(genome, exchange.call == kAskEvaluate);
    } else if (exchange.call == kAskMember) {
      host.add_member(genome);
    } else {
      host.end_report();
    }
    exchange.steps = static_cast<int>(context.steps - before);
    exchange.count = 0;
    if (context.failure) std::strcpy(exchange.error, "It was stopped.");
    hand_over();
  });
  take_over();
  // The loop's count includes the steps of the answers.
  context.steps = std::max(context.steps, steps_at_first + exchange.steps);

  if (context.failure) {
    // One that blames the problem's own code says so.
    if (!context.failure->message.starts_with("Line ") &&
        !context.failure->message.starts_with("In "))
      context.failure = {script_.blame(Part::evolve, context.failure->message, exchange.line)};
  } else if (exchange.error[0] != '\0') {
    context.fail(
        script_.blame(Part::evolve, with_advice(error_in(exchange), Part::evolve), exchange.line));
  }
  return !context.failure && exchange.call == kPaused;
}

}  // namespace evodoku
