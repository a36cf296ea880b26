#include "vision/styles.hpp"

#include <algorithm>

namespace evodoku::vision {

std::vector<float> odds_by_shade(std::span<const Swatch> swatches) {
  const auto alike = [](const Swatch& one, const Swatch& other) {
    return distance(one.paper, other.paper) < 5;
  };
  const auto count = [&](const Swatch& model, bool inked) {
    return std::ranges::count_if(
        swatches, [&](const Swatch& each) { return each.inked == inked && alike(each, model); });
  };
  const bool finished = std::ranges::all_of(swatches, &Swatch::inked);
  // Digits often have the givens' shade, and no blank has. In a finished grid it is the darker.
  const Swatch& open = *std::ranges::max_element(
      swatches, {}, [&](const Swatch& each) { return count(each, finished); });
  const Swatch* shaded = nullptr;
  for (const Swatch& each : swatches) {
    const bool may_be = count(each, false) == 0 && distance(each.paper, open.paper) > 10 &&
                        (!finished || grey_of(each.paper) < grey_of(open.paper));
    if (may_be && (shaded == nullptr || count(each, true) > count(*shaded, true))) shaded = &each;
  }
  // A highlighted row and column have 17 cells of 81, and shaded boxes 36.
  if (shaded == nullptr || 5 * count(*shaded, true) <= std::ssize(swatches) + (finished ? 24 : -12))
    return {};
  std::vector<float> odds;
  for (const Swatch& each : swatches) {
    const bool is_open = alike(each, open) || count(each, false) > 0;
    // Any other shade is a highlight, which shows more or less of the shade under it.
    const float lean = grey_of(each.paper) - grey_of(shaded->paper);
    const bool beyond = lean * (grey_of(open.paper) - grey_of(shaded->paper)) < 0;
    odds.push_back(alike(each, *shaded) ? -5
                   : finished           ? (is_open || !beyond ? 1.5F : -0.5F)
                   : alike(each, open)  ? 6
                   : is_open            ? 1.5F
                                        : -1);
  }
  return odds;
}

std::vector<int> lower_group(std::vector<Measured> measured, float least_apart, int fewest) {
  std::ranges::sort(measured, {}, &Measured::value);
  const auto spread = [](std::span<const Measured> group) {
    return group[group.size() * 5 / 6].value - group[group.size() / 6].value;
  };
  std::size_t best = 0;
  float widest = 0;
  for (std::size_t count = 1; count + fewest <= measured.size(); ++count) {
    const std::span lower = std::span(measured).first(count);
    const std::span higher = std::span(measured).subspan(count);
    const float gap = higher[0].value - lower.back().value;
    const float apart = higher[higher.size() / 2].value - lower[count / 2].value;
    // A few must stand further out than many.
    const float needed = count < 4 ? 0.7F * apart : 0.2F * apart;
    if (apart < least_apart || apart < 2 * std::max(spread(lower), spread(higher)) ||
        gap < needed || gap <= widest)
      continue;
    widest = gap;
    best = count;
  }
  std::vector<int> cells;
  for (const Measured& each : std::span(measured).first(best)) cells.push_back(each.cell);
  return cells;
}

}  // namespace evodoku::vision
