#include "script/interpreter.hpp"

#include <cstring>
#include <memory>

#if EVODOKU_SCRIPTS && defined(__EMSCRIPTEN__)
#include <emscripten/val.h>

#include "python_module.hpp"
#endif

namespace evodoku {

void run_python(Exchange& exchange, std::span<const std::byte> payload) {
  exchange.payload_bytes = static_cast<int>(payload.size());
#if !EVODOKU_SCRIPTS
  std::strcpy(exchange.error,
              "This program was built without EVODOKU_SCRIPTS, so it runs no Python.");
#elif defined(__EMSCRIPTEN__)
  // web/js/python.js does the rest.
  const auto view = [](const void* data, std::size_t size) {
    return emscripten::val(
        emscripten::typed_memory_view(size, static_cast<const unsigned char*>(data)));
  };
  static const emscripten::val kRun = emscripten::val::module_property("startPython")(
      view(embedded::python().data(), embedded::python().size()));
  if (!kRun(view(&exchange, sizeof exchange), view(payload.data(), payload.size())).as<bool>())
    std::strcpy(exchange.error, "The browser could not run Python, or the script broke it.");
#else
  thread_local const auto kMemory =
      std::make_unique_for_overwrite<char[]>(kPythonMemory);  // NOLINT(*-avoid-c-arrays)
  python_exchange(&exchange, payload.data(), kMemory.get());
#endif
}

}  // namespace evodoku
