#include "vision/cells.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <utility>

namespace evodoku::vision {
namespace {

// The digit network's outputs: a blank, 1 to 16, 0, A to P, and two log odds.
constexpr int kZero = 17;
constexpr int kLetterA = 18;
constexpr int kSymbols = 34;
constexpr int kHandwritten = kSymbols;
constexpr int kTurned = kSymbols + 1;

/// The network's outputs, with chances for the symbols.
using Look = std::vector<float>;

Look look_at(const Network& network, const Patch& patch) {
  Look look = network.scores(patch);
  std::ranges::copy(softmax({look.begin(), look.begin() + kSymbols}), look.begin());
  return look;
}

void move_toward(Look& look, const Look& other, float share) {
  for (std::size_t i = 0; i < look.size(); ++i) look[i] += (other[i] - look[i]) * share;
}

Look long_look(const Network& network, const DigitCutter& cutter, const Mesh& mesh, Point place) {
  constexpr std::array<std::pair<Point, float>, 4> kOtherLooks = {{{{0.04F, 0.03F}, 1},
                                                                   {{-0.04F, -0.03F}, 1},
                                                                   {{0.02F, -0.03F}, 1.08F},
                                                                   {{-0.02F, 0.03F}, 0.93F}}};
  Look mean = look_at(network, cutter.cut(mesh, place));
  if (*std::max_element(mean.begin(), mean.begin() + kSymbols) > 0.998F) return mean;
  for (float looks = 2; const auto& [shift, zoom] : kOtherLooks)
    move_toward(mean, look_at(network, cutter.cut(mesh, place + shift, zoom)), 1 / looks++);
  if (mean[0] < 0.1F) return mean;
  // A small hand is taken for a pencil mark until it is seen close to.
  const Look close = look_at(network, cutter.cut(mesh, place, 0.72F));
  if (close[0] > 0.05F || close[kHandwritten] < 1) return mean;
  move_toward(mean, close, 0.75F);
  mean[kHandwritten] = close[kHandwritten];
  return mean;
}

/// The usual one first.
std::vector<Symbols> alphabets_for(int size) {
  const auto first_of = [&](const char* marks) {
    return *Symbols::parse(std::string(marks, size), size);
  };
  if (size <= 9) return {{}, first_of("ABCDEFGHI")};
  return {{},
          Symbols::numbers(1, size),
          first_of("0123456789ABCDEF"),
          first_of("ABCDEFGHIJKLMNOP"),
          Symbols::numbers(0, size)};
}

int output_for(const std::string& symbol) {
  if (symbol[0] >= 'A') return kLetterA + symbol[0] - 'A';
  return symbol == "0" ? kZero : symbol.size() == 1 ? symbol[0] - '0' : 10 + symbol[1] - '0';
}

/// The chances of what an alphabet has, not yet scaled.
Opinion opinion_in(const Look& look, const Symbols& symbols, int size) {
  Opinion opinion = {{look[0]}, look[kHandwritten]};
  for (int digit = 1; digit <= size; ++digit)
    opinion.chances[digit] = look[output_for(symbols.of(digit))];
  return opinion;
}

}  // namespace

int way_up(const Network& network, const DigitCutter& cutter, const Mesh& mesh) {
  constexpr std::size_t kEnough = 10;
  const int size = mesh.columns();
  const int count = size * size;
  std::vector<int> inked;
  // In an order that goes all over the grid.
  for (int i = 0; i < count && inked.size() < kEnough * (size > 9 ? 2 : 1); ++i) {
    if (look_at(network, cutter.cut(mesh, mesh.centre_of(i * 7 % count)))[0] < 0.1F)
      inked.push_back(i * 7 % count);
  }
  int best = 0;
  float least = 0;
  for (int way = 0; way < 8; ++way) {
    const Mesh turned = mesh.turned(way);
    const auto [a, b, c, d] = turned.corners();
    // Pictures are mostly upright, and seldom mirrored.
    float odds = (way < 4 ? 0.0F : 6.0F) - 2 * (b - a).x / std::max((b - a).length(), 1.0F);
    for (const int cell : inked) {
      const Patch patch = cutter.cut(turned, turned.centre_of(turned_cell(cell, size, way)));
      odds += std::clamp(network.scores(patch)[kTurned], -6.0F, 6.0F);
    }
    if (way > 0 && odds >= least) continue;
    best = way;
    least = odds;
  }
  return best;
}

Writing read_cells(const Network& network, const DigitCutter& cutter, const Mesh& mesh) {
  const int size = mesh.columns();
  std::vector<Look> looks;
  looks.reserve(mesh.cell_count());
  for (int cell = 0; cell < mesh.cell_count(); ++cell)
    looks.push_back(long_look(network, cutter, mesh, mesh.centre_of(cell)));
  Writing writing;
  float best = -1e9F;
  for (const Symbols& symbols : alphabets_for(size)) {
    float fit = 0;
    for (const Look& look : looks) fit += std::log(opinion_in(look, symbols, size).total() + 0.01F);
    if (fit < best + 1) continue;
    best = fit;
    writing.symbols = symbols;
  }
  for (const Look& look : looks) {
    Opinion& opinion = writing.opinions.emplace_back(opinion_in(look, writing.symbols, size));
    // What looks like a B is an 8 here. But a 7 in a 6x6 shows that something is amiss.
    const float known = opinion.total();
    const float too_large =
        std::accumulate(look.begin() + std::min(size, 9) + 1, look.begin() + 10, 0.0F);
    for (float& chance : opinion.chances) chance /= known + too_large + 0.01F * (1 - known);
  }
  return writing;
}

bool has_clues_outside(const Network& network, const DigitCutter& cutter, const Mesh& mesh) {
  const int size = mesh.columns();
  int numbers = 0;
  for (int along = 0; along < size; ++along) {
    for (const Point place :
         {place_of(along, -1), place_of(-1, along), place_of(size, along), place_of(along, size)}) {
      const Look look = look_at(network, cutter.cut(mesh, place));
      numbers +=
          look[0] < 0.1F && std::accumulate(look.begin() + 1, look.begin() + kLetterA, 0.0F) > 0.7F
              ? 1
              : 0;
    }
  }
  return numbers >= 4;
}

}  // namespace evodoku::vision
