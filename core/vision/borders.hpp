#pragma once

#include <span>
#include <vector>

#include "vision/mesh.hpp"
#include "vision/network.hpp"

namespace evodoku::vision {

/// Between a cell and the one to its right or below it.
struct Border {
  int before = 0;
  int after = 0;
};

/// A border, and what the picture shows there.
struct SeenBorder : Border {
  /// Log odds: that a cage's outline runs along it, that a dot or a letter lies on it, and that a
  /// line crosses it.
  float outlined = 0;
  float dotted = 0;
  float crossed = 0;
  /// The logarithm of the ink in its line, and of the part of that which is lighter than the paper.
  float weight = 0;
  float glow = 0;
  /// From the paper's colour before it to that after it.
  Rgb change = {};
  /// The size of that change, where 1 is the most that light and noise explain.
  float contrast = 0;
  /// Whether the two are nearest to the same of the grid's usual colours, as under a highlight.
  bool akin = false;
};

using Borders = std::vector<SeenBorder>;

class LineCutter;

Borders see_borders(const Image& rgba, const Pyramid& picture, const Mesh& mesh,
                    const LineCutter& cutter, const Network& network);

/// The same, for a mesh that is turned this way.
Borders turned(Borders borders, int size, int way);

/// The colour of each cell's paper.
std::vector<Rgb> papers_of(const Image& rgba, const Mesh& mesh);

/// Cells in groups that can be joined.
class Partition {
 public:
  explicit Partition(int cells);

  /// The first cell of its group.
  int operator[](int cell) const { return labels_[cell]; }
  int size_at(int cell) const;
  bool parts(Border border) const { return labels_[border.before] != labels_[border.after]; }
  void join(Border border);
  std::span<const int> labels() const { return labels_; }

 private:
  std::vector<int> labels_;
};

}  // namespace evodoku::vision
