// OneMax: make every bit a 1.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "encodings/instance_reader.hpp"
#include "encodings/model.hpp"

namespace evodoku::onemax {
namespace {

constexpr std::array<InstanceKey, 2> kKeys = {{{"size", "Bits", "From 2 to 10,000."}, kTargetKey}};

Account account(GenesView bits) {
  const auto ones = std::ranges::count(bits, 1);
  return {static_cast<double>(ones), "Of the " + count_of(bits.size(), "bit") + ", " +
                                         with_commas(ones) + (ones == 1 ? " is 1." : " are 1.")};
}

Picture picture(int size, GenesView bits) {
  Picture made = {.legend = "Coloured is 1"};
  for (int i = 0; i < size; ++i) {
    const Picture::Ink ink =
        !bits.empty() && bits[i] == 1 ? Picture::Ink::accent : Picture::Ink::well;
    made.shapes.push_back(
        {.area = tile_of(i, size).inset(size > 2500 ? 0 : 0.06), .ink = ink, .gene = i});
  }
  return made;
}

Result<AnyProblem> read(const ProblemKind& kind, std::vector<Parameter>& parameters,
                        std::vector<std::string>& /*warnings*/) {
  InstanceReader reader(kind, parameters);
  const int size = reader.count("size", 100, 2, 10'000);
  const std::optional<double> target = reader.target(size);
  if (reader.failure()) return *reader.failure();
  return make_problem(
      {.kind = &kind,
       .parameters = reader.parameters(),
       .objective = {.name = "fitness", .target = target},
       .nouns = {"string", "bit", "bit"},
       .details = count_of(size, "bit"),
       .account = account,
       .picture = [size](GenesView bits, auto /*others*/) { return picture(size, bits); }},
      Model<ga::Bit>{bits(size), ga::count_ones});
}

}  // namespace

const ProblemKind& kind() {
  static constexpr ProblemKind kKind = {"onemax",
                                        "OneMax",
                                        "Make every bit a 1: the simplest problem that there is.",
                                        kKeys,
                                        table_of<settings_of_bits>,
                                        read};
  return kKind;
}

}  // namespace evodoku::onemax
