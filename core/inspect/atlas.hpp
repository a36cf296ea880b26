#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "ga/structure.hpp"
#include "run/history.hpp"

// The population as a picture. It is for display alone, and so may depend on the frame rate.

namespace evodoku {

struct MapTile {
  ga::Id id = 0;
  int place = 0;
  ga::Fitness fitness = 0;
  /// Such as "16 clashes". Only a small population's tiles have room for it.
  std::string standing;
  /// Similar individuals lie near one another in this plane, in which a direction is a hue.
  std::array<float, 2> likeness{};
  /// From 0 to 1: how much it has in common with those at the places next to it. Only a family has
  /// colour.
  float kinship = 0;
  /// From 0 for the worst of a random generation to 1 for a solution.
  float brightness = 0;
  /// In a square with sides of 1, which the tiles fill.
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
};

/// As 0xRRGGBB. Tiles of equal brightness look equally light, whatever their hue.
std::uint32_t tile_colour(const MapTile& tile);

/// Finds the two ways in which a population varies most (its principal components), and lets them
/// turn only slowly, so that a family keeps its hue.
class Atlas {
 public:
  /// Call when the population has changed. Any other run starts it afresh. `first` is of its first
  /// generation.
  void follow(const Run& run, const Sample& first);

  /// A torus is drawn as it is. Elsewhere a place means nothing, so each island or pool is sorted:
  /// families side by side, and the fittest on top.
  std::span<const MapTile> tiles() const { return tiles_; }

 private:
  using Axes = std::vector<std::array<float, 2>>;
  /// For each gene that it looks at, where in the axes an individual's trait has its weights.
  using Traits = std::vector<int>;

  Traits traits_of(Genes genes) const;
  std::array<float, 2> project(const Traits& traits) const;
  void draw_axes();
  float fixed_hue(const Traits& traits) const;
  void turn_axes(std::span<const Traits> by_rank);
  void arrange(const Settings& settings);

  std::shared_ptr<const Space> space_;
  /// The free genes that it looks at. Of a long genome, a sample tells families apart as well.
  std::vector<int> genes_;
  Axes axes_;
  std::vector<float> hue_steps_;
  std::uint64_t generation_ = 0;
  std::vector<MapTile> tiles_;
};

}  // namespace evodoku
