#include "vision/network.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>

namespace evodoku::vision {
namespace {

/// A layer's width is a multiple of this.
constexpr std::size_t kBlock = 16;
using Four = float __attribute__((vector_size(16)));
using Block = std::array<Four, kBlock / 4>;

void add_weighted(Block& sums, float value, const float* weights) {
  for (Four& sum : sums) {
    Four four;
    std::memcpy(&four, weights, sizeof four);
    sum += four * value;
    weights += 4;
  }
}

/// Most inputs are 0. These are the others, each with the place of its weights.
class Inputs {
 public:
  explicit Inputs(const Network::Layer& layer)
      : layer_(layer), terms_(layer.weights.size() / layer.scales.size() + 1) {}

  void add(std::span<const float> values, std::size_t first) {
    const std::size_t width = layer_.scales.size();
    const float* weights = &layer_.weights[first * width];
    Term* next = &terms_[count_];
    for (const float value : values) {
      *next = {value, weights};
      next += std::abs(value) > 0 ? 1 : 0;
      weights += width;
    }
    count_ = next - terms_.data();
  }

  /// Raises each output to its weighted sum, and forgets the inputs.
  void raise(float* outputs) {
    terms_[count_] = {0, layer_.weights.data()};
    for (std::size_t block = 0; block < layer_.scales.size(); block += kBlock) {
      // Two sets of sums, so that no addition waits for the last.
      Block even = {};
      Block odd = {};
      for (const Term* term = terms_.data(); term < &terms_[count_]; term += 2) {
        add_weighted(even, term[0].value, term[0].weights + block);
        add_weighted(odd, term[1].value, term[1].weights + block);
      }
      for (std::size_t i = 0; i < kBlock / 4; ++i) {
        Four before;
        std::memcpy(&before, outputs + block + 4 * i, sizeof before);
        const Four sum = even[i] + odd[i];
        const Four raised = sum > before ? sum : before;
        std::memcpy(outputs + block + 4 * i, &raised, sizeof raised);
      }
    }
    count_ = 0;
  }

 private:
  struct Term {
    float value;
    const float* weights;
  };

  const Network::Layer& layer_;
  std::vector<Term> terms_;
  std::size_t count_ = 0;
};

constexpr float kLowest = -1e30F;

std::vector<float> scaled(std::vector<float> values, const Network::Layer& layer, float least) {
  const std::size_t width = layer.scales.size();
  for (std::size_t first = 0; first < values.size(); first += width) {
    for (std::size_t i = 0; i < width; ++i)
      values[first + i] = std::max(least, values[first + i] * layer.scales[i] + layer.offsets[i]);
  }
  return values;
}

/// A 3x3 convolution, and the greatest of each 2x2. Values are by row, column and channel.
std::vector<float> convolve(std::span<const float> in, int side, const Network::Layer& layer) {
  const std::size_t channels = in.size() / side / side;
  const std::size_t width = layer.scales.size();
  std::vector<float> out(width * side * side / 4, kLowest);
  Inputs inputs(layer);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const int left = std::max(x - 1, 0);
      const std::size_t count = (std::min(x + 2, side) - left) * channels;
      for (int row = std::max(y - 1, 0); row < std::min(y + 2, side); ++row)
        inputs.add(in.subspan((row * side + left) * channels, count),
                   ((row - y + 1) * 3 + left - x + 1) * channels);
      inputs.raise(&out[(y / 2 * (side / 2) + x / 2) * width]);
    }
  }
  return scaled(std::move(out), layer, 0);
}

std::vector<float> dense(std::span<const float> in, const Network::Layer& layer, float least) {
  std::vector<float> out(layer.scales.size(), kLowest);
  Inputs inputs(layer);
  inputs.add(in, 0);
  inputs.raise(out.data());
  return scaled(std::move(out), layer, least);
}

bool take_network(std::string_view& bytes, Network& network) {
  std::size_t before = 1;
  for (const std::size_t taps : {9, 9, 9, 9, 4, 1}) {
    const std::size_t width = bytes.empty() ? 0 : static_cast<std::uint8_t>(bytes[0]);
    const std::size_t count = taps * before * width;
    if (width == 0 || width % kBlock != 0 || bytes.size() <= count + 2 * width * sizeof(float))
      return false;
    Network::Layer& layer = network.layers.emplace_back();
    for (const char weight : bytes.substr(1, count))
      layer.weights.push_back(static_cast<std::int8_t>(weight));
    bytes.remove_prefix(1 + count);
    for (std::vector<float>* numbers : {&layer.scales, &layer.offsets}) {
      numbers->resize(width);
      std::memcpy(numbers->data(), bytes.data(), width * sizeof(float));
      bytes.remove_prefix(width * sizeof(float));
    }
    before = width;
  }
  return true;
}

}  // namespace

std::vector<float> Network::scores(const Patch& patch) const {
  std::vector<float> maps(patch.begin(), patch.end());
  for (int layer = 0; layer < 4; ++layer) maps = convolve(maps, kPatchSide >> layer, layers[layer]);
  return dense(dense(maps, layers[4], 0), layers[5], kLowest);
}

Result<Networks> Networks::load(std::string_view bytes) {
  Networks all;
  for (Network* network : {&all.borders, &all.digits, &all.sums}) {
    if (!take_network(bytes, *network)) return Error{"The picture reader's weights are damaged."};
  }
  return all;
}

std::vector<float> softmax(std::vector<float> scores) {
  const float top = std::ranges::max(scores);
  float total = 0;
  for (float& each : scores) total += each = std::exp(each - top);
  for (float& each : scores) each /= total;
  return scores;
}

}  // namespace evodoku::vision
