#include "script/machines.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "script/advice.hpp"
#include "script/outline.hpp"

namespace evodoku {
namespace {

struct Idle {
  std::unique_ptr<Machine> machine;
  std::shared_ptr<const LoadedScript> script;
};

/// A problem and the two sides of a race. The latest used is last.
constexpr std::size_t kMostIdle = 3;
thread_local std::vector<Idle> idle_machines;

auto find_idle(const LoadedScript& wanted) {
  const auto very_one =
      std::ranges::find(idle_machines, &wanted, [](const Idle& each) { return each.script.get(); });
  return very_one != idle_machines.end()
             ? very_one
             : std::ranges::find_if(idle_machines, [&](const Idle& each) {
                 return each.script->source == wanted.source &&
                        each.script->dialect == wanted.dialect &&
                        each.script->prelude == wanted.prelude;
               });
}

Exchange& cleared(Machine& machine, int call) {
  Exchange& exchange = machine.exchange();
  std::memset(&exchange, 0, offsetof(Exchange, error) + 1);
  exchange.call = call;
  return exchange;
}

std::unique_ptr<Machine> machine_loading(const LoadedScript& script) {
  std::unique_ptr<Machine> machine;
  if (idle_machines.size() < kMostIdle) {
    machine = std::make_unique<Machine>();
  } else {
    machine = std::move(idle_machines.front().machine);
    idle_machines.erase(idle_machines.begin());
  }
  Exchange& exchange = cleared(*machine, kCallLoad);
  const std::string texts =
      script.prelude.data + '\0' + script.prelude.code + '\0' + script.source + '\0';
  if (texts.size() > sizeof exchange.numbers) {
    std::strcpy(exchange.error, "What it asks to know of the problem is too large.");
    return machine;
  }
  std::memcpy(exchange.numbers, texts.c_str(), texts.size());
  exchange.count = static_cast<int>((texts.size() + sizeof(double) - 1) / sizeof(double));
  exchange.first_dialect = script.dialect == Script::Dialect::first ? 1 : 0;
  exchange.is_problem = script.prelude.is_problem ? 1 : 0;
  machine->run();
  return machine;
}

void put_away(Idle idle) {
  if (idle.machine->is_broken()) return;
  if (idle_machines.size() == kMostIdle) idle_machines.erase(idle_machines.begin());
  idle_machines.push_back(std::move(idle));
}

constexpr int bit_of(Part part) { return 1 << static_cast<int>(part); }

/// A script may have a helper that happens to be called `evolve` or `draw`.
bool is_for_the_engine(const LoadedScript& script, Part part, std::string_view sign) {
  const std::string_view line = statement_of(script.source, to_string(part)).first_line;
  const std::string_view parameters = line.substr(0, line.find(')'));
  return script.dialect == Script::Dialect::second && (script.present & bit_of(part)) != 0 &&
         (contains(parameters, sign) || (uses_of(script.source, to_string(part)) == 1 &&
                                         std::ranges::count(parameters, ',') == 1));
}

int parts_defined(const LoadedScript& script) {
  const bool is_problem = script.prelude.is_problem;
  const int draws =
      is_problem && is_for_the_engine(script, Part::draw, "pen") ? bit_of(Part::draw) : 0;
  if (is_for_the_engine(script, Part::evolve, "evaluate")) return bit_of(Part::evolve) | draws;
  const int others =
      bit_of(Part::evolve) | bit_of(Part::draw) | (is_problem ? bit_of(Part::fitness) : 0);
  return (script.present & ~others) | draws;
}

bool says_to_minimise(const LoadedScript& script) {
  const auto is_true = [&](std::string_view name) {
    return code_alone(statement_of(script.source, name).first_line).ends_with("=True");
  };
  return script.dialect == Script::Dialect::second && (is_true("MINIMISE") || is_true("MINIMIZE"));
}

}  // namespace

std::shared_ptr<const LoadedScript> load_script(LoadedScript wanted) {
  if (const auto found = find_idle(wanted); found != idle_machines.end()) return found->script;
  std::unique_ptr<Machine> machine = machine_loading(wanted);
  Exchange& exchange = machine->exchange();
  add_to_log(wanted.output, take_output(exchange));
  if (exchange.error[0] != '\0') {
    const std::string error = error_in(exchange);
    wanted.failure = {load_error_in_words(wanted.source, exchange.line, error)};
  } else {
    wanted.present = exchange.defined;
    wanted.defined = parts_defined(wanted);
    wanted.minimises = says_to_minimise(wanted);
  }
  auto loaded = std::make_shared<const LoadedScript>(std::move(wanted));
  put_away({std::move(machine), loaded});
  return loaded;
}

Lease::Lease(const std::shared_ptr<const LoadedScript>& script)
    : script_(script), home_(&idle_machines) {
  const auto found = find_idle(*script);
  if (found == idle_machines.end()) {
    machine_ = machine_loading(*script);
    return;
  }
  machine_ = std::move(found->machine);
  idle_machines.erase(found);
}

Lease::~Lease() {
  if (home_ == &idle_machines) put_away({std::move(machine_), std::move(script_)});
}

Exchange& Lease::begin(int call) const { return cleared(*machine_, call); }

std::string error_in(const Exchange& exchange) {
  const std::string text =
      printable({exchange.error, strnlen(exchange.error, sizeof exchange.error)});
  return text.ends_with('.') || text.ends_with('?') ? text : text + ".";
}

std::string take_output(Exchange& exchange) {
  if (exchange.printed == 0) return "";
  const std::string_view text = std::string_view(exchange.output, sizeof exchange.output)
                                    .substr(0, std::exchange(exchange.printed, 0));
  return printable(text) + (text.size() == sizeof exchange.output ? "\u2026\n" : "");
}

void add_to_log(std::string& log, std::string_view text) {
  constexpr std::size_t kKept = 6000;
  log += text;
  if (log.size() <= 2 * kKept) return;
  const std::size_t cut = log.find('\n', log.size() - kKept);
  log = "\u2026" + (cut == kNowhere ? "" : log.substr(cut));
}

}  // namespace evodoku
