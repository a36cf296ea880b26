#include "problems/tsp_cities.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "base/text.hpp"

namespace evodoku::tsp {
namespace {

/// So that every distance fits an int.
constexpr double kFarthest = 1e8;

bool at_end(const InstanceLines& lines) {
  return lines.ended() || in_capitals(lines.text()) == "EOF";
}

struct Columns {
  std::size_t count = 0;
  std::optional<std::size_t> number{};
  std::vector<std::size_t> axes{};
  Metric metric = Metric::euc_2d;
};

std::optional<Columns> columns_by_name(const std::vector<std::string>& header) {
  const auto latitude = column_named(header, {"LAT", "LATITUDE"});
  const auto longitude = column_named(header, {"LON", "LNG", "LONG", "LONGITUDE"});
  const auto x = column_named(header, {"X"});
  const auto y = column_named(header, {"Y"});
  const auto z = column_named(header, {"Z"});
  const auto number = column_named(header, {"N", "ID", "NODE", "NUMBER", "INDEX"});
  if (x && y && z) return Columns{header.size(), number, {*x, *y, *z}, Metric::euc_3d};
  if (x && y) return Columns{header.size(), number, {*x, *y}};
  if (!latitude || !longitude) return std::nullopt;
  return Columns{header.size(), number, {*latitude, *longitude}, Metric::geo};
}

/// "x y", or the same after a number or a name.
Columns columns_by_example(const std::vector<std::string>& fields) {
  if (fields.size() != 3) return {2, {}, {0, 1}};
  return {3, parse_real(fields[0]) ? std::optional<std::size_t>(0) : std::nullopt, {1, 2}};
}

/// Whether a column counts the cities, in any order, and is not just a label for them.
bool is_numbering(InstanceLines lines, std::size_t column) {
  std::uint64_t highest = 0;
  std::uint64_t count = 0;
  for (; !at_end(lines) && count <= kMostCities; lines.next(), ++count) {
    const std::vector<std::string> fields = lines.fields();
    const auto number = column < fields.size() ? parse_count(fields[column]) : std::nullopt;
    if (!number) return false;
    highest = std::max(highest, *number);
  }
  return highest <= count;
}

/// A list has decimal degrees, where TSPLIB has minutes after the point.
void to_minutes(std::vector<Point>& points) {
  for (Point& point : points) {
    for (double& angle : point) {
      const double degrees = static_cast<int>(angle);
      angle = std::floor((degrees + 0.6 * (angle - degrees)) * 1e6 + 0.5) / 1e6;
    }
  }
}

bool is_cramped(const Instance& instance) {
  for (int city = 1; city < instance.count; ++city) {
    if (instance.distance(0, city) >= 20) return false;
  }
  return true;
}

}  // namespace

Failure CityList::add(const InstanceLines& lines, const std::vector<std::string>& fields,
                      std::optional<std::size_t> number_column,
                      std::span<const std::size_t> axis_columns) {
  if (size() == kMostCities) return lines.error("There can be at most 1,000 cities.");
  City city = {.number = size() + 1.0, .line = lines.number()};
  if (number_column) {
    const std::optional<double> number = parse_real(fields[*number_column]);
    if (!number || *number < 0 || *number != std::floor(*number))
      return lines.error("Expected a city's number, not " + quote(fields[*number_column]) + ".");
    city.number = *number;
  }
  for (std::size_t axis = 0; axis < axis_columns.size(); ++axis) {
    const std::string& word = fields[axis_columns[axis]];
    const std::optional<double> value = parse_real(word);
    if (!value || std::abs(*value) > kFarthest)
      return lines.error("A coordinate must be a number within 100,000,000 of 0, not " +
                         quote(word) + ".");
    city.point[axis] = *value;
  }
  cities_.push_back(city);
  return std::nullopt;
}

Result<std::vector<Point>> CityList::points() const {
  const int first = std::ranges::count(cities_, 0.0, &City::number) > 0 ? 0 : 1;
  std::vector<Point> ordered(cities_.size());
  std::vector<bool> seen(cities_.size());
  for (const City& city : cities_) {
    if (city.number >= first + size())
      return error_at_line(city.line, "The cities must be numbered from 1 to " +
                                          with_commas(size()) + ", or from 0, but this is number " +
                                          format_number(city.number) + ".");
    const int index = static_cast<int>(city.number) - first;
    if (seen[index])
      return error_at_line(city.line, "City " + format_number(city.number) + " comes twice.");
    seen[index] = true;
    ordered[index] = city.point;
  }
  return ordered;
}

Result<Instance> read_list(InstanceLines& lines, std::vector<std::string>& warnings) {
  const std::optional<std::uint64_t> promised = parse_count(lines.text());
  if (promised) lines.next();
  std::optional<Columns> columns;
  // Titles, up to a header row.
  for (; !columns && !at_end(lines) && !has_number(lines.fields()); lines.next())
    columns = columns_by_name(lines.fields());
  if (columns && columns->number && !is_numbering(lines, *columns->number)) columns->number.reset();
  if (!columns) columns = columns_by_example(lines.fields());

  CityList cities;
  for (; !at_end(lines); lines.next()) {
    const std::vector<std::string> fields = lines.fields();
    if (fields.size() != columns->count)
      return lines.error("Expected a city as " + count_of(columns->count, "field") +
                         " with its x and y, not " + quote(lines.text()) + ".");
    if (Failure bad = cities.add(lines, fields, columns->number, columns->axes)) return *bad;
  }
  if (promised && std::cmp_not_equal(*promised, cities.size()))
    return lines.error("The first line gives the count of cities as " + with_commas(*promised) +
                       ", but the file has " + with_commas(cities.size()) + ".");
  if (cities.size() < kFewestCities) return lines.error("A tour needs at least 3 cities.");
  const Result<std::vector<Point>> points = cities.points();
  if (!points) return points.error();

  Instance made = {.count = cities.size(), .metric = columns->metric, .points = *points};
  if (made.metric == Metric::geo) to_minutes(made.points);
  if (is_cramped(made))
    warnings.emplace_back(
        "Distances are rounded to whole numbers, and these cities are so close that this matters. "
        "Give x and y in a smaller unit.");
  return made;
}

}  // namespace evodoku::tsp
