#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "problems/instance_lines.hpp"
#include "problems/tsp_instance.hpp"

// The lines of a file that each give a city.

namespace evodoku::tsp {

/// Collects cities, whose numbers may come in any order, and count from 1 or from 0.
class CityList {
 public:
  /// From these columns of the fields of the present line.
  Failure add(const InstanceLines& lines, const std::vector<std::string>& fields,
              std::optional<std::size_t> number_column, std::span<const std::size_t> axis_columns);
  int size() const { return static_cast<int>(cities_.size()); }
  /// In the order of their numbers.
  Result<std::vector<Point>> points() const;

 private:
  struct City {
    Point point{};
    double number = 0;
    int line = 0;
  };

  std::vector<City> cities_;
};

/// A file with no TSPLIB header: a line for each city, perhaps after their count or a header row.
Result<Instance> read_list(InstanceLines& lines, std::vector<std::string>& warnings);

}  // namespace evodoku::tsp
