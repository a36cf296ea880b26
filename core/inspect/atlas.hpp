#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ga/structure.hpp"
#include "run/run.hpp"

// The population as a picture. It is for display alone, and so may depend on the frame rate.

namespace evodoku {

struct MapTile {
  ga::Id id = 0;
  int place = 0;
  int clashes = 0;
  /// Similar grids lie near one another in this plane, in which a direction is a hue.
  std::array<float, 2> likeness{};
  /// From 0 to 1: how much it has in common with those at the places next to it. Only a family has
  /// colour.
  float kinship = 0;
  /// From 0 for the worst of a random generation to 1 for a solution.
  float brightness = 0;
  /// In a square with sides of 1.
  float x = 0;
  float y = 0;
  float size = 0;
};

/// As 0xRRGGBB. Tiles of equal brightness look equally light, whatever their hue.
std::uint32_t tile_colour(const MapTile& tile);

/// Finds the two ways in which a population varies most (its principal components), and lets them
/// turn only slowly, so that a family keeps its hue.
class Atlas {
 public:
  /// Call when the population has changed. Any other run starts it afresh.
  /// `worst_start` is the lowest fitness of the first generation.
  void follow(const Run& run, ga::Fitness worst_start);

  /// A torus is drawn as it is. Elsewhere a place means nothing, so each island or pool is sorted:
  /// families side by side, and the fittest on top.
  std::span<const MapTile> tiles() const { return tiles_; }

 private:
  using Axes = std::vector<std::array<float, 2>>;

  std::array<float, 2> project(GenomeView genome) const;
  void draw_axes();
  float fixed_hue(GenomeView genome) const;
  float kinship_of(const Population& population, int place, const ga::Torus& torus) const;
  void turn_axes(const Population& population);
  void arrange(const Settings& settings);

  SharedLayout layout_;
  /// The free genes that it looks at. On a large grid a sample tells families apart as well.
  std::vector<Gene> genes_;
  /// For each digit at each gene.
  Axes axes_;
  std::vector<float> hue_steps_;
  /// The share of those genes in which grids differ that have only their candidates in common.
  float strangers_ = 1;
  std::uint64_t generation_ = 0;
  std::vector<MapTile> tiles_;
};

}  // namespace evodoku
