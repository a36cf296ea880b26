#include "vision/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace evodoku::vision {
namespace {

/// The view of a flat page that fits the anchors best.
class Perspective {
 public:
  explicit Perspective(std::span<const Anchor> anchors) {
    const float share = 1 / static_cast<float>(anchors.size());
    for (const auto& [place, pixel] : anchors)
      middle_ = {middle_.place + place * share, middle_.pixel + pixel * share};
    for (const Anchor& anchor : anchors) spread_ += (anchor.pixel - middle_.pixel).length() * share;

    std::array<std::array<double, 9>, 8> normal = {};
    for (const Anchor& anchor : anchors) {
      const auto [u, v] = anchor.place - middle_.place;
      const auto [x, y] = (anchor.pixel - middle_.pixel) * (1 / spread_);
      for (const auto& row : {std::array<double, 9>{u, v, 1, 0, 0, 0, -x * u, -x * v, x},
                              std::array<double, 9>{0, 0, 0, u, v, 1, -y * u, -y * v, y}}) {
        for (int i = 0; i < 8 * 9; ++i) normal[i / 9][i % 9] += row[i / 9] * row[i % 9];
      }
    }
    // A few anchors close together should not be taken for a steep view.
    for (int i = 0; i < 8; ++i) normal[i][i] += i < 6 ? 1e-6 : 0.5;
    for (int pivot = 0; pivot < 8; ++pivot) {
      for (int row = 0; row < 8; ++row) {
        const double factor = row == pivot ? 0 : normal[row][pivot] / normal[pivot][pivot];
        for (int i = 0; i < 9; ++i) normal[row][i] -= factor * normal[pivot][i];
      }
    }
    for (int i = 0; i < 8; ++i) h_[i] = static_cast<float>(normal[i][8] / normal[i][i]);
  }

  Point operator()(Point place) const {
    const auto [u, v] = place - middle_.place;
    const float depth = std::max(0.2F, h_[6] * u + h_[7] * v + 1);
    return middle_.pixel +
           Point{h_[0] * u + h_[1] * v + h_[2], h_[3] * u + h_[4] * v + h_[5]} * (spread_ / depth);
  }

 private:
  Anchor middle_;
  float spread_ = 1e-3F;
  std::array<float, 8> h_ = {};
};

/// The value at `place` of a plane through the nearest anchors' pixels. It levels off far away.
Point trend_at(std::span<const Anchor> anchors, Point place) {
  const auto weight_of = [&](const Anchor& anchor) {
    const Point away = anchor.place - place;
    const float nearness = 1 / (1.5F + away.x * away.x + away.y * away.y);
    return nearness * nearness * nearness;
  };
  float total = 0;
  Anchor mean;
  for (const Anchor& anchor : anchors) {
    const float weight = weight_of(anchor);
    total += weight;
    mean = {mean.place + anchor.place * weight, mean.pixel + anchor.pixel * weight};
  }
  mean = {mean.place * (1 / total), mean.pixel * (1 / total)};
  Point spread = {0.2F * total, 0.2F * total};
  Point across;
  Point down;
  for (const Anchor& anchor : anchors) {
    const float weight = weight_of(anchor);
    const auto [u, v] = anchor.place - mean.place;
    spread = spread + Point{u * u, v * v} * weight;
    across = across + (anchor.pixel - mean.pixel) * (u * weight);
    down = down + (anchor.pixel - mean.pixel) * (v * weight);
  }
  const auto [u, v] = place - mean.place;
  return mean.pixel + across * (std::clamp(u, -2.5F, 2.5F) / spread.x) +
         down * (std::clamp(v, -2.5F, 2.5F) / spread.y);
}

/// Where most lie quite flat, as in a screenshot, one that does not has mistaken a stroke for a
/// line.
std::vector<Anchor> without_strays(std::span<const Anchor> anchors) {
  std::vector<Anchor> kept(anchors.begin(), anchors.end());
  const Perspective flat(anchors);
  const auto stray = [&](const Anchor& anchor) {
    const Point at = flat(anchor.place);
    return (anchor.pixel - at).length() / (1 + (flat(anchor.place + Point{1, 0}) - at).length());
  };
  std::vector<float> strays(kept.size());
  std::ranges::transform(kept, strays.begin(), stray);
  if (kept.size() > 8 && quantile(strays, 0.5F) < 0.018F)
    std::erase_if(kept, [&](const Anchor& anchor) { return stray(anchor) > 0.05F; });
  return kept;
}

/// Whether its lines run along the picture's own, as in a screenshot.
bool is_square_on(const Perspective& flat, Point origin, Point size) {
  const Corners corners = {flat(origin), flat(origin + Point{size.x, 0}), flat(origin + size),
                           flat(origin + Point{0, size.y})};
  for (int i = 0; i < 4; ++i) {
    const Point side = corners[(i + 1) % 4] - corners[i];
    if (std::min(std::abs(side.x), std::abs(side.y)) > 0.014F * side.length()) return false;
  }
  return true;
}

/// Gives each bend the middle one of its column's across, and of its row's down.
std::vector<Anchor> in_line(std::span<const Anchor> bends, bool is_transposed) {
  std::vector<Anchor> lined(bends.begin(), bends.end());
  for (float Point::* const axis : {&Point::x, &Point::y}) {
    float Point::* const kept = (axis == &Point::x) != is_transposed ? &Point::x : &Point::y;
    for (Anchor& each : lined) {
      std::vector<float> values;
      for (const Anchor& other : bends) {
        if (other.place.*kept == each.place.*kept) values.push_back(other.pixel.*axis);
      }
      each.pixel.*axis = quantile(values, 0.5F);
    }
  }
  return lined;
}

}  // namespace

Mesh::Mesh(std::span<const Anchor> anchors, Point origin, int columns, int rows)
    : columns_(columns), rows_(rows) {
  std::vector<Anchor> bends = without_strays(anchors);
  const Perspective flat(bends);
  for (auto& [place, pixel] : bends) pixel = pixel - flat(place);
  // A screenshot's lines are straight, however its cells are ornamented.
  const Point across = flat(origin + Point{1, 0}) - flat(origin);
  if (is_square_on(flat, origin, {static_cast<float>(columns), static_cast<float>(rows)}))
    bends = in_line(bends, std::abs(across.y) > std::abs(across.x));
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const Point place = origin + Point{static_cast<float>(column), static_cast<float>(row)};
      nodes_.push_back(flat(place) + trend_at(bends, place));
    }
  }
}

Point Mesh::at(Point place) const {
  const int column = std::clamp(static_cast<int>(place.x), 0, columns_ - 1);
  const int row = std::clamp(static_cast<int>(place.y), 0, rows_ - 1);
  const float across = place.x - static_cast<float>(column);
  const float down = place.y - static_cast<float>(row);
  const auto along = [&](int line) {
    return node(column, line) * (1 - across) + node(column + 1, line) * across;
  };
  return along(row) * (1 - down) + along(row + 1) * down;
}

Point Mesh::centre_of(int cell) const { return place_of(cell % columns_, cell / columns_); }

Corners Mesh::corners() const {
  return {node(0, 0), node(columns_, 0), node(columns_, rows_), node(0, rows_)};
}

bool Mesh::contains(Point pixel) const {
  const Corners all = corners();
  int to_the_right = 0;
  for (int i = 0; i < 4; ++i)
    to_the_right += (all[(i + 1) % 4] - all[i]).cross(pixel - all[i]) > 0 ? 1 : 0;
  return to_the_right % 4 == 0;
}

float Mesh::area() const {
  const auto [a, b, c, d] = corners();
  return std::abs((c - a).cross(d - b)) / 2;
}

float Mesh::pitch() const { return std::sqrt(area() / static_cast<float>(columns_ * rows_)); }

int turned_cell(int cell, int size, int way) {
  int column = way >= 4 ? size - 1 - cell % size : cell % size;
  int row = cell / size;
  for (int turn = 0; turn < way % 4; ++turn) row = size - 1 - std::exchange(column, row);
  return row * size + column;
}

Mesh Mesh::turned(int way) const {
  Mesh mesh = *this;
  for (int index = 0; index < std::ssize(nodes_); ++index) {
    int column = index % (columns_ + 1);
    int row = index / (columns_ + 1);
    for (int turn = 0; turn < way % 4; ++turn) column = rows_ - std::exchange(row, column);
    mesh.nodes_[index] = node(way < 4 ? column : columns_ - column, row);
  }
  return mesh;
}

}  // namespace evodoku::vision
