#include <bit>
#include <functional>
#include <regex>
#include <set>

#include "base/text.hpp"
#include "exact/solver.hpp"
#include "hints/hint.hpp"
#include "sudoku/constraints.hpp"
#include "variant_fixtures.hpp"

// Reads each step of a hint as a doubter would: from its words, the candidates on show and trial
// and error. It shares no reasoning with the code that made the step.

namespace evodoku::test {
namespace {

using hints::Marks;
using hints::Step;

std::vector<std::smatch> matches_of(const std::string& text, const std::regex& pattern) {
  return {std::sregex_iterator(text.begin(), text.end(), pattern), std::sregex_iterator()};
}

std::vector<int> cells_named(const std::string& text, int size) {
  static const std::regex name(R"(r(\d)c(\d))");
  std::vector<int> cells;
  for (const std::smatch& each : matches_of(text, name))
    cells.push_back((std::stoi(each[1]) - 1) * size + std::stoi(each[2]) - 1);
  return cells;
}

DigitSet digits_named(const std::string& text) {
  DigitSet digits = 0;
  for (const char c : text) digits |= is_digit(c) ? only(c - '0') : 0;
  return digits;
}

/// The equation in its words, or else the constraints of the clue that it names.
Constraints stated_reason(const Step& step, const Geometry& geometry) {
  static const std::regex equation(" out: ([^=]*) = ([^.]*)\\.");
  static const std::regex term("(?:(\\d+) \u00D7 )?(r\\dc\\d)|(\\d+)");
  if (std::smatch found; std::regex_search(step.text, found, equation)) {
    Constraints::Sum sum;
    for (const int sign : {1, -1}) {
      const std::string side = found[sign > 0 ? 1 : 2];
      for (const std::smatch& each : matches_of(side, term)) {
        if (each[3].matched) sum.total -= sign * std::stoi(each[3]);
        for (const int cell : cells_named(each[2], geometry.size()))
          sum.terms.push_back(
              {static_cast<Cell>(cell), sign * (each[1].matched ? std::stoi(each[1]) : 1)});
      }
    }
    return {.sums = {sum}};
  }
  Constraints named = geometry.constraints();
  std::set<int> clues;
  for (int clue = 0; clue < std::ssize(geometry.rules()); ++clue) {
    if (contains(step.text, "For " + clue_in_words(geometry.rules()[clue], geometry.size()) + ","))
      clues.insert(clue);
  }
  const auto is_other = [&](const auto& each) { return !clues.contains(each.clue); };
  std::erase_if(named.groups, is_other);
  std::erase_if(named.pairs, is_other);
  std::erase_if(named.sums, is_other);
  std::erase_if(named.choices, is_other);
  return named;
}

class Doubter {
 public:
  Doubter(const Candidates& marks, const Step& step)
      : geometry_(marks.geometry()),
        step_(step),
        reason_(stated_reason(step, geometry_)),
        options_(marks.digits()) {}

  const Constraints& reason() const { return reason_; }

  /// Whether the step's cells can meet its reason if `cells` avoid these digits.
  bool can_avoid(const std::vector<int>& cells, DigitSet digits) const {
    std::vector<DigitSet> options = options_;
    for (const int cell : cells) options[cell] &= ~digits;
    Grid grid(options.size());
    return can_fill(options, grid, 0);
  }

 private:
  bool is_in_reach(const Constraints::Sum& sum, const std::vector<DigitSet>& options,
                   const Grid& grid) const {
    int least = 0;
    int most = 0;
    for (const auto [cell, weight] : sum.terms) {
      const DigitSet digits = grid[cell] == kBlank ? options[cell] : only(grid[cell]);
      least += weight * (weight > 0 ? lowest_digit(digits) : highest_digit(digits));
      most += weight * (weight > 0 ? highest_digit(digits) : lowest_digit(digits));
    }
    return least <= sum.total && sum.total <= most;
  }

  bool can_fill(const std::vector<DigitSet>& options, Grid& grid, std::size_t filled) const {
    for (const Constraints::Sum& sum : reason_.sums) {
      if (!is_in_reach(sum, options, grid)) return false;
    }
    if (filled == step_.cells.size()) return find_faults(reason_, grid).empty();
    const int cell = step_.cells[filled];
    DigitSet left = options[cell];
    for (const int other : std::span(step_.cells).first(filled))
      left &= geometry_.sees(cell, other) ? ~only(grid[other]) : left;
    for (; left != 0; left &= left - 1) {
      grid[cell] = lowest_digit(left);
      if (can_fill(options, grid, filled + 1)) return true;
    }
    grid[cell] = kBlank;
    return false;
  }

  const Geometry& geometry_;
  const Step& step_;
  Constraints reason_;
  std::vector<DigitSet> options_;
};

/// No sum that could be is missing from its list, and its totals add up.
void doubt_arithmetic(const Doubter& doubter, const Step& step, int size) {
  static const std::regex listing(R"(can only be ([^.]+)\.)");
  static const std::regex sum(R"(\d(\+\d)+)");
  static const std::regex totals(
      R"(up to (\d+), and the clues there to (?:([\d +]+) = )?(-?\d+)\.)");
  static const std::regex number(R"(\d+)");
  std::smatch found;
  if (std::regex_search(step.text, found, listing)) {
    std::set<DigitSet> listed;
    const std::string sums = found[1];
    for (const std::smatch& each : matches_of(sums, sum)) listed.insert(digits_named(each[0]));
    for (DigitSet set = 0; set < DigitSet{1} << size; ++set) {
      if (std::popcount(set) == std::ssize(step.cells) && !listed.contains(set))
        REQUIRE_FALSE(doubter.can_avoid(step.cells, ~set));
    }
  }
  if (!std::regex_search(step.text, found, totals)) return;
  const std::string terms = found[2].matched ? found[2] : found[3];
  int taken = 0;
  for (const std::smatch& each : matches_of(terms, number)) taken += std::stoi(each[0]);
  REQUIRE(taken == std::stoi(found[3]));
  REQUIRE(std::abs(doubter.reason().sums.at(0).total) == std::abs(std::stoi(found[1]) - taken));
}

void doubt_clue(const Candidates& marks, const Step& step, const Grid& solution) {
  static const std::regex fate(R"(((?:r\dc\d(?:, | and )?)+) (must|cannot) be ([\d, or]+))");
  static const std::regex claim(
      R"(((?:r\dc\d(?:, | and )?)+) must hold ([^w]+)[a-z ,]+ out (?:at|elsewhere in) ([^.]+))");
  const Geometry& geometry = marks.geometry();
  const Doubter doubter(marks, step);
  REQUIRE(find_faults(doubter.reason(), solution).empty());

  doubt_arithmetic(doubter, step, geometry.size());
  std::vector<DigitSet> explained(geometry.cell_count());
  for (const std::smatch& each : matches_of(step.text, fate)) {
    const DigitSet gone = each[2] == "must" ? ~digits_named(each[3]) : digits_named(each[3]);
    for (const int cell : cells_named(each[1], geometry.size())) {
      REQUIRE(std::ranges::count(step.cells, cell) == 1);
      REQUIRE_FALSE(doubter.can_avoid({cell}, ~gone));
      explained[cell] |= gone;
    }
  }
  for (const std::smatch& each : matches_of(step.text, claim)) {
    const std::vector<int> holders = cells_named(each[1], geometry.size());
    const DigitSet held = digits_named(each[2]);
    for (DigitSet rest = held; rest != 0; rest &= rest - 1)
      REQUIRE_FALSE(doubter.can_avoid(holders, only(lowest_digit(rest))));
    std::vector<int> places = cells_named(each[3], geometry.size());
    for (int unit = 0; unit < geometry.unit_count(); ++unit) {
      if (!contains(each[3].str(), geometry.unit_name(unit))) continue;
      std::ranges::copy_if(geometry.unit(unit), std::back_inserter(places),
                           [&](Cell cell) { return std::ranges::count(holders, cell) == 0; });
    }
    for (const int cell : places) {
      REQUIRE(
          std::ranges::all_of(holders, [&](int holder) { return geometry.sees(cell, holder); }));
      explained[cell] |= held;
    }
  }
  for (const auto [cell, digits] : step.struck) REQUIRE((digits & ~explained[cell]) == 0);
}

/// Whether one candidate of each list can be placed.
bool can_meet(const Candidates& marks, std::span<const std::vector<hints::Placement>> needs) {
  if (needs.empty()) return true;
  return std::ranges::any_of(needs[0], [&](hints::Placement each) {
    if (marks.placed()[each.cell] == each.digit) return can_meet(marks, needs.subspan(1));
    if ((marks.at(each.cell) & only(each.digit)) == 0) return false;
    Candidates after = marks;
    after.place(each.cell, each.digit);
    return can_meet(after, needs.subspan(1));
  });
}

/// With a struck digit in place, the pattern's cells get no digits, or its digits no cells.
void doubt_pattern(const Candidates& marks, const Step& step) {
  const Geometry& geometry = marks.geometry();
  std::vector<std::vector<hints::Placement>> needs;
  DigitSet digits = 0;
  for (const Marks& each : step.pattern) {
    digits |= each.digits;
    needs.emplace_back();
    for (int digit = 1; digit <= geometry.size(); ++digit)
      needs.back().push_back({each.cell, static_cast<Digit>(digit)});
  }
  if (!step.technique.starts_with("naked") && step.technique != "XY-wing") {
    needs.clear();
    const std::size_t units = step.technique == "locked candidates" ? 1 : step.units.size();
    for (const int unit : std::span(step.units).first(units)) {
      for (DigitSet rest = digits; rest != 0; rest &= rest - 1) {
        needs.emplace_back();
        for (const Cell cell : geometry.unit(unit))
          needs.back().push_back({cell, lowest_digit(rest)});
      }
    }
  }
  REQUIRE(can_meet(marks, needs));
  for (const auto [cell, struck] : step.struck) {
    for (DigitSet rest = struck & marks.at(cell); rest != 0; rest &= rest - 1) {
      Candidates supposed = marks;
      supposed.place(cell, lowest_digit(rest));
      REQUIRE_FALSE(can_meet(supposed, needs));
    }
  }
}

/// Returns how many steps were doubted.
int doubt_every_hint(Puzzle position) {
  ExactSolver solver(position);
  solver.find_first();
  const Grid solution = solver.solution().value();
  // Most steps come again in the next hint.
  std::set<std::string> doubted;
  while (position.givens() != solution) {
    const hints::Hint hint = hints::find_hint(position, solution);
    Candidates marks(position);
    for (const Step& step : hint.steps) {
      CAPTURE(to_line(position.givens()), step.text);
      // hint_test.cpp  follows chains.
      if (!step.struck.empty() && !step.technique.starts_with("contradiction") &&
          doubted.insert(step.text).second) {
        step.pattern.empty() ? doubt_clue(marks, step, solution) : doubt_pattern(marks, step);
      }
      for (const auto [cell, struck] : step.struck) marks.eliminate(cell, struck);
    }
    Grid givens = position.givens();
    givens[hint.place.cell] = hint.place.digit;
    position = *position.with(givens);
  }
  return static_cast<int>(doubted.size());
}

Puzzle generated_with(Rule variant, Grade grade, BoxShape shape, std::uint64_t seed) {
  return Generator::make({shape, grade, seed, variant})->finish().puzzle;
}

}  // namespace

TEST_CASE("what a killer's hints strike follows from the reasons that they give") {
  CHECK(doubt_every_hint(generated_with(Rule::killer, Grade::easy, {2, 3}, 1)) > 10);
}

TEST_CASE("what any hint strikes follows from the reason that it gives", "[slow]") {
  CHECK(doubt_every_hint(generated(Rule::killer, Grade::hard)) > 40);
  std::array<int, 4> doubted{};
  for (std::uint64_t seed = 2; seed <= 7; ++seed) {
    CAPTURE(seed);
    Rng rng(seed);
    doubted[0] += doubt_every_hint(generated_with(Rule::killer, Grade::hard, {}, seed));
    doubted[1] += doubt_every_hint(generated_with(Rule::jigsaw, Grade::hard, {}, seed));
    doubted[2] += doubt_every_hint(generated_with(Rule::diagonal, Grade::hard, {}, seed));
    for (const BoxShape shape : {BoxShape{2, 3}, BoxShape{3, 2}})
      doubted[3] += doubt_every_hint(random_variant(shape, random_solution(shape, rng), 0, rng));
  }
  CHECK(std::ranges::min(doubted) > 5);
}

}  // namespace evodoku::test
