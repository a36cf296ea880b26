#include "vision/styles.hpp"

#include <algorithm>
#include <cmath>

namespace evodoku::vision {
namespace {

bool have_one_shade(const Swatch& one, const Swatch& other) {
  return distance(one.paper, other.paper) < 5;
}

std::ptrdiff_t count_like(std::span<const Swatch> swatches, const Swatch& model, bool inked) {
  return std::ranges::count_if(swatches, [&](const Swatch& each) {
    return each.inked == inked && have_one_shade(each, model);
  });
}

/// Digits often have the givens' shade, and no blank has. In a finished grid it is the darker.
const Swatch* givens_shade(std::span<const Swatch> swatches, const Swatch& open, bool finished) {
  const Swatch* best = nullptr;
  // More than a highlighted row and column have.
  std::ptrdiff_t most = 2 * std::lround(std::sqrt(swatches.size())) - (finished ? 0 : 2);
  for (const Swatch& each : swatches) {
    if (count_like(swatches, each, false) > 0 || distance(each.paper, open.paper) < 10 ||
        (finished && grey_of(each.paper) > grey_of(open.paper)) ||
        count_like(swatches, each, true) <= most)
      continue;
    best = &each;
    most = count_like(swatches, each, true);
  }
  return best;
}

}  // namespace

std::vector<float> odds_by_shade(std::span<const Swatch> swatches) {
  const bool finished = std::ranges::all_of(swatches, &Swatch::inked);
  const Swatch& open = *std::ranges::max_element(
      swatches, {}, [&](const Swatch& each) { return count_like(swatches, each, finished); });
  const Swatch* const shaded = givens_shade(swatches, open, finished);
  if (shaded == nullptr) return {};
  std::vector<float> odds;
  odds.reserve(swatches.size());
  for (const Swatch& each : swatches) {
    // Any other shade is a highlight. It is likelier over a player's cell if a blank has it too.
    const bool seems_open = finished ? grey_of(each.paper) > grey_of(shaded->paper)
                                     : count_like(swatches, each, false) > 0;
    if (have_one_shade(each, *shaded)) {
      odds.push_back(-5);
    } else {
      odds.push_back(!finished && have_one_shade(each, open) ? 6 : seems_open ? 1.5F : -1);
    }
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
