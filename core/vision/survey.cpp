#include "vision/survey.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace evodoku::vision {
namespace {

// A side is sampled across its line, in steps of this part of a cell.
constexpr float kStep = 1.0F / 32;
constexpr int kReach = 8;
constexpr int kShoulder = 5;
using Profile = std::array<float, 2 * (kReach + kShoulder) + 1>;
using Ridge = std::array<float, 2 * kReach + 1>;

/// How far each point lies below the higher ground on both sides of it.
Ridge trough_in(const Profile& profile, float sign, bool or_step) {
  Ridge ridge = {};
  for (int i = 0; i < std::ssize(ridge); ++i) {
    float before = 0;
    float after = 0;
    const int at = i + kShoulder;
    for (int away = 1; away <= kShoulder; ++away) {
      before = std::max(before, sign * (profile[at - away] - profile[at]));
      after = std::max(after, sign * (profile[at + away] - profile[at]));
    }
    const float step = or_step ? std::abs(profile[at + 1] - profile[at - 1]) / 2 : 0;
    ridge[i] = std::max(std::min(before, after), step);
  }
  return ridge;
}

/// A line runs through all three parts of a side, as a digit's stroke seldom does.
Ridge line_in(const std::array<Profile, 3>& parts, float sign, bool or_step) {
  Ridge line = trough_in(parts[1], sign, or_step);
  for (const int part : {0, 2}) {
    const Ridge end = trough_in(parts[part], sign, or_step);
    for (int i = 0; i <= 2 * kReach; ++i)
      line[i] = std::min(
          line[i], std::max({end[std::max(i - 1, 0)], end[i], end[std::min(i + 1, 2 * kReach)]}));
  }
  return line;
}

Side measure_side(const Pyramid::Level& level, Point from, Point to, Point cell_across,
                  Lines lines) {
  if (!level.image.contains((from + to) * (0.5F * level.scale))) return {};
  std::array<Profile, 3> parts = {};
  for (int sample = 0; sample < 9; ++sample) {
    const Point on_line = from + (to - from) * (0.18F + 0.08F * static_cast<float>(sample));
    for (int i = 0; i < std::ssize(parts[0]); ++i)
      parts[sample / 3][i] +=
          level.at(on_line + cell_across * (kStep * static_cast<float>(i - kReach - kShoulder))) /
          3;
  }
  Side best;
  float best_score = 0;
  for (const float sign : {1.0F, -1.0F}) {
    if (lines == (sign > 0 ? Lines::light : Lines::dark)) continue;
    const Ridge line = line_in(parts, sign, lines == Lines::either);
    for (int i = 0; i <= 2 * kReach; ++i) {
      // A faint line where one is expected beats a bold stroke beside it.
      const float score = line[i] / (1 + static_cast<float>((i - kReach) * (i - kReach)) / 6);
      if (score <= best_score) continue;
      best_score = score;
      best = {};
      for (int near = std::max(0, i - 4); near <= std::min(2 * kReach, i + 4); ++near) {
        best.depth = std::max(best.depth, line[near]);
        best.weight += line[near];
        best.offset += line[near] * kStep * static_cast<float>(near - kReach);
      }
      best.offset /= best.weight;
    }
  }
  return best;
}

Point extreme_place(const Lattice& lattice, float sign) {
  Point most = lattice[0].place * sign;
  for (const Anchor& each : lattice)
    most = {std::max(most.x, sign * each.place.x), std::max(most.y, sign * each.place.y)};
  return most * sign;
}

Point origin_around(const Lattice& lattice, int margin) {
  const auto [x, y] = extreme_place(lattice, -1);
  return Point{std::floor(x), std::floor(y)} - Point{1, 1} * static_cast<float>(margin);
}

Mesh mesh_around(const Lattice& lattice, Point origin, int margin) {
  const Point far = extreme_place(lattice, 1) - origin;
  return {lattice, origin, static_cast<int>(far.x) + 1 + margin,
          static_cast<int>(far.y) + 1 + margin};
}

}  // namespace

Survey::Survey(const Pyramid& picture, const Lattice& lattice, Lines lines, int margin)
    : origin_(origin_around(lattice, margin)), mesh_(mesh_around(lattice, origin_, margin)) {
  const Pyramid::Level& level = picture.level_for(mesh_.pitch(), 56);
  for (const bool upright : {true, false}) {
    const auto pixel = [&](float line, float along) {
      return mesh_.at(upright ? Point{line, along} : Point{along, line});
    };
    const int length = upright ? mesh_.rows() : mesh_.columns();
    for (int i = 0; i < (1 + (upright ? mesh_.columns() : mesh_.rows())) * length; ++i) {
      const auto [along, line] = place_of(i % length, i / length);
      (upright ? upright_ : level_)
          .push_back(measure_side(level, pixel(line - 0.5F, along - 0.5F),
                                  pixel(line - 0.5F, along + 0.5F),
                                  pixel(line, along) - pixel(line - 1, along), lines));
    }
  }

  // The lattice's own thin lines show how faint a line may be.
  std::vector<float> depths;
  for (const Anchor& anchor : lattice) {
    const auto column = static_cast<int>(anchor.place.x - origin_.x);
    const auto row = static_cast<int>(anchor.place.y - origin_.y);
    for (const int next : {0, 1})
      depths.insert(depths.end(),
                    {side(true, column + next, row).depth, side(false, row + next, column).depth});
  }
  const float faint = std::clamp(0.25F * quantile(depths, 0.3F), 0.8F, 8.0F);
  for (std::vector<Side>* sides : {&upright_, &level_}) {
    for (Side& each : *sides) each.evidence = std::clamp(each.depth / faint - 1, 0.0F, 1.0F);
  }
}

Side Survey::side(bool upright, int line, int along) const {
  const int length = upright ? mesh_.rows() : mesh_.columns();
  const std::vector<Side>& sides = upright ? upright_ : level_;
  const int index = line * length + along;
  return along >= 0 && along < length && line >= 0 && index < std::ssize(sides) ? sides[index]
                                                                                : Side{};
}

Lattice Survey::closed_cells() const {
  Lattice cells;
  for (int row = 0; row < mesh_.rows(); ++row) {
    for (int column = 0; column < mesh_.columns(); ++column) {
      const std::array sides = {side(true, column, row), side(true, column + 1, row),
                                side(false, row, column), side(false, row + 1, column)};
      if (std::ranges::min(sides, {}, &Side::evidence).evidence < 0.6F) continue;
      const Point place = place_of(column, row);
      const Point shift =
          Point{sides[0].offset + sides[1].offset, sides[2].offset + sides[3].offset} * 0.5F;
      cells.push_back({origin_ + place, mesh_.at(place + shift)});
    }
  }
  return cells;
}

}  // namespace evodoku::vision
