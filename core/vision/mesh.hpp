#pragma once

#include <array>
#include <span>
#include <vector>

#include "vision/image.hpp"

namespace evodoku::vision {

/// A place on the grid, counted in cells, and where it is in the picture.
struct Anchor {
  Point place;
  Point pixel;
};

/// Clockwise from the top left.
using Corners = std::array<Point, 4>;

/// Where the corners of a block of cells are in the picture. The page need not be flat.
class Mesh {
 public:
  /// In perspective, and then bent to meet the anchors. `origin` is its top left place.
  Mesh(std::span<const Anchor> anchors, Point origin, int columns, int rows);

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  /// Counting from its own top left. It reaches a little beyond its edges.
  Point at(Point place) const;
  Corners corners() const;
  Point middle() const {
    return at(Point{static_cast<float>(columns_), static_cast<float>(rows_)} * 0.5F);
  }
  bool contains(Point pixel) const;
  float area() const;
  /// The usual side of a cell.
  float pitch() const;

  int cell_count() const { return columns_ * rows_; }
  /// The place of a cell's centre.
  Point centre_of(int cell) const;

  /// One of a square mesh's eight turns and reflections: 0 is none, and from 4 on they mirror.
  Mesh turned(int way) const;

 private:
  Point node(int column, int row) const { return nodes_[row * (columns_ + 1) + column]; }

  int columns_;
  int rows_;
  std::vector<Point> nodes_;
};

/// Which a cell of a square mesh is once that is turned.
int turned_cell(int cell, int size, int way);

/// The centre of the cell.
inline Point place_of(int column, int row) {
  return {static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
}

}  // namespace evodoku::vision
