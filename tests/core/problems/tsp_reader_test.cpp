#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "problems/instance_fixtures.hpp"
#include "problems/tsp.hpp"
#include "problems/tsp_instance.hpp"

namespace evodoku::test::instances::tsp_files {
namespace {

/// Row by row, below the diagonal.
std::vector<int> distances_in(std::string_view text) {
  std::vector<std::string> warnings;
  const Result<tsp::Instance> instance = tsp::read_file(text, warnings);
  INFO((instance ? "" : instance.error().message));
  REQUIRE(instance);
  std::vector<int> all;
  for (int from = 0; from < instance->count; ++from) {
    for (int to = 0; to < from; ++to) {
      all.push_back(instance->distance(from, to));
      CHECK(instance->distance(to, from) == all.back());
    }
  }
  return all;
}

/// The same, by way of a link, which must then stay as it is.
std::vector<int> linked_distances(std::string_view text) {
  const AnyProblem first = problem("tsp", {file(text)});
  CHECK(problem("tsp", first->parameters()) == first);
  return distances_in(*unpack(value_of(first->parameters(), "instance"), 1 << 20, "instance"));
}

std::string with_coordinates(std::string_view metric, std::string_view cities) {
  return "NAME: three\nTYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: " + std::string(metric) +
         "\nNODE_COORD_SECTION\n" + std::string(cities);
}

std::string with_table(std::string_view format, std::string_view numbers) {
  return "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: " + std::string(format) +
         "\nEDGE_WEIGHT_SECTION\n" + std::string(numbers);
}

TEST_CASE("each kind of distance rounds as TSPLIB has it") {
  constexpr std::string_view kFlat = "1 0 0\n2 10.2 0\n3 10.2 20.5\n";
  constexpr std::string_view kSolid = "1 0 0 0\n2 2 3 6\n3 2 3 -0.5\n";
  const auto [metric, cities, expected] =
      GENERATE_COPY(table<std::string_view, std::string_view, std::vector<int>>(
          {{"EUC_2D", kFlat, {10, 23, 21}},
           {"CEIL_2D", kFlat, {11, 23, 21}},
           {"MAN_2D", kFlat, {10, 31, 21}},
           {"MAX_2D", kFlat, {10, 21, 21}},
           {"ATT", kFlat, {4, 8, 7}},
           {"ATT", "1 0 0\n2 30 10\n3 0 0\n", {10, 0, 10}},
           {"EUC_3D", kSolid, {7, 4, 7}},
           {"MAN_3D", kSolid, {11, 6, 7}},
           {"MAX_3D", kSolid, {6, 3, 7}},
           // A degree is 111.32 km, and .30 is half of one.
           {"GEO", "1 0 0\n2 10.30 0\n3 -0.30 0\n", {1169, 56, 1225}},
           {"GEO", "1 60 0\n2 60 180\n3 0 0\n", {6680, 6680, 13359}}}));
  CAPTURE(metric);
  CHECK(distances_in(with_coordinates(metric, cities)) == expected);
  CHECK(linked_distances(with_coordinates(metric, cities)) == expected);
}

TEST_CASE("every format of a table of distances is read") {
  const auto [format, numbers] = GENERATE(table<std::string_view, std::string_view>(
      {{"FULL_MATRIX", "9999 21 31 41\n21 9999 32 42\n31 32 9999 43\n41 42 43 9999"},
       {"FULL_MATRIX", "0,21,31,41,21,0\n32,42,31,32,0,43,41,42,4.3e1,0\nEOF\n"},
       {"UPPER_ROW", "21 31 41 32 42 43"},
       {"LOWER_ROW", "21 31 32 41 42 43"},
       {"UPPER_DIAG_ROW", "0 21 31 41 0 32 42 0 43 0"},
       {"LOWER_DIAG_ROW", "0 21 0 31 32 0 41 42 43 0"},
       {"UPPER_COL", "21 31 32 41 42 43"},
       {"LOWER_COL", "21 31 41 32 42 43"},
       {"UPPER_DIAG_COL", "0 21 0 31 32 0 41 42 43 0"},
       {"LOWER_DIAG_COL", "0 21 31 41 0 32 42 0 43 0"}}));
  CAPTURE(format);
  CHECK(linked_distances(with_table(format, numbers)) == std::vector{21, 31, 32, 41, 42, 43});
}

TEST_CASE("cities are read as people save them") {
  const std::string_view text = GENERATE(
      "\xEF\xBB\xBFNAME : a\r\nCOMMENT : b: c\r\nCOMMENT : d\r\nTYPE : TSP (e)\r\nDIMENSION : 3\r\n"
      "EDGE_WEIGHT_TYPE : EUC_2D\r\nNODE_COORD_SECTION \r\n1 0 0\r\n2 30 0\r\n3 30 40\r\nEOF\r\n",
      "dimension:3\redge_weight_type:\teuc_2d\r\rnode_coord_section\r 3\t3e1\t4.0E+01\r1 0 0\r2 30 "
      "0",
      "NODE_COORD_SECTION\n0 0 0\n1 30 0\n2 30 40\n-1\nEDGE_WEIGHT_TYPE EUC_2D\n",
      "0 0\n30 0\n\n30 40\n", "# Mine\n3\n0 0\n30 0\n30 40\nEOF", "2 30 0\n1 0 0\n3 30 40",
      "A 0 0\nB 30 0\nC 30 40", "(0, 0),\n(30, 0),\n(30, 40)", "x;y\n0;0\n30,0;0\n30,0;40",
      "name,people,X,Y\n\"Here, there\",5,0,0\nNew Town,7,30,0\nEnd,9,30,40",
      "name x y\nA 0 0\nB 30 0\nC 30 40", "id,x,y\n3,30,40\n1,0,0\n2,30,0",
      "id,x,y\n17,0,0\n9,30,0\n101,30,40", "x,y,z\n1,0,0\n1,30,0\n1,30,40",
      "sep=,\nMy trip,\n,\nx,y\n0,0\n30,0\n30,40\n,", "New Town\t0\t0\nB\t30 0\nC\t\t30\t40");
  CAPTURE(text);
  CHECK(linked_distances(text) == std::vector{30, 50, 40});
}

TEST_CASE("a list's latitudes and longitudes are decimal degrees") {
  CHECK(linked_distances("lon,lat\n0,0\n0,10.5\n0,-0.5") == std::vector{1169, 56, 1225});
}

TEST_CASE("a list of cities that rounding would blur gets a warning") {
  std::vector<std::string> warnings;
  CHECK(attempt("tsp", {file("0 0\n30 0\n30 40")}, warnings));
  CHECK(warnings.empty());
  CHECK(attempt("tsp", {file("0.1 0.2\n0.9 0.4\n0.5 0.7")}, warnings));
  REQUIRE(warnings.size() == 1);
  CHECK_THAT(warnings[0], ContainsSubstring("rounded"));
}

TEST_CASE("a bad file of cities is refused with its line and the cause") {
  std::string too_many;
  for (int i = 0; i < 1500; ++i) too_many.append(std::to_string(i)).append(" 5\n");
  const auto plane = [](std::string_view cities) { return with_coordinates("EUC_2D", cities); };
  const std::vector<std::tuple<std::string, int, std::string>> cases = {
      {"\n\n", 1, "empty"},
      {"NAME: a\nTYPE: ATSP", 2, "asymmetric"},
      {"TYPE: CVRP", 1, "CVRP"},
      {"NAME: a\n\nDIMENSION: 1001", 3, "1,000"},
      {"DIMENSION: 99999999999999999999999", 1, "1,000"},
      {"DIMENSION: 3\nDIMENSION: 4", 2, "twice"},
      {"DIMENSION: 3\n1 0 0", 2, "no section"},
      {"DIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D", 2, "NODE_COORD_SECTION"},
      {"NODE_COORD_SECTION\n1 0 0\n2 1 1\n3 2 2", 4, "EDGE_WEIGHT_TYPE"},
      {with_coordinates("XRAY1", ""), 4, "XRAY1"},
      {with_coordinates("EUC_3D", "1 0 0\n2 1 1\n3 2 2"), 6, "3 coordinates"},
      {plane("1 0 0 0\n2 1 1 1\n3 2 2 2"), 6, "2 coordinates"},
      {plane("1 0 0\n2 1 1\n"), 7, "only 2"},
      {plane("1 0 0\n2 1 1\n3 2"), 8, "2 coordinates"},
      {plane("1 0 0\n2 1 1\n3 2 2\n4 3 3\n5 4 4"), 9, "more"},
      {plane("1 0 0\n2 1 1\n2 2 2"), 8, "twice"},
      {plane("1 0 0\n7 1 1\n3 2 2"), 7, "number 7"},
      {plane("1 0 0\n2 nan 1\n3 2 2"), 7, "nan"},
      {plane("1 0 0\n2 1e300 1\n3 2 2"), 7, "1e300"},
      {plane("1 0 0\n2 1 1\n3 2 2\nFIXED_EDGES_SECTION\n1 2\n-1"), 9, "FIXED_EDGES_SECTION"},
      {with_table("FULL_MATRIX", "0 1 2 3\n1 0 4 5\n2 9 0 6\n3 5 6 0"), 7, "asymmetric"},
      {with_table("UPPER_ROW", "1 2 3\n4 5\nEOF"), 7, "end after 5"},
      {with_table("UPPER_ROW", "1 2 3\n4 5 6\n7"), 7, "more"},
      {with_table("UPPER_ROW", "1 2 3\n4.5 5 6"), 6, "whole number"},
      {with_table("UPPER_ROW", "1 -2 3\n4 5 6"), 5, "-2"},
      {with_table("SIDEWAYS", ""), 3, "SIDEWAYS"},
      {with_table("FUNCTION", "1 2 3 4 5 6"), 4, "EDGE_WEIGHT_FORMAT"},
      {"0 0\n1 1", 2, "at least 3"},
      {"4\n0 0\n1 1\n2 2", 4, "count"},
      {"0 0\n1 1\n2 2 2", 3, "2 fields"},
      {"10 20 5\n30 40 5\n50 60 5", 1, "numbered"},
      {too_many, 1001, "1,000"}};
  for (const auto& [text, line, cause] : cases) {
    CAPTURE(text.substr(0, 200));
    CHECK_THAT(refusal("tsp", {file(text)}),
               StartsWith("Line " + std::to_string(line) + ": ") && ContainsSubstring(cause));
  }
}

TEST_CASE("a file of cities that is cut short is never read as a smaller one") {
  const std::string whole = GENERATE(with_coordinates("EUC_2D", "1 0 0\n2 30 0\n3 30 4"),
                                     with_table("UPPER_ROW", "21 31 41\n32 42\n4"));
  for (std::size_t length = 0; length < whole.size(); ++length)
    CHECK_THAT(refusal("tsp", {file(whole.substr(0, length))}), StartsWith("Line "));
}

TEST_CASE("the map keeps a file's proportions, with y or north up") {
  using Map = std::vector<std::array<int, 2>>;
  const auto map_of = [](const std::string& text) {
    return tsp::cities_on_map(*problem("tsp", {file(text)}));
  };
  CHECK(map_of("0 0\n20 0\n20 10") == Map{{30, 735}, {970, 735}, {970, 265}});
  // At 60 degrees, a degree of longitude is half as long as one of latitude.
  CHECK(map_of(with_coordinates("GEO", "1 55 0\n2 65 0\n3 65 10")) ==
        Map{{265, 970}, {265, 30}, {735, 30}});
  const std::string bare = with_table("UPPER_ROW", "1 2 3 4 5 6\n");
  CHECK(map_of(bare).empty());
  CHECK(map_of(bare + "DISPLAY_DATA_SECTION\n1 0 0\n2 0 1\n3 1 1\n4 1 0") ==
        Map{{30, 970}, {30, 30}, {970, 30}, {970, 970}});
  CHECK(map_of("5 5\n5 5\n5 5") == Map(3, {500, 500}));
  CHECK(tsp::cities_on_map(*problem("onemax")).empty());
}

TEST_CASE("a bare table is laid out to suit its distances") {
  const tsp::Instance real = tsp::generate(20, 1);
  const tsp::Instance bare = {
      .count = 20, .metric = tsp::Metric::table, .table = distances_in(tsp::write_file(real))};
  const tsp::Instance drawn = {.count = 20, .points = tsp::lay_out(bare)};
  const double scale = 1.0 * drawn.distance(0, 1) / real.distance(0, 1);
  for (int city = 2; city < 20; ++city)
    CHECK(std::abs(drawn.distance(city, city - 1) - scale * real.distance(city, city - 1)) < 20);
}

}  // namespace
}  // namespace evodoku::test::instances::tsp_files
