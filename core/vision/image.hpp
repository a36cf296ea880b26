#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace evodoku::vision {

/// In pixels, from the top left corner of a picture.
struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
  float length() const { return std::sqrt(x * x + y * y); }
  /// The area that the two span. Positive if `other` is clockwise of it.
  float cross(Point other) const { return x * other.y - y * other.x; }
};

using Rgb = std::array<float, 3>;

/// Row by row, with `channels` bytes to a pixel: grey, or red, green, blue and alpha.
struct Image {
  int width = 0;
  int height = 0;
  int channels = 1;
  std::vector<std::uint8_t> bytes =
      std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height * channels);

  bool contains(Point point) const {
    return point.x >= 0 && point.y >= 0 && point.x < static_cast<float>(width) &&
           point.y < static_cast<float>(height);
  }
  /// Interpolated. Beyond the edge, the edge goes on.
  float at(Point point, int channel = 0) const;
  Rgb colour_at(Point point) const { return {at(point, 0), at(point, 1), at(point, 2)}; }
};

constexpr float grey_of(const Rgb& colour) {
  return 0.299F * colour[0] + 0.587F * colour[1] + 0.114F * colour[2];
}

inline float distance(const Rgb& a, const Rgb& b) {
  return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/// Each pixel is the mean of a square of this side.
Image shrunk(const Image& image, int factor);

/// A picture in grey, at its own size and then halved again and again.
class Pyramid {
 public:
  explicit Pyramid(const Image& rgba);

  struct Level {
    Image image;
    /// Its pixels to one of the picture's.
    float scale = 1;

    float at(Point point) const { return image.at(point * scale); }
  };

  const std::vector<Level>& levels() const { return levels_; }
  /// The finest in which this length is at most so many pixels.
  const Level& level_for(float length, float pixels) const;

 private:
  std::vector<Level> levels_;
};

/// The value that this share of them lies below. There must be some.
float quantile(std::vector<float> values, float share);

}  // namespace evodoku::vision
