#include "script/interpreter.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <memory>
#include <utility>

#if EVODOKU_SCRIPTS && defined(__EMSCRIPTEN__)
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "python_module.hpp"
#endif

namespace evodoku {
namespace {

/// Its pages cost nothing until they are touched.
Exchange* zeroed(std::size_t bytes) {
  void* const memory = std::calloc(1, bytes);  // NOLINT(*-no-malloc, *-owning-memory)
  if (memory == nullptr) std::abort();
  return static_cast<Exchange*>(memory);
}

}  // namespace

#if !EVODOKU_SCRIPTS

struct Machine::Module {};

Machine::Machine() : exchange_(zeroed(sizeof(Exchange))) {}

void Machine::run(const std::function<void()>& /*answer*/) {
  std::strcpy(exchange_->error,
              "This program was built without EVODOKU_SCRIPTS, so it runs no Python.");
}

#elif defined(__EMSCRIPTEN__)

// web/js/python.js does the rest.
namespace {

const std::function<void()>* answering = nullptr;

Exchange& exchange_at(std::uintptr_t address) {
  return *reinterpret_cast<Exchange*>(address);  // NOLINT(performance-no-int-to-ptr)
}

void check_counts(Exchange& exchange) {
  exchange.count = std::clamp<int>(exchange.count, 0, kPythonNumbers);
  exchange.state_count =
      std::clamp(exchange.state_count, 0, std::min<int>(exchange.count, kPythonStateNumbers));
}

emscripten::val view_of(const void* data, std::size_t size) {
  return emscripten::val(
      emscripten::typed_memory_view(size, static_cast<const unsigned char*>(data)));
}

emscripten::val python_exchange_view(std::uintptr_t address) {
  return view_of(&exchange_at(address), sizeof(Exchange));
}

void answer_python(std::uintptr_t address) {
  check_counts(exchange_at(address));
  if (*answering) (*answering)();
}

}  // namespace

EMSCRIPTEN_BINDINGS(python) {
  emscripten::function("pythonExchange", python_exchange_view);
  emscripten::function("answerPython", answer_python);
}

struct Machine::Module {
  emscripten::val run;
};

Machine::Machine() : exchange_(zeroed(sizeof(Exchange))) {
  using emscripten::val;
  static const val kMake = val::module_property("startPython")(
      view_of(embedded::python().data(), embedded::python().size()), offsetof(Exchange, numbers));
  module_ = std::make_unique<Module>(kMake(val::module_property("pythonExchange"),
                                           val::module_property("answerPython"),
                                           reinterpret_cast<std::uintptr_t>(exchange_)));
}

void Machine::run(const std::function<void()>& answer) {
  const std::function<void()>* const outer = std::exchange(answering, &answer);
  // A trap leaves its memory in any state.
  broken_ = broken_ || !module_->run().as<bool>();
  answering = outer;
  check_counts(*exchange_);
  if (broken_)
    std::strcpy(exchange_->error, "The browser could not run Python, or the script broke it.");
}

#else

struct Machine::Module {};

Machine::Machine() : exchange_(zeroed(kPythonMemory)) {}

void Machine::run(const std::function<void()>& answer) {
  const std::function<void()>* own = &answer;
  python_exchange(
      exchange_, [](void* engine) { (**static_cast<const std::function<void()>**>(engine))(); },
      static_cast<void*>(&own));
}

#endif

Machine::~Machine() { std::free(exchange_); }  // NOLINT(*-no-malloc, *-owning-memory)

}  // namespace evodoku
