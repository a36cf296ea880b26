#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace evodoku::tsp {

constexpr int kFewestCities = 3;
constexpr int kMostCities = 1000;
/// The side of the square in which cities are generated, placed by hand and drawn.
constexpr int kMapSide = 1000;
/// What generated and fitted cities keep clear at its edges.
constexpr int kMapMargin = 30;

/// TSPLIB's kinds of distance (Reinelt, 1991), each of which rounds in its own way.
enum class Metric : std::uint8_t {
  euc_2d,
  euc_3d,
  ceil_2d,
  man_2d,
  man_3d,
  max_2d,
  max_3d,
  att,
  geo,
  table
};

constexpr std::array<std::string_view, 10> kMetricNames = {"EUC_2D", "EUC_3D",  "CEIL_2D", "MAN_2D",
                                                           "MAN_3D", "MAX_2D",  "MAX_3D",  "ATT",
                                                           "GEO",    "EXPLICIT"};

constexpr int axes_of(Metric metric) {
  return metric == Metric::euc_3d || metric == Metric::man_3d || metric == Metric::max_3d ? 3 : 2;
}

/// With Metric::geo, the latitude and the longitude, as degrees and then minutes after the point.
using Point = std::array<double, 3>;

struct Instance {
  int distance(int from, int to) const;
  /// Where `table` has the distance between two cities, which must differ.
  static std::size_t slot(int from, int to) {
    return from > to ? from * (from - 1) / 2 + to : to * (to - 1) / 2 + from;
  }

  std::string name{};
  int count = 0;
  Metric metric = Metric::euc_2d;
  /// With Metric::table, the triangle below the diagonal takes the place of the points.
  std::vector<Point> points{};
  std::vector<int> table{};
  /// Where a file wants its cities drawn, if it says.
  std::vector<Point> display{};
  /// Whether the points are places on the map already.
  bool on_map = false;
};

Instance generate(int count, std::uint64_t seed);

/// The value of the key `cities`, and back.
Result<Instance> read_placed(std::string_view text);
std::string write_placed(const Instance& instance);

/// A TSPLIB file, or a bare list of cities. An error names its line.
Result<Instance> read_file(std::string_view text, std::vector<std::string>& warnings);
/// The shortest TSPLIB file that gives the same distances and the same picture.
std::string write_file(const Instance& instance);

/// Each city's place on the map. Those of a bare table are made up to suit its distances.
std::vector<Point> lay_out(const Instance& instance);

}  // namespace evodoku::tsp
