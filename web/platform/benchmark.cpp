#include <string>
#include <vector>

#include <emscripten/bind.h>

#include "platform/host.hpp"
#include "platform/to_js.hpp"
#include "session/solve.hpp"
#include "settings/link.hpp"

namespace evodoku {
namespace {

/// Solves a link in one go, as the command line does, so that tools/bench can compare the two.
emscripten::val solve_now(const std::string& text, double time_limit) {
  std::vector<std::string> warnings;
  const Result<Link> link = parse_link(text, warnings);
  if (!link) return emscripten::val::null();
  const double start = host::now();
  Report report = solve_spec(link->spec, link->until, [&](const Run& /*run*/) {
    return host::now() - start < time_limit * 1000;
  });
  report.seconds = (host::now() - start) / 1000;
  report.warnings = warnings;
  return to_js(fields_of(report));
}

}  // namespace

EMSCRIPTEN_BINDINGS(benchmark) { emscripten::function("solveNow", solve_now); }

}  // namespace evodoku
