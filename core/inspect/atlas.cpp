#include "inspect/atlas.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "genome/fitness.hpp"
#include "run/history.hpp"

namespace evodoku {
namespace {

using Pair = std::array<float, 2>;

/// Makes both axes of length 1, and the second square to the first.
void straighten(std::vector<Pair>& axes) {
  for (int axis = 0; axis < 2; ++axis) {
    float overlap = 0;
    float squares = 1e-12F;
    for (const Pair& each : axes) overlap += axis == 0 ? 0 : each[0] * each[1];
    for (Pair& each : axes) {
      each[axis] -= overlap * each[0];
      squares += each[axis] * each[axis];
    }
    for (Pair& each : axes) each[axis] /= std::sqrt(squares);
  }
}

/// The last few clashes take most of a run, so they get most of the range.
float brightness_of(int left, int most) {
  const auto now = static_cast<float>(left);
  const float dark = 1 + 1.15F * static_cast<float>(most);
  return std::max(0.0F,
                  1 - 0.75F * std::log(1 + now / 3) / std::log(1 + dark / 3) - 0.25F * now / dark);
}

void fill_square(std::span<MapTile> tiles, int capacity, Pair corner, float side) {
  const int width = ga::Torus(capacity).width();
  const auto hue = [](const MapTile& tile) {
    return std::atan2(tile.likeness[1], tile.likeness[0]);
  };
  std::vector<std::pair<float, MapTile>> by_hue;
  for (const MapTile& tile : tiles) by_hue.emplace_back(hue(tile), tile);
  std::ranges::sort(by_hue, {}, &std::pair<float, MapTile>::first);

  const int count = static_cast<int>(tiles.size());
  const float size = side / static_cast<float>(width);
  auto next = by_hue.begin();
  for (int x = 0; x < std::min(width, count); ++x) {
    const int height = (count - x + width - 1) / width;
    std::ranges::sort(next, next + height, {},
                      [](const auto& each) { return each.second.clashes; });
    for (int y = 0; y < height; ++y) {
      MapTile& tile = tiles[y * width + x] = next++->second;
      tile.x = corner[0] + size * static_cast<float>(x);
      tile.y = corner[1] + size * static_cast<float>(y);
      tile.size = size;
    }
  }
}

}  // namespace

std::uint32_t tile_colour(const MapTile& tile) {
  // In Oklab (Bjorn Ottosson, 2020).
  const float light = 0.28F + 0.63F * tile.brightness;
  const float length = std::hypot(tile.likeness[0], tile.likeness[1]) + 1e-6F;
  const float chroma = tile.kinship * std::tanh(length * 2.5F) *
                       std::min({0.23F * light, 0.112F, 0.6F * (1.03F - light)});
  // Shadows lean toward blue, which keeps dark yellows from looking like mud.
  const float shadow = 1 - tile.brightness;
  const float a = chroma * tile.likeness[0] / length - 0.012F * shadow;
  const float b = chroma * tile.likeness[1] / length - 0.055F * shadow;
  const auto cubed = [](float x) { return x * x * x; };
  const float l = cubed(light + 0.39634F * a + 0.21580F * b);
  const float m = cubed(light - 0.10556F * a - 0.06385F * b);
  const float s = cubed(light - 0.08948F * a - 1.29149F * b);
  const auto byte = [](float linear) {
    return static_cast<std::uint32_t>(255 * std::pow(std::clamp(linear, 0.0F, 1.0F), 1 / 2.2F));
  };
  return byte(4.07674F * l - 3.30771F * m + 0.23097F * s) << 16 |
         byte(-1.26844F * l + 2.60976F * m - 0.34132F * s) << 8 |
         byte(-0.00420F * l - 0.70342F * m + 1.70761F * s);
}

Pair Atlas::project(GenomeView genome) const {
  const int size = layout_->size();
  Pair sum{};
  for (const Gene gene : genes_) {
    const Pair& weights = axes_[gene * size + genome[gene] - 1];
    sum[0] += weights[0];
    sum[1] += weights[1];
  }
  return sum;
}

/// A damped step of power iteration.
void Atlas::turn_axes(const Population& population) {
  constexpr int kMostCounted = 370;
  const int count = std::min(kMostCounted, population.size());
  const auto genome = [&](int i) { return population.genome(i * population.size() / count); };
  std::vector<Pair> points(count);
  Pair mean{};
  for (int i = 0; i < count; ++i) {
    points[i] = project(genome(i));
    for (int axis = 0; axis < 2; ++axis) mean[axis] += points[i][axis] / static_cast<float>(count);
  }
  for (int i = 0; i < count; ++i) {
    const GenomeView digits = genome(i);
    const float pull = 1 / static_cast<float>(count);
    const Pair step = {pull * (points[i][0] - mean[0]), pull * (points[i][1] - mean[1])};
    for (const Gene gene : genes_) {
      Pair& weights = axes_[gene * layout_->size() + digits[gene] - 1];
      weights[0] += step[0];
      weights[1] += step[1];
    }
  }
  straighten(axes_);
}

void Atlas::draw_axes() {
  constexpr std::size_t kMostGenes = 64;
  const std::span<const Gene> free = layout_->free_genes();
  genes_.resize(std::min(free.size(), kMostGenes));
  strangers_ = 1e-3F;
  for (std::size_t i = 0; i < genes_.size(); ++i) {
    genes_[i] = free[i * free.size() / genes_.size()];
    strangers_ += (1 - 1 / static_cast<float>(layout_->candidates(genes_[i]).count())) /
                  static_cast<float>(genes_.size());
  }

  const int size = layout_->size();
  axes_.assign(layout_->gene_count() * size, {});
  hue_steps_.assign(axes_.size(), 0);
  Rng rng(1);
  const auto draw = [&] { return static_cast<float>(rng.below(201) - 100) / 100; };
  const float step = 1.2F / std::sqrt(static_cast<float>(genes_.size() + 1));
  for (const Gene gene : genes_) {
    for (int digit = 1; digit <= size; ++digit) {
      if (!layout_->allows(gene, static_cast<Digit>(digit))) continue;
      axes_[gene * size + digit - 1] = {draw(), draw()};
      hue_steps_[gene * size + digit - 1] = step * draw();
    }
  }
  straighten(axes_);
}

/// An angle that each digit turns a little, whatever the other grids are like.
float Atlas::fixed_hue(GenomeView genome) const {
  float angle = 3.4F;
  for (const Gene gene : genes_) angle += hue_steps_[gene * layout_->size() + genome[gene] - 1];
  return angle;
}

float Atlas::kinship_of(const Population& population, int place, const ga::Torus& torus) const {
  const GenomeView genome = population.genome(population.rank_at(place));
  ga::Torus::Neighbours room{};
  float closeness = 0;
  for (const int other : torus.neighbours(place, 4, room)) {
    if (population.rank_at(other) == ga::kNobody) continue;
    const GenomeView neighbour = population.genome(population.rank_at(other));
    int differing = 0;
    for (const Gene gene : genes_) differing += genome[gene] == neighbour[gene] ? 0 : 1;
    closeness += std::max(0.0F, 1 - static_cast<float>(differing) /
                                        (strangers_ * static_cast<float>(genes_.size()) + 1e-3F)) /
                 4;
  }
  return std::clamp(2 * closeness - 0.2F, 0.2F, 1.0F);
}

void Atlas::follow(const Run& run, ga::Fitness worst_start) {
  const Population& population = run.population();
  tiles_.clear();
  if (population.size() == 0) return;

  if (std::exchange(layout_, run.shared_layout()) != run.shared_layout()) {
    generation_ = 0;
    draw_axes();
  }
  constexpr std::uint64_t kMostTurns = 8;
  const std::uint64_t generation = run.counters().generations;
  for (auto turns = std::min(kMostTurns, generation - std::exchange(generation_, generation));
       turns > 0; --turns)
    turn_axes(population);

  const ga::Torus torus(population.capacity());
  // The axes magnify whatever differences are left, and would paint one family as a rainbow. So as
  // variety runs out, they give way to a hue that is fixed.
  const float variety = diversity_of(run) / strangers_;
  const float by_axes = std::clamp(2.2F * variety - 0.45F, 0.0F, 1.0F);
  const auto likeness = [&](GenomeView genome) -> Pair {
    const Pair point = project(genome);
    if (by_axes == 1) return point;
    const float hue = fixed_hue(genome);
    return {std::lerp(2 * std::cos(hue), point[0], by_axes),
            std::lerp(2 * std::sin(hue), point[1], by_axes)};
  };
  const Geometry& geometry = layout_->geometry();
  const bool plain = run.fitness_is_score();
  const int most = clashes(geometry, plain ? static_cast<int>(worst_start) : max_score(geometry));
  const ga::Fitness range = population.fitness(0) - worst_start;
  for (int place = 0; place < population.capacity(); ++place) {
    const int rank = population.rank_at(place);
    if (rank == ga::kNobody) continue;
    const int left = run.clashes_of(rank);
    const double share =
        range > 0 ? std::max(0.0, (population.fitness(rank) - worst_start) / range) : 0.5;
    tiles_.push_back({.id = population.id(rank),
                      .place = place,
                      .clashes = left,
                      .likeness = likeness(population.genome(rank)),
                      .kinship = kinship_of(population, place, torus),
                      .brightness = plain ? brightness_of(left, most)
                                          : static_cast<float>(0.8 * share * share * share)});
  }
  arrange(run.settings());
}

void Atlas::arrange(const Settings& settings) {
  if (settings.structure == Structure::torus) {
    const int width = ga::Torus(settings.population).width();
    for (MapTile& tile : tiles_) {
      const int row = tile.place / width;
      tile.size = 1 / static_cast<float>(width);
      tile.x = tile.size * static_cast<float>(tile.place % width);
      tile.y = tile.size * static_cast<float>(row);
    }
    return;
  }

  constexpr float kSea = 0.12F;  // Between islands, as a share of one.
  const ga::Islands islands(settings.population,
                            settings.structure == Structure::islands ? settings.islands : 1);
  const int across = ga::Torus(islands.count()).width();
  const float side = 1 / (static_cast<float>(across) * (1 + kSea) - kSea);
  for (int island = 0; island < islands.count(); ++island) {
    const auto from = [&](int each) {
      return std::ranges::lower_bound(tiles_, islands.first_place(each), {}, &MapTile::place);
    };
    const int row = island / across;
    fill_square({from(island), from(island + 1)}, islands.capacity(0),
                {side * (1 + kSea) * static_cast<float>(island % across),
                 side * (1 + kSea) * static_cast<float>(row)},
                side);
  }
}

}  // namespace evodoku
