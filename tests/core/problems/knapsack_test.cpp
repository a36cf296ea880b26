#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "problems/instance_fixtures.hpp"
#include "problems/knapsack_operators.hpp"

namespace evodoku::test::instances::packings {
namespace {

/// The two with the best ratios are worth 160, and the last two 220.
constexpr std::string_view kThreeItems = "3 50\n60 10\n100 20\n120 30\n";

std::string linked_file(std::string_view text) {
  const AnyProblem first = problem("knapsack", {file(text)});
  CHECK(problem("knapsack", first->parameters()) == first);
  return *unpack(value_of(first->parameters(), "instance"), 1 << 20, "instance");
}

/// Pisinger's first three families: values that are random, near the weight, or tied to it.
knapsack::Instance of_family(int family, int count, int range, Rng& rng) {
  knapsack::Instance made;
  made.items.resize(count);
  for (knapsack::Item& item : made.items) {
    item.weight = rng.below(range + 1);
    item.value = family == 1   ? rng.below(range + 1)
                 : family == 2 ? item.weight + rng.below(range / 5 + 1)
                               : item.weight + range / 10;
  }
  made.capacity = rng.below(count * range * 6 / 10);
  return made;
}

/// By the textbook's table, with an entry for each capacity.
double tabulated_optimum(const knapsack::Instance& instance) {
  std::vector<std::int64_t> best(instance.capacity + 1);
  for (const knapsack::Item& item : instance.items) {
    for (std::int64_t room = instance.capacity; room >= item.weight; --room)
      best[room] = std::max(best[room], best[room - item.weight] + item.value);
  }
  return static_cast<double>(best.back());
}

std::optional<double> checked(const std::unique_ptr<Checker>& checker, std::uint64_t slice = 1000) {
  while (!checker->finished()) checker->advance(slice);
  return checker->optimum();
}

TEST_CASE("items are read as people save them, and no answer reaches the link") {
  const std::string_view text = GENERATE(
      kThreeItems,
      "\xEF\xBB\xBF"
      "3 50\r\n60 10\r\n100 20\r\n120 30\r\n0 1 1\r\n",
      "# Mine\n 3\t50\n\n6e1\t10.0\n100\t20\n120\t30\n011", "3\n50\n60 10\n100 20\n120 30",
      "3,50\n60,10\n100,20\n120,30\n0,1,1", "3\n0 60 10\n1 100 20\n2 120 30\n50\n",
      "knapPI_1_3_1000_1\nn 3\nc 50\nz 220\ntime 0.00\n1,60,10,0\n2,100,20,1\n3,120,30,1\n-----\n",
      "capacity,50,\nitem,weight,value\nmap,10,60\nbig rope,20,100\ntent,30,120",
      "Capacity: 50\nmap 60 10\nrope 100 20\ntent 120 30\nEOF",
      "capacity\t50\nitem\tvalue\tweight\nmap\t60\t10,0\nbig rope\t100\t20\ntent\t120\t30",
      "sep=,\n\"capacity 50\"\nitem,value,weight\nm&amp;p,60,10\n,,\nrope,100,20\ntent,120,30\n"
      "Total,280,60");
  CAPTURE(text);
  CHECK(linked_file(text) == kThreeItems);
}

TEST_CASE("of several knapsacks in a file the first is read, with a warning") {
  std::vector<std::string> warnings;
  const std::string one = "n 2\nc 5\n1,6,1,0\n2,7,5,1\n-----\n\n";
  CHECK(attempt("knapsack", {file(one + one)}, warnings));
  CHECK(warnings.size() == 1);
}

TEST_CASE("decimal weights and values add up exactly") {
  const std::string_view text = "3 0.3\n0.1 0.1\n0.2 0.2\n0.250001 0.3\n";
  CHECK(linked_file(text) == text);
  const AnyProblem sack = problem("knapsack", {file(text), {"target", "0.3"}});
  CHECK_FALSE(sack->objective().whole);
  CHECK(checked(sack->checker(Checker::kBudget)) == 0.3);
  CHECK(evolved(sack, preset(sack, "textbook"), 1)->genes(kBestEver) == Genes{1, 1, 0});
}

TEST_CASE("a bad file of items is refused with its line and the cause") {
  std::string too_many = "capacity 5\n";
  for (int i = 0; i < 10'500; ++i) too_many += "1 1\n";
  const std::vector<std::tuple<std::string, int, std::string>> cases = {
      {" ", 1, "empty"},
      {"10001 5", 1, "10,000"},
      {"1 5\n1 1", 1, "from 2"},
      {"2 -5\n1 1\n2 2", 1, "capacity"},
      {"2 5 7\n1 1\n2 2", 1, "count of items and the capacity"},
      {"3 5\n1 1\n2 2\n", 3, "end after 2"},
      {"3 5\n1 1\n2 2\n0 1 1", 4, "end after 2"},
      {"2 5\n1 1\n2 2\n3 3", 4, "goes on"},
      {"2 5\n1 1\n2", 3, "value and weight"},
      {"2 5\n1 1\n2 heavy", 3, "heavy"},
      {"2 5\n-1 1\n2 2", 2, "-1"},
      {"2 5\n1 1\n2 1e30", 3, "at most"},
      {"2 5\n1 1\n2 0.1234567", 3, "decimal places"},
      {"2 5\n60 10 1\n70 20 0", 2, "item number 1"},
      {"2 5\n1 60 10 7\n2 70 20 7", 2, "0 or a 1"},
      {"2\n1 1\n2 2", 3, "no capacity"},
      {"value,weight\n1,1\n2,2", 2, "capacity"},
      {"2 5\nweight,cost\n1,1\n2,2", 3, "header"},
      {"capacity 5\nvalue;weight\n1;2,5\n1.200;2", 4, "thousands"},
      {"capacity 5\nvalue\tweight\n1\t2\n1,200\t2", 4, "thousands"},
      {"capacity 5\nvalue,weight\n#DIV/0!,2\n1,2\n3,4", 3, "#DIV/0!"},
      {"capacity 5\nitem,value,weight\n\"two\nlines\",1,2\na,1,2\nb,3,4", 3, "3 fields"},
      {too_many, 10'002, "10,000"}};
  for (const auto& [text, line, cause] : cases) {
    CAPTURE(text.substr(0, 200));
    CHECK_THAT(refusal("knapsack", {file(text)}),
               StartsWith("Line " + std::to_string(line) + ": ") && ContainsSubstring(cause));
  }
  CHECK_THAT(refusal("knapsack", {file(kThreeItems), {"size", "3"}}),
             ContainsSubstring("not both"));
  CHECK_THAT(refusal("knapsack", {{"size", "10001"}}), ContainsSubstring("10,000"));
}

TEST_CASE("the exact solver agrees with the textbook's table, however it is sliced") {
  Rng rng(1);
  for (int trial = 0; trial < 600; ++trial) {
    const knapsack::Instance instance =
        of_family(1 + trial % 3, 2 + trial % 29, trial % 2 == 0 ? 5 : 60, rng);
    CAPTURE(knapsack::write_file(instance));
    REQUIRE(checked(knapsack::exact_solver(instance), 1 + trial % 7) ==
            tabulated_optimum(instance));
  }
}

TEST_CASE("the exact solver says where it stands") {
  const std::unique_ptr<Checker> easy =
      problem("knapsack", {file(kThreeItems)})->checker(Checker::kBudget);
  CHECK(easy->verdict() == "checking…");
  CHECK_FALSE(easy->optimum());
  CHECK(checked(easy) == 220);
  CHECK(easy->verdict() == "optimum 220");
  CHECK(checked(problem("knapsack", {{"size", "10000"}})->checker(Checker::kBudget)));

  // Even weights never fill an odd capacity, so no bound rules anything out.
  Rng rng(1);
  knapsack::Instance hard = {.items = std::vector<knapsack::Item>(100), .capacity = 50'000'000'001};
  for (knapsack::Item& item : hard.items) item.value = item.weight = 2 * rng.below(1'000'000'000);
  const std::unique_ptr<Checker> checker = knapsack::exact_solver(hard);
  CHECK_FALSE(checked(checker));
  CHECK(checker->verdict() == "too hard for the exact solver");
}

TEST_CASE("an overweight packing pays the penalty, and is no solution") {
  const AnyProblem sack = problem("knapsack", {file(kThreeItems), {"target", "220"}});
  const auto engine = sack->engine(preset(sack, "textbook", {{"penalty", "3"}}), 1, {});
  CHECK(engine->fitness_of(Genes{1, 1, 1}) == 280 - 3 * 10);
  CHECK(engine->fitness_of(Genes{0, 1, 1}) == 220);
  CHECK(engine->space()->standing(Genes{1, 1, 1}) == "10 over capacity");
  CHECK(engine->space()->confirms(Genes{0, 1, 1}));
  CHECK_FALSE(engine->space()->confirms(Genes{1, 1, 1}));
  CHECK_FALSE(engine->space()->confirms(Genes{1, 1, 0}));
}

TEST_CASE("overweight packings win under a weak penalty alone") {
  const AnyProblem sack = problem("knapsack");
  CHECK_FALSE(sack->objective().target);
  const double optimum = *checked(sack->checker(Checker::kBudget));
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    CHECK(evolved(sack, preset(sack, "textbook", {{"penalty", "5"}}), seed)->flaws(0)[0] > 1000);
    for (const char* const constraint : {"penalty", "repair"}) {
      const auto engine =
          evolved(sack, preset(sack, "textbook", {{"constraint", constraint}}), seed);
      CHECK(engine->objective(0) > 0.98 * optimum);
      CHECK(engine->objective(kBestEver) <= optimum);
    }
  }
}

TEST_CASE("repair leaves a packing that fits and has no room, and local search does it no harm") {
  ga::Context context(1);
  for (int trial = 0; trial < 300; ++trial) {
    const auto sack = std::make_shared<const knapsack::Sack>(
        of_family(1 + trial % 3, 2 + trial % 20, 30, context.rng));
    const knapsack::Instance& instance = sack->instance;
    std::vector<ga::Bit> packing(instance.count());
    ga::random_bits(packing, context.rng);
    knapsack::greedy_repair(sack)(packing, context);
    const knapsack::Item repaired = sack->total(packing);
    REQUIRE(repaired.weight <= instance.capacity);
    for (std::size_t i = 0; i < packing.size(); ++i)
      REQUIRE((packing[i] == 1 || repaired.weight + instance.items[i].weight > instance.capacity));

    knapsack::exchange_search(sack, std::nullopt)(packing, 20, true, context);
    REQUIRE(sack->total(packing).weight <= instance.capacity);
    REQUIRE(sack->total(packing).value >= repaired.value);
  }
}

TEST_CASE("repair goes by value for weight") {
  std::vector<std::string> warnings;
  const auto sack =
      std::make_shared<const knapsack::Sack>(*knapsack::read_file(kThreeItems, warnings));
  ga::Context context(1);
  for (std::vector<ga::Bit> packing :
       {std::vector<ga::Bit>{1, 1, 1}, std::vector<ga::Bit>{0, 0, 0}}) {
    knapsack::greedy_repair(sack)(packing, context);
    CHECK(packing == std::vector<ga::Bit>{1, 1, 0});
  }
}

TEST_CASE("how a run on a knapsack is sliced makes no difference") {
  const AnyProblem sack = problem("knapsack", {{"size", "300"}});
  const Settings settings = preset(sack, "memetic",
                                   {{"constraint", GENERATE("penalty", "repair")},
                                    {"local-search", "40"},
                                    {"max-generations", "5"}});
  CHECK(evolved(sack, settings, 1, 1)->digest() == evolved(sack, settings, 1)->digest());
}

TEST_CASE("memetic finds the optimum of each family of knapsack, with no target to tell it") {
  Rng rng(1);
  const knapsack::Instance instance = of_family(GENERATE(1, 2, 3), 200, 1000, rng);
  const AnyProblem sack = problem("knapsack", {file(knapsack::write_file(instance))});
  const std::optional<double> optimum = checked(sack->checker(Checker::kBudget));
  for (std::uint64_t seed = 1; seed <= 2; ++seed)
    CHECK(evolved(sack, preset(sack, "memetic", {{"max-evaluations", "500"}}), seed)
              ->objective(kBestEver) == optimum);
}

TEST_CASE("a packing's picture shows its items, and how full the sack is") {
  const auto space = space_of(problem("knapsack", {file(kThreeItems)}));
  const auto bar_of = [&](const Genes& packing) { return space->picture(packing, {}).shapes[4]; };
  const double full = bar_of({0, 1, 1}).area.w;
  CHECK(bar_of({0, 1, 1}).ink == Picture::Ink::accent);
  CHECK(bar_of({1, 0, 0}).area.w == full * 0.2);
  CHECK(bar_of({1, 1, 1}).ink == Picture::Ink::alert);
  CHECK(bar_of({1, 1, 1}).area.w > full);

  const std::vector<Picture::Shape> shapes = space->picture(Genes{1, 0, 1}, {}).shapes;
  for (int i = 0; i < 3; ++i) {
    CHECK(shapes[i].gene == i);
    CHECK((shapes[i].ink == Picture::Ink::accent) == (i != 1));
  }
  CHECK(shapes[0].area.w < shapes[2].area.w);
  CHECK(shapes.back().text == "weight 40 of 50");
  CHECK(space->picture({}, {}).shapes.back().text == "capacity 50");
}

}  // namespace
}  // namespace evodoku::test::instances::packings
