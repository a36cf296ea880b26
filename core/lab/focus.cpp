#include "lab/focus.hpp"

#include "base/text.hpp"
#include "settings/link.hpp"

namespace evodoku::lab {
namespace {

/// Links count from 1.
std::optional<std::vector<int>> parse_places(std::string_view text, std::uint64_t count) {
  std::vector<int> places;
  if (text == "none") return places;
  for (const std::string_view each : split(text, ',')) {
    const std::uint64_t number = parse_count(each).value_or(0);
    if (number == 0 || number > count) return std::nullopt;
    places.push_back(static_cast<int>(number - 1));
  }
  return places;
}

std::string places_text(const std::vector<int>& places) {
  std::string text;
  for (const int place : places)
    text.append(text.empty() ? "" : ",").append(std::to_string(place + 1));
  return text.empty() ? "none" : text;
}

}  // namespace

std::vector<Parameter> take_focus_keys(std::vector<Parameter>& parameters) {
  std::vector<Parameter> keys;
  for (const char* const key : {"only", "compare", "lines"}) {
    if (std::optional<std::string> value = take(parameters, key)) keys.push_back({key, *value});
  }
  return keys;
}

Focus parse_focus(const std::vector<Parameter>& keys, const Plan& plan,
                  std::vector<std::string>& warnings) {
  Focus focus;
  for (const auto& [key, value] : keys) {
    const std::uint64_t count = key == "only" ? plan.instances.size() : configuration_count(plan);
    const std::optional<std::vector<int>> places = parse_places(value, count);
    if (places && key == "lines") {
      focus.lines = places;
    } else if (places && key == "only" && places->size() == 1) {
      focus.instance = places->front();
    } else if (places && key == "compare" && places->size() == 2) {
      focus.pair = {places->front(), places->back()};
    } else {
      const char* const wanted = key == "only"      ? " must be a puzzle's number"
                                 : key == "compare" ? " must be two configurations' numbers"
                                                    : " must be configurations' numbers";
      note_ignored(
          {key + wanted + ", from 1 to " + with_commas(count) + ", not " + quote(value) + "."},
          warnings);
    }
  }
  return focus;
}

std::string link_suffix(const Focus& focus) {
  return (focus.instance ? "&only=" + places_text({*focus.instance}) : "") +
         (focus.pair ? "&compare=" + places_text({focus.pair->first, focus.pair->second}) : "") +
         (focus.lines ? "&lines=" + places_text(*focus.lines) : "");
}

}  // namespace evodoku::lab
