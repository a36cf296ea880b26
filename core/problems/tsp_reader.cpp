// TSPLIB's format: lines of KEY : VALUE, and sections of numbers.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "problems/tsp_cities.hpp"

namespace evodoku::tsp {
namespace {

constexpr double kLongestRoad = 1e9;
constexpr std::size_t kLongestName = 40;

/// The entries of each row that a table has. The columns of one triangle are the rows of the other.
struct TableFormat {
  std::string_view name;
  bool lower = false;
  bool diagonal = false;
  bool upper = false;

  bool has(int row, int column) const {
    return column < row ? lower : column == row ? diagonal : upper;
  }
  int entries(int count) const {
    return (lower && upper ? 2 : 1) * count * (count - 1) / 2 + (diagonal ? count : 0);
  }
};

constexpr std::array<TableFormat, 9> kTableFormats = {{{"FULL_MATRIX", true, true, true},
                                                       {"UPPER_ROW", false, false, true},
                                                       {"LOWER_ROW", true, false, false},
                                                       {"UPPER_DIAG_ROW", false, true, true},
                                                       {"LOWER_DIAG_ROW", true, true, false},
                                                       {"UPPER_COL", true, false, false},
                                                       {"LOWER_COL", false, false, true},
                                                       {"UPPER_DIAG_COL", true, true, false},
                                                       {"LOWER_DIAG_COL", false, true, true}}};

/// Those that change nothing here.
constexpr std::array<std::string_view, 3> kIdleKeys = {"COMMENT", "NODE_COORD_TYPE",
                                                       "DISPLAY_DATA_TYPE"};

std::string key_of(std::string_view line) {
  return in_capitals(line.substr(0, line.find_first_of(":= \t")));
}

std::string_view value_in(std::string_view line) {
  const std::string_view rest = trim(line.substr(key_of(line).size()));
  return rest.starts_with(':') || rest.starts_with('=') ? trim(rest.substr(1)) : rest;
}

class TsplibReader {
 public:
  explicit TsplibReader(InstanceLines lines) : lines_(lines) {}

  Result<Instance> read() {
    while (!lines_.ended() && key_of(lines_.text()) != "EOF") {
      if (const Failure bad = read_entry()) return *bad;
    }
    if (!keys_.contains("EDGE_WEIGHT_TYPE"))
      return lines_.error("The file ends with no EDGE_WEIGHT_TYPE, such as EUC_2D.");
    if (made_.metric == Metric::table) {
      if (made_.table.empty()) return lines_.error("The file ends with no EDGE_WEIGHT_SECTION.");
      if (made_.display.empty()) made_.display = made_.points;
      made_.points.clear();
    } else if (made_.points.empty()) {
      return lines_.error("The file ends with no NODE_COORD_SECTION.");
    } else if (axes_ != axes_of(made_.metric)) {
      return error_at_line(first_city_, "A city needs its number and " +
                                            count_of(axes_of(made_.metric), "coordinate") +
                                            " with this EDGE_WEIGHT_TYPE.");
    }
    return std::move(made_);
  }

 private:
  bool at_numbers() const { return !lines_.ended() && !is_letter(lines_.text()[0]); }

  Failure read_entry() {
    const std::string key = key_of(lines_.text());
    const std::string_view value = value_in(lines_.text());
    if (at_numbers())
      return lines_.error("These numbers are in no section, such as NODE_COORD_SECTION.");
    if (key != "COMMENT" && !keys_.insert(key).second)
      return lines_.error(quote(key) + " comes twice.");
    if (key == "NODE_COORD_SECTION") return read_cities(made_.points);
    if (key == "DISPLAY_DATA_SECTION") return read_cities(made_.display);
    if (key == "EDGE_WEIGHT_SECTION") return read_table(value);
    if (key == "NAME") {
      if (value.size() <= kLongestName) made_.name = value;
    } else if (Failure bad = read_value(key, value)) {
      return bad;
    }
    lines_.next();
    return std::nullopt;
  }

  Failure read_value(const std::string& key, std::string_view value) {
    const std::string word = key_of(value);
    if (key == "TYPE") {
      if (word == "ATSP")
        return lines_.error("ATSP is asymmetric. A road must be as long in both directions.");
      if (word != "TSP") return lines_.error("TYPE must be TSP, not " + quote(value) + ".");
    } else if (key == "DIMENSION") {
      const auto count = parse_count(value).value_or(0);
      if (count < kFewestCities || count > kMostCities)
        return lines_.error("DIMENSION must be from 3 to 1,000 cities, not " + quote(value) + ".");
      if (made_.count != 0 && std::cmp_not_equal(count, made_.count))
        return miscounted(static_cast<int>(count), made_.count);
      made_.count = static_cast<int>(count);
    } else if (key == "EDGE_WEIGHT_TYPE") {
      const auto index = std::ranges::find(kMetricNames, word) - kMetricNames.begin();
      if (index == std::ssize(kMetricNames))
        return lines_.error("EDGE_WEIGHT_TYPE must be " +
                            list_in_words({kMetricNames.begin(), kMetricNames.end()}, "or") +
                            ", not " + quote(value) + ".");
      made_.metric = static_cast<Metric>(index);
    } else if (key == "EDGE_WEIGHT_FORMAT") {
      for (const TableFormat& each : kTableFormats) format_ = each.name == word ? &each : format_;
      if (format_ == nullptr && word != "FUNCTION")
        return lines_.error(
            "EDGE_WEIGHT_FORMAT must be one of TSPLIB's, such as FULL_MATRIX, not " + quote(value) +
            ".");
    } else if (std::ranges::count(kIdleKeys, key) == 0) {
      return lines_.error(quote(key) + " is not supported: only a plain symmetric TSP is.");
    }
    return std::nullopt;
  }

  Error miscounted(int promised, int found) const {
    return lines_.error("DIMENSION is " + with_commas(promised) + ", but the list of cities has " +
                        (found > promised ? "more." : "only " + with_commas(found) + "."));
  }

  Failure read_cities(std::vector<Point>& points) {
    constexpr std::array<std::size_t, 3> kColumns = {1, 2, 3};
    lines_.next();
    const int axes = lines_.fields().size() == 4 && &points == &made_.points ? 3 : 2;
    if (&points == &made_.points) {
      axes_ = axes;
      first_city_ = lines_.number();
    }
    CityList cities;
    for (; at_numbers(); lines_.next()) {
      if (lines_.text() == "-1") continue;  // Some end the section so.
      const std::vector<std::string> fields = lines_.fields();
      if (std::ssize(fields) != 1 + axes)
        return lines_.error("Expected a city's number and " + count_of(axes, "coordinate") +
                            ", not " + quote(lines_.text()) + ".");
      if (Failure bad = cities.add(lines_, fields, 0, std::span(kColumns).first(axes))) return bad;
      if (made_.count != 0 && cities.size() > made_.count) break;
    }
    if (made_.count != 0 && cities.size() != made_.count)
      return miscounted(made_.count, cities.size());
    if (cities.size() < kFewestCities) return lines_.error("A tour needs at least 3 cities.");
    const Result<std::vector<Point>> ordered = cities.points();
    if (!ordered) return ordered.error();
    points = *ordered;
    made_.count = cities.size();
    return std::nullopt;
  }

  /// The next of a section's numbers, wherever its lines break. Empty at its end.
  std::string_view next_number() {
    const auto separates = [](char c) { return is_space(c) || c == ','; };
    while (true) {
      while (!unread_.empty() && separates(unread_[0])) unread_.remove_prefix(1);
      if (!unread_.empty()) break;
      lines_.next();
      if (!at_numbers()) return {};
      unread_ = lines_.text();
    }
    const std::string_view word(unread_.begin(), std::ranges::find_if(unread_, separates));
    unread_.remove_prefix(word.size());
    return word;
  }

  Failure read_table(std::string_view rest_of_line) {
    if (made_.count == 0 || made_.metric != Metric::table || format_ == nullptr)
      return lines_.error(
          "EDGE_WEIGHT_SECTION must come after DIMENSION, EDGE_WEIGHT_TYPE: EXPLICIT and an "
          "EDGE_WEIGHT_FORMAT such as FULL_MATRIX.");
    const int count = made_.count;
    const std::string due = std::string(format_->name) + " with " + with_commas(count) +
                            " cities takes " + count_of(format_->entries(count), "distance");
    made_.table.resize(Instance::slot(count, 0));
    unread_ = rest_of_line;
    for (int entry = 0, taken = 0; entry < count * count; ++entry) {
      if (!format_->has(entry / count, entry % count)) continue;
      const std::string_view word = next_number();
      if (word.empty())
        return lines_.error(due + ", but they end after " + with_commas(taken) + ".");
      if (Failure bad = store(entry / count, entry % count, word)) return bad;
      ++taken;
    }
    if (!next_number().empty()) return lines_.error(due + ", but there are more.");
    return std::nullopt;
  }

  Failure store(int row, int column, std::string_view word) {
    const std::optional<std::uint64_t> plain = parse_count(word);  // It is much the quicker.
    const std::optional<double> length = plain ? static_cast<double>(*plain) : parse_real(word);
    if (length && row == column) return std::nullopt;  // Often a huge number, in place of 0.
    if (!length || *length < 0 || *length > kLongestRoad || *length != std::floor(*length))
      return lines_.error("A distance must be a whole number from 0 to 1,000,000,000, not " +
                          quote(word) + ".");
    int& stored = made_.table[Instance::slot(row, column)];
    if (format_->upper && column < row && stored != *length)
      return lines_.error("The distances are asymmetric: from city " + with_commas(row + 1) +
                          " to " + with_commas(column + 1) + " is " + format_number(*length) +
                          ", but back is " + with_commas(stored) + ".");
    stored = static_cast<int>(*length);
    return std::nullopt;
  }

  InstanceLines lines_;
  Instance made_;
  std::set<std::string> keys_;
  const TableFormat* format_ = nullptr;
  /// Of the NODE_COORD_SECTION, which may come before the EDGE_WEIGHT_TYPE.
  int axes_ = 0;
  int first_city_ = 0;
  std::string_view unread_;
};

bool is_tsplib(const InstanceLines& lines) {
  const std::string key = key_of(lines.text());
  // "name x y" is a header row.
  if (key == "NAME") return !column_named(lines.fields(), {"Y", "LAT", "LATITUDE"});
  return key == "TYPE" || key == "DIMENSION" || key.starts_with("EDGE_") ||
         key.ends_with("_SECTION") || std::ranges::count(kIdleKeys, key) > 0;
}

}  // namespace

Result<Instance> read_file(std::string_view text, std::vector<std::string>& warnings) {
  Result<InstanceLines> lines = InstanceLines::of(text);
  if (!lines) return lines.error();
  return is_tsplib(*lines) ? TsplibReader(*lines).read() : read_list(*lines, warnings);
}

}  // namespace evodoku::tsp
