#include "inspect/atlas.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "ga/population.hpp"

namespace evodoku {
namespace {

using Pair = std::array<float, 2>;

/// Traits beyond this many share their weights.
constexpr int kTraitsEach = 31;

/// `apart` is the share of traits in which strangers differ.
float kinship_of(std::span<const std::vector<int>> by_rank, const ga::Ranking& population,
                 int place, const ga::Torus& torus, float apart) {
  const std::vector<int>& own = by_rank[population.rank_at(place)];
  ga::Torus::Neighbours room{};
  float closeness = 0;
  for (const int other : torus.neighbours(place, 4, room)) {
    if (population.rank_at(other) == ga::kNobody) continue;
    const auto differing =
        static_cast<float>(ga::hamming_distance<int>(own, by_rank[population.rank_at(other)]));
    closeness +=
        std::max(0.0F, 1 - differing / (apart * static_cast<float>(own.size()) + 1e-3F)) / 4;
  }
  return std::clamp(2 * closeness - 0.2F, 0.2F, 1.0F);
}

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

/// The last few points take most of a run, so they get most of the range.
float brightness_of(double left, double most) {
  const auto now = static_cast<float>(std::max(0.0, left));
  const float dark = 1 + 1.15F * static_cast<float>(std::max(0.0, most));
  return std::max(0.0F,
                  1 - 0.75F * std::log(1 + now / 3) / std::log(1 + dark / 3) - 0.25F * now / dark);
}

struct Plot {
  Pair corner;
  Pair size;
};

/// Of `count` plots in rows, with gaps between. A short last row is stretched, to leave no hole.
Plot plot_of(int index, int count, float gap) {
  const int across = ga::Torus(count).width();
  const int row = index / across;
  const auto length = [gap](int parts) {
    return 1 / (static_cast<float>(parts) * (1 + gap) - gap);
  };
  const Pair size = {length(std::min(across, count - row * across)),
                     length((count + across - 1) / across)};
  return {{size[0] * (1 + gap) * static_cast<float>(index % across),
           size[1] * (1 + gap) * static_cast<float>(row)},
          size};
}

void put(MapTile& tile, const Plot& plot) {
  tile.x = plot.corner[0];
  tile.y = plot.corner[1];
  tile.width = plot.size[0];
  tile.height = plot.size[1];
}

void fill_plot(std::span<MapTile> tiles, int capacity, const Plot& plot) {
  const int width = ga::Torus(capacity).width();
  const auto hue = [](const MapTile& tile) {
    return std::atan2(tile.likeness[1], tile.likeness[0]);
  };
  std::vector<std::pair<float, MapTile>> by_hue;
  for (const MapTile& tile : tiles) by_hue.emplace_back(hue(tile), tile);
  std::ranges::sort(by_hue, {}, &std::pair<float, MapTile>::first);

  const int count = static_cast<int>(tiles.size());

  auto next = by_hue.begin();
  for (int x = 0; x < std::min(width, count); ++x) {
    const int height = (count - x + width - 1) / width;
    std::ranges::sort(next, next + height, {},
                      [](const auto& each) { return -each.second.fitness; });
    for (int y = 0; y < height; ++y) {
      const Pair size = {plot.size[0] / static_cast<float>(std::min(width, count)),
                         plot.size[1] / static_cast<float>(height)};
      put(tiles[y * width + x] = next++->second,
          {{plot.corner[0] + size[0] * static_cast<float>(x),
            plot.corner[1] + size[1] * static_cast<float>(y)},
           size});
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

Atlas::Traits Atlas::traits_of(Genes genes) const {
  const Genes all = space_->traits_of(std::move(genes));
  Traits traits(genes_.size());
  for (int i = 0; i < std::ssize(traits); ++i)
    traits[i] = i * kTraitsEach + static_cast<int>(all[genes_[i]]) % kTraitsEach;
  return traits;
}

Pair Atlas::project(const Traits& traits) const {
  Pair sum{};
  for (const int trait : traits) {
    sum[0] += axes_[trait][0];
    sum[1] += axes_[trait][1];
  }
  return sum;
}

/// A damped step of power iteration.
void Atlas::turn_axes(std::span<const Traits> by_rank) {
  constexpr std::size_t kMostCounted = 370;
  const std::size_t count = std::min(kMostCounted, by_rank.size());
  const float pull = 1 / static_cast<float>(count);
  std::vector<Pair> points(count);
  Pair mean{};
  for (std::size_t i = 0; i < count; ++i) {
    points[i] = project(by_rank[i * by_rank.size() / count]);
    for (int axis = 0; axis < 2; ++axis) mean[axis] += pull * points[i][axis];
  }
  for (std::size_t i = 0; i < count; ++i) {
    for (const int trait : by_rank[i * by_rank.size() / count]) {
      for (int axis = 0; axis < 2; ++axis)
        axes_[trait][axis] += pull * (points[i][axis] - mean[axis]);
    }
  }
  straighten(axes_);
}

void Atlas::draw_axes() {
  constexpr std::size_t kMostGenes = 64;
  const std::vector<int> free = space_->free_genes();
  genes_.resize(std::min(free.size(), kMostGenes));
  for (std::size_t i = 0; i < genes_.size(); ++i) genes_[i] = free[i * free.size() / genes_.size()];
  axes_.resize(genes_.size() * kTraitsEach);
  hue_steps_.resize(axes_.size());
  Rng rng(1);
  const auto draw = [&] { return static_cast<float>(rng.below(201) - 100) / 100; };
  const float step = 1.2F / std::sqrt(static_cast<float>(genes_.size() + 1));
  for (std::size_t trait = 0; trait < axes_.size(); ++trait) {
    axes_[trait] = {draw(), draw()};
    hue_steps_[trait] = step * draw();
  }
  straighten(axes_);
}

/// An angle that each trait turns a little, whatever the others are like.
float Atlas::fixed_hue(const Traits& traits) const {
  float angle = 3.4F;
  for (const int trait : traits) angle += hue_steps_[trait];
  return angle;
}

void Atlas::follow(const Run& run, const Sample& first) {
  constexpr int kMostLabelled = 64;
  const ga::Ranking& population = run.population();
  tiles_.clear();
  if (population.size() == 0) return;
  std::uint64_t turns = 0;
  if (std::exchange(space_, run.shared_space()) != run.shared_space()) {
    draw_axes();
    turns = 2;  // Which takes the weight off traits that nobody has.
    generation_ = 0;
  }
  std::vector<Traits> by_rank(population.size());
  for (int rank = 0; rank < population.size(); ++rank) by_rank[rank] = traits_of(run.genes(rank));
  constexpr std::uint64_t kMostTurns = 8;
  const std::uint64_t generation = run.counters().generations;
  for (turns += std::min(kMostTurns, generation - std::exchange(generation_, generation));
       turns > 0; --turns)
    turn_axes(by_rank);

  // The axes magnify whatever differences are left, and would paint one family as a rainbow. So as
  // variety runs out, they give way to a hue that is fixed.
  const float at_first = first.diversity.value_or(1) + 1e-3F;
  const float by_axes = std::clamp(2.2F * run.engine().diversity() / at_first - 0.45F, 0.0F, 1.0F);
  const auto likeness = [&](const Traits& traits) -> Pair {
    const Pair point = project(traits);
    if (by_axes == 1) return point;
    const float hue = fixed_hue(traits);
    return {std::lerp(2 * std::cos(hue), point[0], by_axes),
            std::lerp(2 * std::sin(hue), point[1], by_axes)};
  };
  const Space::Facts& facts = space_->facts();
  const auto brightness = [&](ga::Fitness fitness) {
    if (facts.fitness_is_objective && facts.fitness.whole && facts.fitness.target &&
        !facts.fitness.minimised)
      return brightness_of(*facts.fitness.target - fitness, *facts.fitness.target - first.worst);
    const ga::Fitness range = population.fitness(0) - first.worst;
    const double share = range > 0 ? std::max(0.0, (fitness - first.worst) / range) : 0.5;
    return static_cast<float>(0.8 * share * share * share);
  };
  const ga::Torus torus(population.capacity());
  const float apart = facts.distance_unit.empty() ? 0.9F : at_first;
  for (int place = 0; place < population.capacity(); ++place) {
    const int rank = population.rank_at(place);
    if (rank == ga::kNobody) continue;
    tiles_.push_back({.id = population.id(rank),
                      .place = place,
                      .fitness = population.fitness(rank),
                      .standing = population.size() <= kMostLabelled ? run.standing(rank) : "",
                      .likeness = likeness(by_rank[rank]),
                      .kinship = kinship_of(by_rank, population, place, torus, apart),
                      .brightness = brightness(population.fitness(rank))});
  }
  arrange(run.settings());
}

void Atlas::arrange(const Settings& settings) {
  if (settings.structure == Structure::torus) {
    for (MapTile& tile : tiles_) put(tile, plot_of(tile.place, settings.population, 0));
    return;
  }

  constexpr float kSea = 0.12F;  // Between islands, as a share of one.
  const ga::Islands islands(settings.population,
                            settings.structure == Structure::islands ? settings.islands : 1);

  for (int island = 0; island < islands.count(); ++island) {
    const auto from = [&](int each) {
      return std::ranges::lower_bound(tiles_, islands.first_place(each), {}, &MapTile::place);
    };
    fill_plot({from(island), from(island + 1)}, islands.capacity(0),
              plot_of(island, islands.count(), kSea));
  }
}

}  // namespace evodoku
