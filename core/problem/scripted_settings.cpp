#include "problem/scripted_settings.hpp"

#include <algorithm>

namespace evodoku {

bool is_scripted(const Settings& settings, Part part) {
  switch (part) {
    case Part::create: return settings.creation == "script";
    case Part::fitness: return settings.fitness == "script";
    case Part::select: return settings.selection == Selection::script;
    case Part::crossover: return settings.crossover == "script";
    case Part::mutate: break;
  }
  return settings.mutation == "script";
}

bool is_scripted(const Settings& settings) {
  return std::ranges::any_of(kParts, [&](Part part) { return is_scripted(settings, part); });
}

bool can_run(const Script& script, const Settings& settings) {
  return std::ranges::all_of(
      kParts, [&](Part part) { return script.defines(part) || !is_scripted(settings, part); });
}

void use_script(Settings& settings, const Script& script, const Settings& own) {
  const auto hand_over = [&](Part part, auto member, auto scripted) {
    if (script.defines(part)) {
      settings.*member = scripted;
    } else if (settings.*member == scripted) {
      settings.*member = own.*member;
    }
  };
  hand_over(Part::create, &Settings::creation, "script");
  hand_over(Part::fitness, &Settings::fitness, "script");
  hand_over(Part::select, &Settings::selection, Selection::script);
  hand_over(Part::crossover, &Settings::crossover, "script");
  hand_over(Part::mutate, &Settings::mutation, "script");
}

}  // namespace evodoku
