#include "vision/patches.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace evodoku::vision {
namespace {

struct Greys {
  float paper = 0;
  /// How far the darkest and the lightest are from it.
  float dark = 0;
  float light = 0;
};

std::vector<float> inside(const Patch& patch, int margin) {
  std::vector<float> values;
  for (int y = margin; y < kPatchSide - margin; ++y) {
    for (int x = margin; x < kPatchSide - margin; ++x) values.push_back(patch[y * kPatchSide + x]);
  }
  return values;
}

Greys greys_of(const Patch& grey, int paper_margin, int ink_margin) {
  const float paper = quantile(inside(grey, paper_margin), 0.5F);
  const std::vector<float> middle = inside(grey, ink_margin);
  return {paper, paper - quantile(middle, 0.028F), quantile(middle, 0.972F) - paper};
}

float quantile_of(const std::vector<Greys>& all, float Greys::* part, float share) {
  std::vector<float> values;
  values.reserve(all.size());
  for (const Greys& each : all) values.push_back(each.*part);
  return quantile(values, share);
}

Tone tone_of(const std::vector<Greys>& all, float share) {
  const float dark = quantile_of(all, &Greys::dark, share);
  const float light = quantile_of(all, &Greys::light, share);
  return {light > dark, std::max({dark, light, 8.0F})};
}

Patch in_ink(Patch patch, float paper, Tone tone) {
  const float gain = (tone.glows ? 1.0F : -1.0F) / tone.contrast;
  for (float& value : patch) value = std::clamp((value - paper) * gain, -1.0F, 1.5F);
  return patch;
}

Patch grey_corner(const Pyramid::Level& level, const Mesh& mesh, Point centre, float zoom) {
  return grey_patch(level, mesh, centre - Point{0.5F, 0.5F} + Point{0.27F, 0.21F} * zoom,
                    {0.33F * zoom, 0}, {0, 0.27F * zoom});
}

}  // namespace

Patch grey_patch(const Pyramid::Level& level, const Mesh& mesh, Point middle, Point across,
                 Point down) {
  constexpr int kSamples = 2 * kPatchSide;
  const Corners corners = {mesh.at(middle - across - down), mesh.at(middle + across - down),
                           mesh.at(middle + across + down), mesh.at(middle - across + down)};
  Patch patch = {};
  for (int y = 0; y < kSamples; ++y) {
    const float share = (static_cast<float>(y) + 0.5F) / kSamples;
    const Point left = corners[0] + (corners[3] - corners[0]) * share;
    const Point step = (corners[1] + (corners[2] - corners[1]) * share - left) * (1.0F / kSamples);
    for (int x = 0; x < kSamples; ++x)
      patch[y / 2 * kPatchSide + x / 2] +=
          level.at(left + step * (static_cast<float>(x) + 0.5F)) / 4;
  }
  return patch;
}

DigitCutter::DigitCutter(const Pyramid& picture, const Mesh& mesh, float zoom,
                         std::optional<Tone> sums)
    : level_(picture.level_for(mesh.pitch() * zoom, 90)), zoom_(zoom) {
  std::vector<Greys> all;
  all.reserve(mesh.cell_count());
  for (int cell = 0; cell < mesh.cell_count(); ++cell)
    all.push_back(greys_of(grey(mesh, mesh.centre_of(cell), 1), 4, 6));
  // A fifth of the cells at least have digits.
  usual_ = tone_of(all, 0.89F);
  if (sums) usual_ = {sums->glows, std::max(usual_.contrast, sums->contrast)};
  usual_paper_ = quantile_of(all, &Greys::paper, 0.5F);
}

Patch DigitCutter::grey(const Mesh& mesh, Point place, float zoom) const {
  const float half = 0.55F * zoom * zoom_;
  return grey_patch(level_, mesh, place, {half, 0}, {0, half});
}

Patch DigitCutter::cut(const Mesh& mesh, Point place, float zoom) const {
  const Patch patch = grey(mesh, place, zoom);
  auto [paper, usual, opposite] = greys_of(patch, 4, 6);
  if (usual_.glows) std::swap(usual, opposite);
  // An app may show the chosen cell in reverse.
  const bool reversed = opposite > 2.5F * usual;
  // In a shadow all is fainter. Ink much fainter than that is from the other side, and stays faint.
  const float light =
      usual_.glows ? 1 : std::clamp(paper / std::max(usual_paper_, 1.0F), 0.4F, 1.0F);
  return in_ink(patch, paper,
                {reversed != usual_.glows,
                 std::max({reversed ? opposite : usual, 0.6F * usual_.contrast * light, 8.0F})});
}

LineCutter::LineCutter(const Pyramid& picture, const Mesh& mesh)
    : level_(picture.level_for(mesh.pitch(), 150)) {
  std::vector<Greys> all;
  all.reserve(mesh.cell_count());
  for (int cell = 0; cell < mesh.cell_count(); ++cell)
    all.push_back(greys_of(grey_corner(level_, mesh, mesh.centre_of(cell), 1), 0, 0));
  usual_ = tone_of(all, 0.75F);
}

Patch LineCutter::as_ink(Patch grey) const {
  return in_ink(grey, quantile(inside(grey, 0), 0.5F), usual_);
}

Patch LineCutter::corner(const Mesh& mesh, int cell, Point shift, float zoom) const {
  return as_ink(grey_corner(level_, mesh, mesh.centre_of(cell) + shift, zoom));
}

Patch LineCutter::border(const Mesh& mesh, Border border) const {
  const Point step = mesh.centre_of(border.after) - mesh.centre_of(border.before);
  return as_ink(grey_patch(level_, mesh, mesh.centre_of(border.before) + step * 0.5F, step * 0.32F,
                           Point{step.y, step.x} * 0.5F));
}

}  // namespace evodoku::vision
