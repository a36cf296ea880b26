#include "vision/image.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace evodoku::vision {

float Image::at(Point point, int channel) const {
  // In this order, a coordinate that is not a number becomes 0.
  const float x = std::max(0.0F, std::min(point.x - 0.5F, static_cast<float>(width - 1)));
  const float y = std::max(0.0F, std::min(point.y - 0.5F, static_cast<float>(height - 1)));
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const std::uint8_t* const upper = &bytes[(top * width + left) * channels + channel];
  const std::uint8_t* const lower = upper + (top + 1 < height ? width * channels : 0);
  const int right = left + 1 < width ? channels : 0;
  const auto along = [&](const std::uint8_t* row) {
    return static_cast<float>(row[0]) +
           (x - static_cast<float>(left)) * static_cast<float>(row[right] - row[0]);
  };
  return along(upper) + (y - static_cast<float>(top)) * (along(lower) - along(upper));
}

Image shrunk(const Image& image, int factor) {
  Image small = {image.width / factor, image.height / factor, image.channels};
  const int channels = image.channels;
  const int length = image.width * channels;
  std::vector<int> sums(length);
  std::uint8_t* out = small.bytes.data();
  for (int y = 0; y < small.height; ++y) {
    std::ranges::fill(sums, 0);
    for (int row = y * factor; row < (y + 1) * factor; ++row) {
      const std::uint8_t* const in = &image.bytes[static_cast<std::size_t>(row) * length];
      for (int i = 0; i < length; ++i) sums[i] += in[i];
    }
    for (int x = 0; x < small.width; ++x) {
      for (int channel = 0; channel < channels; ++channel) {
        int sum = factor * factor / 2;
        for (int i = 0; i < factor; ++i) sum += sums[(x * factor + i) * channels + channel];
        *out++ = static_cast<std::uint8_t>(sum / (factor * factor));
      }
    }
  }
  return small;
}

Pyramid::Pyramid(const Image& rgba) {
  Image grey = {rgba.width, rgba.height};
  const std::uint8_t* in = rgba.bytes.data();
  for (std::uint8_t& out : grey.bytes) {
    out = static_cast<std::uint8_t>((77 * in[0] + 150 * in[1] + 29 * in[2] + 128) >> 8);
    in += 4;
  }
  levels_.push_back({std::move(grey)});
  while (std::min(levels_.back().image.width, levels_.back().image.height) >= 200)
    levels_.push_back({shrunk(levels_.back().image, 2), levels_.back().scale / 2});
}

const Pyramid::Level& Pyramid::level_for(float length, float pixels) const {
  const auto found = std::ranges::find_if(
      levels_, [&](const Level& level) { return length * level.scale <= pixels; });
  return found == levels_.end() ? levels_.back() : *found;
}

float quantile(std::vector<float> values, float share) {
  const auto nth = values.begin() + std::lround(share * static_cast<float>(values.size() - 1));
  std::ranges::nth_element(values, nth);
  return *nth;
}

}  // namespace evodoku::vision
