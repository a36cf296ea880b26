// Trap: a block of bits scores most when all are 1, but short of that, each 1 costs a point.

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "encodings/instance_reader.hpp"
#include "encodings/model.hpp"

namespace evodoku::trap {
namespace {

constexpr std::array<InstanceKey, 4> kKeys = {
    {{"size", "Bits", "A whole number of blocks, up to 1,000 bits."},
     {"block", "Bits in a block", "From 2 to 8. Each one more makes a block twice as rare."},
     {"linkage", "Linkage", "Whether a block's bits lie side by side, or as far apart as they can.",
      InstanceKey::Form::choice, "tight scattered"},
     kTargetKey}};

struct Trap {
  int blocks = 0;
  int length = 0;
  bool scattered = false;

  /// Where in the genome a block has its bit number `i`.
  int gene(int block, int i) const { return scattered ? i * blocks + block : block * length + i; }

  int ones_in(int block, auto bits) const {
    int ones = 0;
    for (int i = 0; i < length; ++i) ones += static_cast<int>(bits[gene(block, i)]);
    return ones;
  }

  /// The objective.
  double operator()(std::span<const ga::Bit> bits) const {
    int total = 0;
    for (int block = 0; block < blocks; ++block) {
      const int ones = ones_in(block, bits);
      total += ones == length ? length : length - 1 - ones;
    }
    return total;
  }
};

/// The objective again, in another way and in words.
Account account(const Trap& trap, GenesView bits) {
  std::vector<int> zeros(trap.blocks);
  for (int i = 0; i < std::ssize(bits); ++i)
    zeros[trap.scattered ? i % trap.blocks : i / trap.length] += bits[i] == 0 ? 1 : 0;
  const auto finished = std::ranges::count(zeros, 0);
  const auto rest = std::ranges::count(bits, 0) - (trap.blocks - finished);
  return {static_cast<double>(finished * trap.length + rest),
          "A block of 1s scores " + with_commas(trap.length) + ", and there " +
              (finished == 1 ? "is " : "are ") + with_commas(finished) +
              ". Any other scores one less than it has 0s, which adds " + with_commas(rest) + "."};
}

/// The genome, and under it the bits by block. Lines show where the first block has its bits.
Picture picture(const Trap& trap, GenesView bits) {
  using enum Picture::Ink;
  const int size = trap.blocks * trap.length;
  Picture made = {.legend = "By block. Small squares: trapped at all 0s"};
  for (int block = 0; block < trap.blocks; ++block) {
    const Picture::Area tile = tile_of(block, trap.blocks, 1, 1.4 / trap.length);
    const int ones = bits.empty() ? -1 : trap.ones_in(block, bits);
    for (int i = 0; i < trap.length; ++i) {
      const int gene = trap.gene(block, i);
      const Picture::Ink colour = ones == trap.length           ? accent
                                  : ones == 0                   ? alert
                                  : ones > 0 && bits[gene] == 1 ? muted
                                                                : well;
      const double width = 0.88 * tile.w / trap.length;
      const Picture::Area bit = {tile.x + 0.06 * tile.w + i * width, 0.2 + 0.8 * tile.y, width,
                                 0.7 * tile.h};
      const Picture::Area place = {1.0 * gene / size, 0.02, 1.0 / size, 0.06};
      made.shapes.push_back(
          {.area = bit.inset(ones == 0 ? 0.25 : 0.06), .ink = colour, .gene = gene});
      made.shapes.push_back({.area = place, .ink = colour, .gene = gene});
      if (block == 0)
        made.shapes.push_back({Picture::Shape::Form::line,
                               {place.x + place.w / 2, 0.08, bit.x + width / 2, bit.y},
                               muted});
    }
  }
  return made;
}

/// Mutation hardly ever finishes a block, so the first generation must hold several of each.
void tune(const Trap& trap, std::string_view preset, Settings& settings) {
  if (settings.population == 1) return;
  const int enough = (40 + 3 * trap.blocks) << trap.length;
  settings.population = preset == "textbook" ? enough : enough / 2;
  settings.crossover = "two-point";
  settings.gene_rate.millionths /= 5;
  settings.stall = preset == "cellular" ? 100 : 50;
  if (preset == "memetic") allow_moves(settings, 50, 50 + trap.blocks * trap.length);
}

Result<AnyProblem> read(const ProblemKind& kind, std::vector<Parameter>& parameters,
                        std::vector<std::string>& /*warnings*/) {
  InstanceReader reader(kind, parameters);
  const int length = reader.count("block", 5, 2, 8);
  const int size = reader.count("size", 20 * length, length, 1000);
  const Trap trap = {size / length, length, reader.choice("linkage") == 1};
  if (size % length != 0) {
    reader.fail({"size must be a multiple of block, which is " + with_commas(length) +
                 ": such as " + with_commas(size - size % length) + ", but not " +
                 with_commas(size) + "."});
  }
  const std::optional<double> target = reader.target(size);
  if (reader.failure()) return *reader.failure();
  return make_problem(
      {.kind = &kind,
       .parameters = reader.parameters(),
       .objective = {.name = "fitness", .target = target},
       .nouns = {"string", "bit", "bit"},
       .details = count_of(trap.blocks, trap.scattered ? "scattered block" : "block") + " of " +
                  count_of(length, "bit"),
       .account = [trap](GenesView bits) { return account(trap, bits); },
       .picture = [trap](GenesView bits, auto /*others*/) { return picture(trap, bits); },
       .tune = [trap](std::string_view preset, Settings& made) { tune(trap, preset, made); }},
      Model<ga::Bit>{bits(size), trap});
}

}  // namespace

const ProblemKind& kind() {
  static constexpr ProblemKind kKind = {
      "trap",
      "Trap",
      "Make every bit a 1, though in each block the slope leads to all 0s.",
      kKeys,
      table_of<settings_of_bits>,
      read};
  return kKind;
}

}  // namespace evodoku::trap
