#include "app/seed_race.hpp"

#include <string>
#include <vector>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "run/ending.hpp"
#include "settings/link.hpp"

namespace evodoku {
namespace {

emscripten::val racers() { return emscripten::val::module_property("race"); }

RunSpec racing_spec(RunSpec spec, int place) {
  spec.seed = (spec.seed + place) & kLargestSeed;
  return spec;
}

/// The other end: what js/race.js runs in a worker. Empty unless it solved the puzzle.
std::string run_racer(const std::string& link, int place) {
  std::vector<std::string> warnings;
  return ending_of(racing_spec(parse_link(link, warnings)->spec, place));
}

}  // namespace

std::optional<EndedRun> SeedRace::follow(const Session& session) {
  const RunSpec& spec = session.run().spec();
  const bool wanted = session.is_solving() && spec.problem->kind().huge && spec.edits.empty();
  if (raced_ && (!wanted || spec != raced_)) {
    racers().call<void>("cancel");
    raced_.reset();
  }
  if (!wanted) return std::nullopt;
  if (!raced_) racers().call<void>("start", write_link(Link(raced_.emplace(spec))));
  const auto winner = racers().call<emscripten::val>("takeWinner");
  if (winner.isNull()) return std::nullopt;
  return read_ending(racing_spec(spec, winner["place"].as<int>()),
                     winner["ending"].as<std::string>());
}

EMSCRIPTEN_BINDINGS(seed_race) { emscripten::function("runRacer", run_racer); }

}  // namespace evodoku
