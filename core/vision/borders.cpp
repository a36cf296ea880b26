#include "vision/borders.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "vision/patches.hpp"

namespace evodoku::vision {
namespace {

/// How much of the light the line takes, and how much it adds, summed across it.
std::array<float, 2> ink_of(const Pyramid::Level& level, const Mesh& mesh, Border border) {
  constexpr int kShoulder = 6;
  const Point step = mesh.centre_of(border.after) - mesh.centre_of(border.before);
  // Turned so that each row of the patch runs along the line.
  const Patch patch = grey_patch(level, mesh, mesh.centre_of(border.before) + step * 0.5F,
                                 Point{step.y, step.x} * 0.33F, step * 0.2F);
  std::vector<float> profile;
  for (const float* row = patch.data(); row < patch.data() + patch.size(); row += kPatchSide)
    profile.push_back(quantile({row, row + kPatchSide}, 0.5F));
  const float before = quantile({profile.begin(), profile.begin() + kShoulder}, 0.5F);
  const float after = quantile({profile.end() - kShoulder, profile.end()}, 0.5F);
  const auto [darker, lighter] = std::minmax(before, after);
  std::array<float, 2> ink = {};
  for (const float grey : std::span(profile).subspan(kShoulder, kPatchSide - 2 * kShoulder)) {
    ink[0] += std::max(darker - grey, 0.0F) / (darker + 20);
    ink[1] += std::max(grey - lighter, 0.0F) / (275 - lighter / 2);
  }
  return ink;
}

/// For each cell, the nearest of the colours that many cells have.
std::vector<Rgb> usual_colours(std::vector<Rgb> papers) {
  std::vector<Rgb> usual;
  for (const Rgb& paper : papers) {
    const auto is_near = [&](const Rgb& other) { return distance(paper, other) < 6; };
    if (std::ranges::none_of(usual, is_near) &&
        12 * std::ranges::count_if(papers, is_near) > std::ssize(papers))
      usual.push_back(paper);
  }
  for (Rgb& paper : papers) {
    if (!usual.empty())
      paper = std::ranges::min(usual, {}, [&](const Rgb& each) { return distance(paper, each); });
  }
  return papers;
}

}  // namespace

std::vector<Rgb> papers_of(const Image& rgba, const Mesh& mesh) {
  constexpr int kAcross = 9;
  std::vector<Rgb> papers;
  for (int cell = 0; cell < mesh.cell_count(); ++cell) {
    std::array<std::vector<float>, 3> channels;
    for (int i = 0; i < kAcross * kAcross; ++i) {
      const Point away = (place_of(i % kAcross, i / kAcross) - place_of(4, 4)) * 0.085F;
      // The middle is the digit's.
      if (std::abs(away.x) < 0.2F && std::abs(away.y) < 0.3F) continue;
      const Rgb colour = rgba.colour_at(mesh.at(mesh.centre_of(cell) + away));
      for (int channel = 0; channel < 3; ++channel) channels[channel].push_back(colour[channel]);
    }
    papers.push_back(
        {quantile(channels[0], 0.5F), quantile(channels[1], 0.5F), quantile(channels[2], 0.5F)});
  }
  return papers;
}

Borders see_borders(const Image& rgba, const Pyramid& picture, const Mesh& mesh,
                    const LineCutter& cutter, const Network& network) {
  const int size = mesh.columns();
  const std::vector<Rgb> papers = papers_of(rgba, mesh);
  const Pyramid::Level& level = picture.level_for(mesh.pitch(), 150);
  const std::vector<Rgb> usual = usual_colours(papers);
  Borders borders;
  std::vector<float> changes;
  for (int cell = 0; cell < size * size; ++cell) {
    for (const int next : {cell + 1, cell + size}) {
      if (next >= size * size || (next == cell + 1 && next % size == 0)) continue;
      const Border border = {cell, next};
      const std::vector<float> odds = network.scores(cutter.border(mesh, border));
      const auto [dark, light] = ink_of(level, mesh, border);
      SeenBorder seen = {border,
                         odds[0],
                         odds[1],
                         odds[2],
                         std::log(dark + light + 0.15F),
                         std::log(light + 0.5F)};
      for (int i = 0; i < 3; ++i) seen.change[i] = papers[next][i] - papers[cell][i];
      changes.push_back(seen.contrast = distance(seen.change, {}));
      seen.akin = usual[cell] == usual[next];
      borders.push_back(seen);
    }
  }
  const float noise = std::clamp(5 * quantile(changes, 0.2F), 6.0F, 22.0F);
  for (SeenBorder& each : borders) each.contrast /= noise;

  return borders;
}

Borders turned(Borders borders, int size, int way) {
  for (SeenBorder& each : borders) {
    each.before = turned_cell(each.before, size, way);
    each.after = turned_cell(each.after, size, way);
    if (each.before < each.after) continue;
    std::swap(each.before, each.after);
    for (float& channel : each.change) channel = -channel;
  }
  return borders;
}

Partition::Partition(int cells) : labels_(cells) { std::iota(labels_.begin(), labels_.end(), 0); }

int Partition::size_at(int cell) const {
  return static_cast<int>(std::ranges::count(labels_, labels_[cell]));
}

void Partition::join(Border border) {
  const auto [kept, lost] = std::minmax({labels_[border.before], labels_[border.after]});
  std::ranges::replace(labels_, lost, kept);
}

}  // namespace evodoku::vision
