#include "vision/swatches.hpp"

#include <algorithm>

namespace evodoku::vision {
namespace {

Rgb mean_of(std::span<const Rgb> colours) {
  Rgb mean = {};
  for (const Rgb& colour : colours) {
    for (int i = 0; i < 3; ++i) mean[i] += colour[i] / static_cast<float>(colours.size());
  }
  return mean;
}

Swatch swatch_of(const Image& rgba, const Mesh& mesh, int cell, Clutter clutter) {
  constexpr int kAcross = 36;
  const Point centre = mesh.centre_of(cell);
  std::vector<Rgb> colours;
  for (int i = 0; i < kAcross * kAcross; ++i) {
    const auto [x, y] = mesh.at(
        centre +
        (place_of(i % kAcross, i / kAcross) * (1.0F / kAcross) - Point{0.5F, 0.5F}) * 0.62F);
    // A whole pixel, as a thin stroke would fade between two.
    colours.push_back(rgba.colour_at({std::floor(x) + 0.5F, std::floor(y) + 0.5F}));
  }
  // A bold 8 may cover most of the middle, but not of its rim.
  std::vector<Rgb> rim;
  for (int i = 0; i < kAcross; ++i) {
    for (const int edge : {0, kAcross - 1})
      rim.insert(rim.end(), {colours[i * kAcross + edge], colours[edge * kAcross + i]});
  }
  const bool falling = clutter.diagonals && cell % (mesh.columns() + 1) == 0;
  const bool rising =
      clutter.diagonals && cell % mesh.columns() + cell / mesh.columns() + 1 == mesh.columns();
  for (int i = kAcross * kAcross - 1; i >= 0; --i) {
    const int x = i % kAcross;
    const int y = i / kAcross;
    if ((clutter.sums && y < 10) || (falling && std::abs(x - y) < 3) ||
        (rising && std::abs(x + y + 1 - kAcross) < 3))
      colours.erase(colours.begin() + i);
  }
  std::ranges::sort(rim, {}, grey_of);
  std::ranges::sort(colours, {}, grey_of);
  const float middle = grey_of(rim[rim.size() / 2]);
  if (grey_of(colours.back()) - middle > middle - grey_of(colours.front())) {
    std::ranges::reverse(colours);
    std::ranges::reverse(rim);
  }
  const std::span paper = std::span(rim).subspan(rim.size() / 2, rim.size() / 5);
  Swatch swatch = {.paper = mean_of(paper),
                   .ink = mean_of(std::span(colours).first(16)),
                   .grain = std::abs(grey_of(paper.front()) - grey_of(paper.back()))};
  const Rgb whole = mean_of(colours);
  const float cover = (grey_of(whole) - grey_of(swatch.paper)) /
                      (grey_of(swatch.ink) - grey_of(swatch.paper) + 1e-3F);
  for (int i = 0; i < 3; ++i)
    swatch.gathered[i] = swatch.paper[i] + (whole[i] - swatch.paper[i]) / std::max(cover, 0.02F);
  return swatch;
}

}  // namespace

std::vector<Swatch> swatches_of(const Image& rgba, const Mesh& mesh, Clutter clutter) {
  std::vector<Swatch> swatches;
  swatches.reserve(mesh.cell_count());
  for (int cell = 0; cell < mesh.cell_count(); ++cell)
    swatches.push_back(swatch_of(rgba, mesh, cell, clutter));
  return swatches;
}

bool is_screenshot(std::span<const Swatch> swatches) {
  std::vector<float> grains;
  std::ptrdiff_t most_alike = 0;
  for (const Swatch& swatch : swatches) {
    grains.push_back(swatch.grain);
    most_alike = std::max(most_alike, std::ranges::count_if(swatches, [&](const Swatch& other) {
                            return std::abs(grey_of(other.paper) - grey_of(swatch.paper)) < 0.7F;
                          }));
  }
  return 100 * most_alike > (quantile(grains, 0.5F) < 0.1F ? 15 : 35) * std::ssize(swatches);
}

Rgb tint_of(Rgb colour) {
  const float grey = grey_of(colour);
  for (float& each : colour) each -= grey;
  return colour;
}

}  // namespace evodoku::vision
