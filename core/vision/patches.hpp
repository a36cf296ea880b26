#pragma once

#include <optional>

#include "vision/borders.hpp"
#include "vision/mesh.hpp"
#include "vision/network.hpp"

// Cuts from a picture what the networks see, as tools/camera does for training. A cutter's meshes
// are all of one grid, any way up.

namespace evodoku::vision {

/// How ink shows against the paper.
struct Tone {
  /// Whether it is the lighter.
  bool glows = false;
  float contrast = 0;
};

/// The picture's own greys in a rectangle about a place. `across` and `down` are its half sides.
Patch grey_patch(const Pyramid::Level& level, const Mesh& mesh, Point middle, Point across,
                 Point down);

class DigitCutter {
 public:
  /// A `zoom` under 1 enlarges small digits. A killer may have too few to show what their ink is
  /// like, and so gives that of its sums.
  DigitCutter(const Pyramid& picture, const Mesh& mesh, float zoom, std::optional<Tone> sums);

  Patch cut(const Mesh& mesh, Point place, float zoom = 1) const;

 private:
  Patch grey(const Mesh& mesh, Point place, float zoom) const;

  const Pyramid::Level& level_;
  float zoom_;
  Tone usual_;
  float usual_paper_ = 0;
};

/// For sums and for what lies along the lines.
class LineCutter {
 public:
  LineCutter(const Pyramid& picture, const Mesh& mesh);

  /// A cell's top left corner. `shift` is in cells.
  Patch corner(const Mesh& mesh, int cell, Point shift = {}, float zoom = 1) const;
  /// With the border upright.
  Patch border(const Mesh& mesh, Border border) const;
  Tone tone() const { return usual_; }

 private:
  Patch as_ink(Patch grey) const;

  const Pyramid::Level& level_;
  Tone usual_;
};

}  // namespace evodoku::vision
