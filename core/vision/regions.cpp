#include "vision/regions.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace evodoku::vision {
namespace {

using Measure = float SeenBorder::*;

bool ends_box(Border border, BoxShape shape) {
  const int size = shape.size();
  return border.after == border.before + 1 ? border.after % size % shape.columns == 0
                                           : border.after / size % shape.rows == 0;
}

/// The middle values of the borders that are not walls, and of those that are.
template <typename IsWall>
std::array<float, 2> medians(const Borders& borders, Measure measure, IsWall is_wall) {
  std::array<std::vector<float>, 2> values;
  for (const SeenBorder& each : borders) values[is_wall(each) ? 1 : 0].push_back(each.*measure);
  if (values[0].empty() || values[1].empty()) return {};
  return {quantile(values[0], 0.5F), quantile(values[1], 0.5F)};
}

/// Joins cells across the faintest borders first, up to a limit, while no region grows too large.
Partition grown(Borders borders, Measure measure, int size, float limit) {
  std::ranges::sort(borders, {}, measure);
  Partition regions(size * size);
  for (const SeenBorder& each : borders) {
    if (each.*measure < limit && regions.parts(each) &&
        regions.size_at(each.before) + regions.size_at(each.after) <= size)
      regions.join(each);
  }
  return regions;
}

std::optional<Jigsaw> jigsaw_by(const Borders& borders, Measure measure, int size,
                                float least_gap) {
  Partition regions = grown(borders, measure, size, 1e9F);
  const auto [open, wall] =
      medians(borders, measure, [&](Border each) { return regions.parts(each); });
  if (wall - open < least_gap) return std::nullopt;
  const float between =
      measure == &SeenBorder::contrast ? (3 * open + wall) / 4 : (open + wall) / 2;
  Jigsaw jigsaw;
  jigsaw.even = std::ranges::all_of(regions.labels(),
                                    [&](int cell) { return regions.size_at(cell) == size; });
  if (!jigsaw.even) regions = grown(borders, measure, size, between);
  int misfits = 0;
  for (const SeenBorder& each : borders) {
    if (regions.parts(each) == (each.*measure > between)) continue;
    ++misfits;
    // A region's other borders settle one that is merely unclear.
    if (!jigsaw.even || std::abs(each.*measure - between) > 0.3F * (wall - open))
      jigsaw.misgivings.insert({Misgiving::About::region, each.after});
  }
  int astray = 0;
  for (int cell = 0; cell < size * size; ++cell) {
    if (regions.size_at(cell) == size) continue;
    ++astray;
    if (regions[cell] == cell) jigsaw.misgivings.insert({Misgiving::About::region, cell});
  }
  const auto is_boxes = [&](BoxShape shape) {
    return shape.size() == size && std::ranges::count_if(borders, [&](Border each) {
                                     return regions.parts(each) != ends_box(each, shape);
                                   }) <= (jigsaw.even && misfits == 0 ? 0 : 2 * size);
  };
  if (misfits > size || 2 * astray > size * size ||
      std::ranges::any_of(supported_shapes(), is_boxes))
    return std::nullopt;
  jigsaw.rules = jigsaw_of(regions.labels());
  return jigsaw;
}

}  // namespace

std::optional<Jigsaw> find_jigsaw(const Borders& borders, int size) {
  // A heavy line is lost beside an app's chosen cell, so a line that is not seen proves nothing.
  Borders lines = borders;
  std::vector<float> weights;
  for (const SeenBorder& each : borders) weights.push_back(each.weight);
  const float thin = quantile(weights, 0.35F);
  for (SeenBorder& each : lines)
    each.weight = each.weight < thin - 0.5F && each.contrast > 3 ? thin + 0.15F : each.weight;
  std::optional<Jigsaw> ruled = jigsaw_by(lines, &SeenBorder::weight, size, 0.25F);
  // Where heavy lines show boxes, colours are no regions.
  const auto is_drawn = [&](BoxShape shape) {
    const auto is_faint = [&](const SeenBorder& each) {
      return ends_box(each, shape) && each.weight < thin + 0.15F;
    };
    return shape.size() == size && 3 * std::ranges::count_if(borders, is_faint) < size;
  };
  if (size == 4 || std::ranges::any_of(supported_shapes(), is_drawn)) return ruled;
  for (const auto& [measure, gap] :
       {std::pair(&SeenBorder::glow, 0.4F), std::pair(&SeenBorder::contrast, 1.5F)}) {
    const std::optional<Jigsaw> other = jigsaw_by(borders, measure, size, gap);
    if (other && other->even && !(ruled && ruled->even)) ruled = other;
  }
  return ruled;
}

bool has_stray_walls(const Borders& borders, BoxShape shape) {
  return std::ranges::any_of(std::array{&SeenBorder::weight, &SeenBorder::glow},
                             [&](Measure measure) {
                               std::vector<float> inner;
                               for (const SeenBorder& each : borders) {
                                 if (!ends_box(each, shape)) inner.push_back(each.*measure);
                               }
                               return quantile(inner, 0.85F) > quantile(inner, 0.3F) + 0.8F;
                             });
}

std::vector<BoxShape> box_shapes(const Borders& borders, int size) {
  const BoxShape wide = *default_shape(size);
  const BoxShape tall = {wide.columns, wide.rows};
  if (wide == tall) return {wide};
  Borders telling = borders;
  std::erase_if(telling, [&](Border each) { return ends_box(each, wide) == ends_box(each, tall); });
  const auto [if_tall, if_wide] =
      medians(telling, &SeenBorder::weight, [&](Border each) { return ends_box(each, wide); });
  if (std::abs(if_wide - if_tall) < 0.2F) return {wide, tall};
  return {if_wide > if_tall ? wide : tall};
}

}  // namespace evodoku::vision
