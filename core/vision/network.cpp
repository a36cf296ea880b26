#include "vision/network.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

namespace evodoku::vision {
namespace {

/// For each layer, the weights of one output, and the outputs.
constexpr std::array<std::pair<std::size_t, std::size_t>, 6> kLayerShapes = {
    {{9, 16}, {9 * 16, 32}, {9 * 32, 48}, {9 * 48, 64}, {4 * 64, 112}, {112, 12}}};

template <int kOutputs>
void add_weighted(std::array<float, kOutputs>& sums, std::span<const float> inputs,
                  const float* weights) {
  for (const float input : inputs) {
    if (input != 0) {
      for (int i = 0; i < kOutputs; ++i) sums[i] += input * weights[i];
    }
    weights += kOutputs;
  }
}

/// A 3x3 convolution, and the greatest of each 2x2. Values are by row, column and channel.
template <int kOutputs>
std::vector<float> convolve(std::span<const float> in, int side, const Network::Layer& layer) {
  const int channels = static_cast<int>(in.size()) / (side * side);
  std::vector<float> out(static_cast<std::size_t>(side) * side / 4 * kOutputs, -1e30F);
  for (int pixel = 0; pixel < side * side; ++pixel) {
    const int x = pixel % side;
    const int y = pixel / side;
    const int left = std::max(x - 1, 0);
    const int count = (std::min(x + 2, side) - left) * channels;
    std::array<float, kOutputs> sums = {};
    for (int row = std::max(y - 1, 0); row < std::min(y + 2, side); ++row) {
      const int tap = (row - y + 1) * 3 + left - x + 1;
      add_weighted<kOutputs>(
          sums, in.subspan(static_cast<std::size_t>(row * side + left) * channels, count),
          &layer.weights[tap * channels * kOutputs]);
    }
    float* const pooled = &out[(y / 2 * (side / 2) + x / 2) * kOutputs];
    for (int i = 0; i < kOutputs; ++i) pooled[i] = std::max(pooled[i], sums[i]);
  }
  for (std::size_t i = 0; i < out.size(); ++i)
    out[i] = std::max(0.0F, out[i] * layer.scales[i % kOutputs] + layer.offsets[i % kOutputs]);
  return out;
}

template <int kOutputs>
std::array<float, kOutputs> dense(std::span<const float> in, const Network::Layer& layer) {
  std::array<float, kOutputs> sums = {};
  add_weighted<kOutputs>(sums, in, layer.weights.data());
  for (int i = 0; i < kOutputs; ++i) sums[i] = sums[i] * layer.scales[i] + layer.offsets[i];
  return sums;
}

}  // namespace

Result<Network> Network::load(std::string_view bytes) {
  Network network;
  for (const auto& [inputs, outputs] : kLayerShapes) {
    if (bytes.size() < outputs * (inputs + 2 * sizeof(float)))
      return Error{"The digit reader's weights are cut short."};
    Layer& layer = network.layers_.emplace_back();
    for (const char weight : bytes.substr(0, inputs * outputs))
      layer.weights.push_back(static_cast<std::int8_t>(weight));
    bytes.remove_prefix(inputs * outputs);
    for (std::vector<float>* numbers : {&layer.scales, &layer.offsets}) {
      numbers->resize(outputs);
      std::memcpy(numbers->data(), bytes.data(), outputs * sizeof(float));
      bytes.remove_prefix(outputs * sizeof(float));
    }
  }
  return network;
}

Opinion Network::judge(const Patch& patch) const {
  std::vector<float> maps = convolve<16>(patch, 32, layers_[0]);
  maps = convolve<32>(maps, 16, layers_[1]);
  maps = convolve<48>(maps, 8, layers_[2]);
  maps = convolve<64>(maps, 4, layers_[3]);
  std::array hidden = dense<112>(maps, layers_[4]);
  for (float& value : hidden) value = std::max(value, 0.0F);
  const std::array scores = dense<12>(hidden, layers_[5]);

  Opinion opinion = {.handwritten = scores[10], .turned = scores[11]};
  const float top = *std::max_element(scores.begin(), scores.begin() + 10);
  float total = 0;
  for (int digit = 0; digit < 10; ++digit)
    total += opinion.chances[digit] = std::exp(scores[digit] - top);
  for (float& chance : opinion.chances) chance /= total;
  return opinion;
}

}  // namespace evodoku::vision
