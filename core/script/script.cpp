#include "script/script.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "script/advice.hpp"
#include "script/interpreter.hpp"

namespace evodoku {
namespace {

static_assert(kPythonPayload > Script::kLongest);

/// The text that this thread's interpreter holds.
thread_local std::shared_ptr<const void> in_interpreter;

Exchange load_source(const std::string& source, Script::Dialect dialect) {
  Exchange exchange = {.call = kCallLoad,
                       .first_dialect = dialect == Script::Dialect::first ? 1 : 0};
  run_python(exchange, std::as_bytes(std::span(source.c_str(), source.size() + 1)));
  return exchange;
}

/// In the page, a script that broke its interpreter could have written anything there.
std::string_view output_of(const Exchange& exchange) {
  return std::string_view(exchange.output, sizeof exchange.output).substr(0, exchange.printed);
}

std::string error_of(const Exchange& exchange) {
  const std::string text =
      printable({exchange.error, strnlen(exchange.error, sizeof exchange.error)});
  return text.ends_with('.') || text.ends_with('?') ? text : text + ".";
}

/// Keeps the latest lines.
void add_to_log(std::string& log, std::string_view text) {
  constexpr std::size_t kKept = 6000;
  log += printable(text);
  if (text.size() == sizeof(Exchange::output)) log += "\u2026\n";
  if (log.size() <= 2 * kKept) return;
  const std::size_t cut = log.find('\n', log.size() - kKept);
  log = "\u2026" + (cut == kNowhere ? "" : log.substr(cut));
}

}  // namespace

std::string_view to_string(Part part) {
  constexpr std::array<std::string_view, 5> kNames = {"create", "fitness", "select", "crossover",
                                                      "mutate"};
  return kNames[static_cast<int>(part)];
}

Script::Script(std::string_view source, Dialect dialect) {
  if (trim(source).empty()) return;
  auto loaded = std::make_shared<Loaded>();
  loaded->source = printable(source);
  loaded->dialect = dialect;
  if (loaded->source.size() > kLongest) {
    loaded->failure = Error{"The script is longer than " + count_of(kLongest, "byte") + "."};
  } else {
    const Exchange exchange = load_source(loaded->source, dialect);
    in_interpreter = loaded;
    add_to_log(loaded->output, output_of(exchange));
    const std::string place =
        exchange.line > 0 ? "Line " + std::to_string(exchange.line) + ": " : "";
    if (exchange.error[0] != '\0')
      loaded->failure = Error{place + with_advice(error_of(exchange)) +
                              unsupported_in(loaded->source, exchange.line, exchange.error)};
    loaded->defined = loaded->failure ? 0 : exchange.defined;
  }
  loaded_ = std::move(loaded);
}

Failure Script::objection() const {
  if (failure() || (!empty() && loaded_->defined != 0)) return failure();
  return Error{std::string(trim(
      "It defines none of create, fitness, select, crossover and mutate. " + near_misses(*this)))};
}

double Script::call(Part part, const Arguments& arguments, ga::Context& context) const {
  if (!defines(part))
    context.fail(failure()
                     .value_or(Error{"The script has no function called " +
                                     std::string(to_string(part)) + "."})
                     .message);
  if (context.failure) return 0;
  if (std::exchange(in_interpreter, loaded_) != loaded_) load_source(loaded_->source, dialect());

  constexpr std::string_view kForgotten =
      "Note: a change to a global variable lasts only until the function returns.\n";
  Exchange exchange = {
      .rng = context.rng.state(),
      .call = static_cast<int>(part),
      .size = static_cast<int>(std::sqrt(static_cast<double>(arguments.first.size()))),
      .globals_changed = context.index == 0 && context.age < 2 ? 1 : 0};
  std::ranges::copy(arguments.first, exchange.first);
  std::ranges::copy(arguments.second, exchange.second);
  std::ranges::transform(arguments.fixed, exchange.is_free,
                         [](std::uint8_t digit) { return digit == 0; });
  run_python(exchange, std::as_bytes(arguments.scores));

  context.rng = std::bit_cast<Rng>(exchange.rng);
  context.steps += exchange.steps;
  if (exchange.printed != 0) add_to_log(context.log, output_of(exchange));
  if (exchange.globals_changed != 0 && !contains(context.log, kForgotten))
    context.log += kForgotten;
  if (exchange.error[0] != '\0')
    context.fail(blame(part, with_advice(error_of(exchange), part), exchange.line));
  const auto size =
      static_cast<std::uint8_t>(std::sqrt(static_cast<double>(arguments.first.size())));
  for (std::size_t i = 0; i < arguments.first.size(); ++i)
    arguments.first[i] = std::clamp<std::uint8_t>(exchange.first[i], 1, size);
  return exchange.number;
}

std::string Script::blame(Part part, std::string_view what, int line) const {
  const std::string name(to_string(part));
  const std::size_t def = source().rfind("def " + name + "(");
  if (line == 0 && def != kNowhere)
    line = 1 + static_cast<int>(std::ranges::count(source().substr(0, def), '\n'));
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
