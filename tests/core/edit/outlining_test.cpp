#include "edit/outlining.hpp"

#include <vector>

#include "fixtures.hpp"
#include "formats/code.hpp"

namespace evodoku::test {
namespace {

struct Drawn {
  std::string stroke(const std::vector<Cell>& path) { return pen.stroke(rules, path); }
  void tap(const std::vector<Cell>& cells) {
    for (const Cell cell : cells) pen.tap(rules, cell);
  }
  void type(const std::vector<int>& numerals) {
    for (const int numeral : numerals) pen.type(rules, numeral);
  }
  std::string code() const { return write_rules(normalised(rules), 9); }

  Outliner pen{Rule::killer, 9};
  Rules rules{};
};

TEST_CASE("cages are drawn by taps and strokes, and a typed sum ends one") {
  Drawn cages;
  cages.stroke({0, 1});
  CHECK(cages.pen.tap_adds(cages.rules));
  cages.type({1, 7});
  CHECK_FALSE(cages.pen.tap_adds(cages.rules));
  cages.tap({40, 40, 2, 3, 12});
  cages.type({9});
  CHECK(cages.code() == "killer.17-1112.9-131424_");
  for (int i = 0; i < 2; ++i) cages.pen.backspace(cages.rules);
  CHECK(cages.code() == "killer.17-1112_");
}

TEST_CASE("a tap on a cage, even the open one, is for retyping its sum or adding to it") {
  Drawn cages;
  cages.stroke({0, 1});
  cages.type({1});
  cages.tap({1});
  cages.type({1, 2});
  CHECK(cages.code() == "killer.12-1112_");
  cages.tap({0, 9});
  CHECK(cages.code() == "killer.12-111221_");
  CHECK(cages.pen.take_out(cages.rules).empty());
  CHECK(cages.code() == "killer.12-1112_");
}

TEST_CASE("a new cage's stroke leaves other cages alone, and any other says what it took") {
  Drawn cages;
  cages.stroke({0, 1, 2});
  cages.type({6});
  CHECK_THAT(cages.stroke({9, 10, 1}), ContainsSubstring("r1c2 stays in the cage of 6"));
  CHECK(cages.code() == "killer.6-111213.2122_");
  CHECK(cages.stroke({10, 1}) ==
        "That took r1c2 from the cage of 6 at r1c1, and left one in pieces. Undo takes it back.");
  CHECK(cages.code() == "killer.122122.6-11.13_");
  cages.tap({10});
  CHECK_THAT(cages.pen.take_out(cages.rules), ContainsSubstring("in pieces"));
}

TEST_CASE("a region takes taps and strokes until it is full") {
  Drawn regions = {{Rule::jigsaw, 4}};
  regions.tap({0, 1, 2, 4, 3});
  regions.stroke({7, 6});
  CHECK(write_rules(normalised(regions.rules), 4) == "jigsaw.11121321.142324_");
}

TEST_CASE("a cage that cannot make its sum is named, and so is a wrong total") {
  const auto fault = [](std::vector<Cell> cells, int sum) {
    return cage_fault({{Rule::killer, std::move(cells), {sum}}}, 6);
  };
  CHECK(fault({0, 1}, 3).empty());
  CHECK(fault({0, 1}, 11).empty());
  CHECK(fault({0, 1}, 12) == "The cage of 12 at r1c1 has 2 cells, which can make only 3 to 11.");
  CHECK_FALSE(fault({0, 1}, 2).empty());
  CHECK_FALSE(fault({0, 1, 2, 3, 4, 5, 6}, 21).empty());
  Rules pairs;
  for (Cell cell = 0; cell < 16; cell += 2)
    pairs.push_back({Rule::killer, {cell, static_cast<Cell>(cell + 1)}, {5}});
  CHECK(cage_fault(pairs, 4).empty());
  pairs[3].values = {7};
  CHECK(cage_fault(pairs, 4) == "The cages' sums make 42, but a full grid makes 40.");
}

}  // namespace
}  // namespace evodoku::test
