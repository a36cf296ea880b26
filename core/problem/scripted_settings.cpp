#include "problem/scripted_settings.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace evodoku {

std::string_view key_of(Part part) {
  constexpr std::array<std::string_view, kParts.size()> kKeys = {
      "creation", "fitness", "selection", "crossover", "mutation", "loop"};
  return kKeys[static_cast<int>(part)];
}

bool is_scripted(const Settings& settings, Part part) {
  if (settings.has_own_loop()) return part == Part::evolve;
  switch (part) {
    case Part::create: return settings.creation == "script";
    case Part::fitness: return settings.fitness == "script";
    case Part::select: return settings.selection == Selection::script;
    case Part::crossover: return settings.crossover == "script";
    case Part::mutate: return settings.mutation == "script";
    case Part::evolve:
    case Part::draw: break;
  }
  return false;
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
  hand_over(Part::evolve, &Settings::loop, "script");
}

}  // namespace evodoku
