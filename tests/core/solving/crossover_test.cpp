#include "solving/crossover.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "fixtures.hpp"

namespace evodoku::test {
namespace {

Grid cross(std::string_view crossover, const Grid& a, const Grid& b, int size,
           const CrossoverChoices& choices) {
  Grid child(a.size());
  crossover_named(crossover).cross({a, b, size}, choices, child);
  return child;
}

/// Crosses two 6x6 genomes that differ only in their first unit, and returns the child's.
std::string cross_unit(std::string_view crossover, std::string_view a, std::string_view b,
                       const CrossoverChoices& choices) {
  const std::string rest = "123456 123456 123456 123456 123456";
  const Grid child =
      cross(crossover, digits(std::string(a) + rest), digits(std::string(b) + rest), 6, choices);
  REQUIRE(Grid(child.begin() + 6, child.end()) == digits(rest));
  return to_line(child).substr(0, 6);
}

}  // namespace

TEST_CASE("crossovers of whole genomes give exactly what their choices say") {
  const Grid a = digits("1111 1111 1111 1111");
  const Grid b = digits("2222 2222 2222 2222");
  CHECK(cross("none", a, b, 4, {}) == a);
  CHECK(cross("uniform", a, b, 4, {.coins = {0b0001, 0b0110, 0, 0b1111}}) ==
        digits("2111 1221 1111 2222"));
  CHECK(cross("two-point", a, b, 4, {.stretch = {3, 9}}) == digits("1112 2222 2111 1111"));
  CHECK(cross("whole-unit", a, b, 4, {.unit_coins = {0b1010}}) == digits("1111 2222 1111 2222"));
  CHECK(cross("one-point", a, b, 4, {.stretch = {12, 16}}) == digits("1111 1111 1111 2222"));
}

TEST_CASE("one-point cuts between units, and takes from both parents") {
  Rng rng(1);
  std::array<int, 10> cuts{};
  for (int i = 0; i < 400; ++i) {
    CrossoverChoices choices;
    draw_choices(crossover_named("one-point").drawn, 9, rng, choices);
    REQUIRE(choices.stretch.begin % 9 == 0);
    REQUIRE(choices.stretch.end == 81);
    ++cuts[choices.stretch.begin / 9];
  }
  for (int n = 0; n <= 9; ++n) CHECK((cuts[n] > 0) == (n >= 1 && n <= 8));
}

TEST_CASE("pmx swaps the section into place") {
  // 123456 -> 163452 -> 165432.
  CHECK(cross_unit("pmx", "123456", "465132", {.sections = {{{1, 3}}}}) == "165432");
}

TEST_CASE("uniform-swap lets a coin pick the parent at each position") {
  CHECK(cross_unit("uniform-swap", "123456", "234561", {.coins = {0}}) == "123456");
  CHECK(cross_unit("uniform-swap", "123456", "234561", {.coins = {0b111111}}) == "234561");
  // b's 2 first: a becomes 213456. Then a's 1: b becomes 214563. Then b's 4, and a's for the rest.
  CHECK(cross_unit("uniform-swap", "123456", "234561", {.coins = {0b000101}}) == "214356");
}

TEST_CASE("cycle crossovers take whole cycles") {
  // The cycles are positions {0, 1}, {2} and {3, 4, 5}.
  const auto with_coins = [](std::string_view crossover, std::uint32_t coins) {
    return cross_unit(crossover, "123456", "213564", {.coins = {coins}});
  };
  CHECK(with_coins("multicycle", 0b000001) == "213456");
  CHECK(with_coins("multicycle", 0b001000) == "123564");
  CHECK(with_coins("multicycle", 0b001001) == "213564");
  CHECK(with_coins("multicycle", 0b110110) == "123456");
  CHECK(with_coins("random-cycle", 1) == "213456");
  CHECK(with_coins("random-cycle", 2) == "123564");
  CHECK(with_coins("one-cycle", 2) == "213456");
  CHECK(cross_unit("one-cycle", "123456", "132564", {}) == "123456");
}

TEST_CASE("order keeps a section and the second parent's order") {
  CHECK(cross_unit("order", "123456", "654321", {.sections = {{{2, 4}}}}) == "653421");
  CHECK(cross_unit("order", "123456", "346125", {.sections = {{{2, 4}}}}) == "613425");
  // The shared 1 and 6 stay where they are.
  CHECK(cross_unit("order", "123456", "145236", {.sections = {{{2, 3}}}}) == "153246");
}

TEST_CASE("the 9x9 multicycle kernel follows each cycle's first coin") {
  Rng rng(1);
  const Layout layout(Candidates(Puzzle::empty({3, 3})), Encoding::rows);
  Grid a(81);
  Grid b(81);
  for (int round = 0; round < 500; ++round) {
    randomise(layout, a, rng);
    randomise(layout, b, rng);
    CrossoverChoices choices;
    draw_choices(crossover_named("multicycle").drawn, 9, rng, choices);
    Grid expected(81);
    for (int gene = 0; gene < 81; ++gene) {
      const GenomeView in_a = unit_of(GenomeView(a), gene / 9, 9);
      const GenomeView in_b = unit_of(GenomeView(b), gene / 9, 9);
      int first = gene % 9;
      for (int at = first, step = 0; step < 9; ++step) {
        at = static_cast<int>(std::ranges::find(in_a, in_b[at]) - in_a.begin());
        first = std::min(first, at);
      }
      expected[gene] = (choices.coins[gene / 9] >> first & 1) != 0 ? b[gene] : a[gene];
    }
    REQUIRE(cross("multicycle", a, b, 9, choices) == expected);
  }
}

}  // namespace evodoku::test
