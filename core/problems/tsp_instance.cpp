#include "problems/tsp_instance.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "base/portable_math.hpp"
#include "base/rng.hpp"
#include "base/text.hpp"

namespace evodoku::tsp {
namespace {

double turns_of(double degrees_and_minutes) {
  // NOLINTNEXTLINE(modernize-use-std-numbers): the published optima depend on this very value.
  constexpr double kTsplibPi = 3.141592;
  const double degrees = static_cast<int>(degrees_and_minutes);
  const double radians = kTsplibPi * (degrees + 5 * (degrees_and_minutes - degrees) / 3) / 180;
  return radians / (2 * std::numbers::pi);
}

int kilometres_between(const Point& a, const Point& b) {
  constexpr double kEarthRadius = 6378.388;
  const double across = portable::cos_of_turns(std::abs(turns_of(a[1]) - turns_of(b[1])));
  const double apart = portable::cos_of_turns(std::abs(turns_of(a[0]) - turns_of(b[0])));
  const double together = portable::cos_of_turns(turns_of(a[0]) + turns_of(b[0]));
  const double cosine = 0.5 * ((1 + across) * apart - (1 - across) * together);
  return static_cast<int>(kEarthRadius * portable::acos(std::clamp(cosine, -1.0, 1.0)) + 1);
}

int rounded(double length) { return static_cast<int>(std::floor(length + 0.5)); }
int rounded_up(double length) { return -static_cast<int>(std::floor(-length)); }

double squared_gap(const Point& a, const Point& b) {
  return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]);
}

/// Stress majorisation: each city in turn goes to where the others' distances would have it.
std::vector<Point> suit_distances(const Instance& instance) {
  const int count = instance.count;
  const auto farthest_from = [&](int one, int other) {
    const auto gap = [&](int city) {
      return std::min(instance.distance(one, city), instance.distance(other, city));
    };
    int farthest = 0;
    for (int city = 1; city < count; ++city) farthest = gap(city) > gap(farthest) ? city : farthest;
    return farthest;
  };
  // Distances from three far corners make a start with few folds. Chance parts cities that agree.
  const int west = farthest_from(0, 0);
  const int east = farthest_from(west, west);
  const int south = farthest_from(west, east);
  Rng rng(1);
  std::vector<Point> places(count);
  for (int city = 0; city < count; ++city) {
    places[city][0] = (instance.distance(city, west) - instance.distance(city, east)) / 2.0;
    places[city][0] += rng.unit();
    places[city][1] = instance.distance(city, south) + rng.unit();
  }
  for (int sweep = std::min(200, 3'000'000 / count / count); sweep > 0; --sweep) {
    for (int city = 0; city < count; ++city) {
      Point sum{};
      for (int other = 0; other < count; ++other) {
        if (other == city) continue;
        const double stretch = instance.distance(city, other) /
                               (std::sqrt(squared_gap(places[city], places[other])) + 1e-9);
        for (const int axis : {0, 1})
          sum[axis] += places[other][axis] + stretch * (places[city][axis] - places[other][axis]);
      }
      places[city] = {sum[0] / (count - 1), sum[1] / (count - 1)};
    }
  }
  return places;
}

/// The least and the greatest.
std::array<double, 2> extent(const std::vector<Point>& points, int axis) {
  const auto [least, most] =
      std::ranges::minmax(points, {}, [axis](const Point& point) { return point[axis]; });
  return {least[axis], most[axis]};
}

/// East to the right and north up, true to scale at the middle latitude.
std::vector<Point> projected(std::vector<Point> points) {
  const auto [south, north] = extent(points, 0);
  const double narrowing = std::max(0.2, portable::cos_of_turns((south + north) / 720));
  for (Point& point : points) point = {turns_of(point[1]) * narrowing, turns_of(point[0])};
  return points;
}

}  // namespace

int Instance::distance(int from, int to) const {
  if (from == to) return 0;
  if (metric == Metric::table) return table[slot(from, to)];
  const double x = std::abs(points[from][0] - points[to][0]);
  const double y = std::abs(points[from][1] - points[to][1]);
  const double z = std::abs(points[from][2] - points[to][2]);
  switch (metric) {
    case Metric::man_2d:
    case Metric::man_3d: return rounded(x + y + z);
    case Metric::max_2d:
    case Metric::max_3d: return rounded(std::max({x, y, z}));
    case Metric::ceil_2d: return rounded_up(std::sqrt(x * x + y * y));
    case Metric::att: return rounded_up(std::sqrt((x * x + y * y) / 10));
    case Metric::geo: return kilometres_between(points[from], points[to]);
    default: return rounded(std::sqrt(x * x + y * y + z * z));
  }
}

Instance generate(int count, std::uint64_t seed) {
  Instance made = {.count = count, .on_map = true};
  Rng rng(seed);
  while (std::ssize(made.points) < count) {
    Point city{};
    for (const int axis : {0, 1})
      city[axis] = kMapMargin + rng.below(kMapSide - 2 * kMapMargin + 1);
    // Far enough apart to be told apart and dragged. This rules out at most half of the map.
    const auto crowds = [&](const Point& other) {
      return squared_gap(city, other) * count < 140'000;
    };
    if (std::ranges::none_of(made.points, crowds)) made.points.push_back(city);
  }
  return made;
}

Result<Instance> read_placed(std::string_view text) {
  const auto numbers = text.empty() ? 0 : std::ranges::count(text, ',') + 1;
  if (numbers % 2 != 0 || numbers < 2 * kFewestCities || numbers > 2 * kMostCities)
    return Error{"cities must be an x and a y for each of 3 to 1,000 cities, not " +
                 count_of(numbers, "number") + "."};
  Instance made = {.count = static_cast<int>(numbers / 2), .on_map = true};
  made.points.resize(made.count);
  for (int i = 0; const std::string_view word : split(text, ',')) {
    const std::optional<std::uint64_t> number = parse_count(trim(word));
    if (!number || *number > kMapSide)
      return Error{"cities must be whole numbers from 0 to 1,000, not " + quote(word) + "."};
    made.points[i / 2][i % 2] = static_cast<double>(*number);
    ++i;
  }
  return made;
}

std::string write_placed(const Instance& instance) {
  std::string text;
  for (const Point& city : instance.points) {
    for (const int axis : {0, 1}) text.append(format_exact(city[axis])).append(",");
  }
  text.pop_back();
  return text;
}

std::string write_file(const Instance& instance) {
  std::string text = instance.name.empty() ? "" : "NAME:" + instance.name + "\n";
  text.append("DIMENSION:").append(std::to_string(instance.count)).append("\nEDGE_WEIGHT_TYPE:");
  text.append(kMetricNames[static_cast<int>(instance.metric)]).append("\n");
  const auto list = [&](std::string_view section, const std::vector<Point>& points, int axes) {
    if (!points.empty()) text.append(section).append("\n");
    for (int number = 0; const Point& point : points) {
      text += std::to_string(++number);
      for (int axis = 0; axis < axes; ++axis) text.append(" ").append(format_exact(point[axis]));
      text += '\n';
    }
  };
  list("NODE_COORD_SECTION", instance.points, axes_of(instance.metric));
  list("DISPLAY_DATA_SECTION", instance.display, 2);
  if (instance.metric == Metric::table)
    text += "EDGE_WEIGHT_FORMAT:LOWER_ROW\nEDGE_WEIGHT_SECTION\n";
  for (const int length : instance.table) text.append(std::to_string(length)).append(" ");
  return text;
}

std::vector<Point> lay_out(const Instance& instance) {
  if (instance.on_map) return instance.points;
  std::vector<Point> places = !instance.display.empty()          ? instance.display
                              : instance.metric == Metric::table ? suit_distances(instance)
                              : instance.metric == Metric::geo   ? projected(instance.points)
                                                                 : instance.points;
  const auto [left, right] = extent(places, 0);
  const auto [bottom, top] = extent(places, 1);
  const double scale = (kMapSide - 2 * kMapMargin) / std::max({right - left, top - bottom, 1e-9});
  // A file's y goes up, as on a graph.
  for (Point& place : places)
    place = {kMapSide / 2.0 + scale * (place[0] - (left + right) / 2),
             kMapSide / 2.0 - scale * (place[1] - (bottom + top) / 2)};
  return places;
}

}  // namespace evodoku::tsp
