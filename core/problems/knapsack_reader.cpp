// A knapsack's file: the count and the capacity, and then a line for each item.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "problems/instance_lines.hpp"
#include "problems/knapsack_instance.hpp"

namespace evodoku::knapsack {
namespace {

/// Once scaled. A double holds the sum of 10,000 items exactly, and their capacity.
constexpr double kLargestItem = 1e11;
constexpr double kLargestCapacity = kLargestItem * kMostItems;
constexpr double kFinestScale = 1e6;

/// Of the lines before the items. The last three have another solver's results, which are dropped.
constexpr std::array<std::string_view, 8> kLabels = {"N",        "ITEMS", "COUNT",   "C",
                                                     "CAPACITY", "Z",     "OPTIMUM", "TIME"};

struct Amount {
  double number = 0;
  int line = 0;
};

std::optional<double> scaled(double number, double scale) {
  const double whole = std::floor(number * scale + 0.5);
  // Programs print 0.3 as 0.30000000000000004.
  return std::abs(whole - number * scale) <= 1e-15 * whole ? std::optional(whole) : std::nullopt;
}

Result<std::int64_t> whole_of(Amount amount, double scale, double largest) {
  const std::optional<double> whole = scaled(amount.number, scale);
  if (!whole) return error_at_line(amount.line, "A number can have at most 6 decimal places.");
  if (*whole > largest)
    return error_at_line(amount.line, "A number here can be at most " +
                                          with_commas(static_cast<std::uint64_t>(largest / scale)) +
                                          ", not " + format_exact(amount.number) + ".");
  return static_cast<std::int64_t>(*whole);
}

/// The least power of ten from `scale` up that makes it whole.
double scale_for(Amount amount, double scale) {
  while (scale < kFinestScale && !scaled(amount.number, scale)) scale *= 10;
  return scale;
}

class ItemReader {
 public:
  explicit ItemReader(InstanceLines lines) : lines_(lines) {}

  Result<Instance> read(std::vector<std::string>& warnings) {
    if (const Failure bad = read_head()) return *bad;
    for (; !at_end() && (!count_ || values_.size() < *count_); lines_.next()) {
      if (const Failure bad = read_item()) return *bad;
    }
    if (count_ && values_.size() < *count_) return too_few();
    if (values_.size() < kFewestItems) return lines_.error("There must be at least 2 items.");
    if (const Failure bad = read_tail(warnings)) return *bad;
    return assemble();
  }

 private:
  bool at_end() const {
    return lines_.ended() || lines_.text().starts_with("---") ||
           in_capitals(lines_.text()) == "EOF";
  }

  Error too_few() const {
    return lines_.error("The file promises " + count_of(*count_, "item") + ", but they end after " +
                        with_commas(values_.size()) + ".");
  }

  Result<Amount> amount(std::string_view what, std::string_view word) const {
    const std::optional<double> number = parse_real(word);
    if (number && *number >= 0) return Amount{*number, lines_.number()};
    return lines_.error(std::string(what) + " must be a number from 0 up, not " + quote(word) +
                        ".");
  }

  Failure take_count(std::string_view word) {
    if (count_) return lines_.error("The count of items comes twice.");
    const std::uint64_t count = parse_count(word).value_or(0);
    if (count < kFewestItems || count > kMostItems)
      return lines_.error("The count of items must be from 2 to 10,000, not " + quote(word) + ".");
    count_ = static_cast<std::size_t>(count);
    return std::nullopt;
  }

  Failure take_capacity(std::string_view word) {
    if (capacity_) return lines_.error("The capacity comes twice.");
    const Result<Amount> capacity = amount("The capacity", word);
    if (!capacity) return capacity.error();
    capacity_ = *capacity;
    return std::nullopt;
  }

  /// "c 995", "capacity: 995" and the like, as the key in capitals and the value.
  std::array<std::string, 2> labelled() const {
    std::string unquoted(lines_.text());
    std::erase(unquoted, '"');
    const std::string_view text = unquoted;
    const std::size_t end = std::min(text.find_first_of(":=,; \t"), text.size());
    const std::string_view value =
        text.substr(std::min(text.find_first_not_of(":=,; \t", end), text.size()));
    return {in_capitals(text.substr(0, end)),
            std::string(value.substr(0, value.find_last_not_of(",;") + 1))};
  }

  /// All that comes before the first item.
  Failure read_head() {
    for (; !at_end() && !at_item(); lines_.next()) {
      if (Failure bad = read_head_line()) return bad;
    }
    return std::nullopt;
  }

  bool at_item() const {
    const std::vector<std::string> fields = lines_.fields();
    const auto [key, value] = labelled();
    if ((!count_ && !capacity_) || key == "CAPACITY") return false;
    if (!has_number(fields)) return value_column_ && weight_column_;
    // After a header row, such a key is an item's name.
    if (width_ == 0 && std::ranges::count(kLabels, key) > 0 && parse_real(value)) return false;
    return capacity_ || fields.size() > 1;
  }

  Failure read_head_line() {
    const std::vector<std::string> fields = lines_.fields();
    const auto [key, value] = labelled();
    if (!has_number(fields) && !parse_real(value)) {
      // A title, or a header row.
      value_column_ = column_named(fields, {"VALUE", "VALUES", "PROFIT", "PRICE", "V", "P"});
      weight_column_ = column_named(fields, {"WEIGHT", "WEIGHTS", "SIZE", "W"});
      width_ = value_column_ || weight_column_ ? fields.size() : 0;
      return std::nullopt;
    }
    if (key == "N" || key == "ITEMS" || key == "COUNT") return take_count(value);
    if (key == "C" || key == "CAPACITY") return take_capacity(value);
    if (std::ranges::count(kLabels, key) > 0) return std::nullopt;
    if (count_ && fields.size() == 1) return take_capacity(fields[0]);
    if (width_ != 0)
      return lines_.error("The capacity must come before the items, as in \"capacity 50\".");
    if (fields.size() > 2 || count_ || capacity_)
      return lines_.error("Expected the count of items and the capacity, not " +
                          quote(lines_.text()) + ".");
    if (Failure bad = take_count(fields[0])) return bad;
    return fields.size() == 2 ? take_capacity(fields[1]) : std::nullopt;
  }

  /// Where the header has not said: a value and a weight, perhaps after a number or a name, and
  /// then perhaps before a choice.
  Failure find_columns(const std::vector<std::string>& fields) {
    if (value_column_ && weight_column_) return std::nullopt;
    if (width_ != 0)
      return lines_.error("The header row must name one column value and another weight.");
    width_ = fields.size() == 3 || fields.size() == 4 ? fields.size() : 2;
    value_column_ = width_ == 2 ? 0 : 1;
    weight_column_ = *value_column_ + 1;
    if (width_ > 2 && parse_real(fields[0])) first_number_ = fields[0] == "0" ? 0 : 1;
    return std::nullopt;
  }

  Failure read_item() {
    const std::vector<std::string> fields = lines_.fields();
    if (values_.size() == kMostItems) return lines_.error("There can be at most 10,000 items.");
    if (Failure bad = find_columns(fields)) return bad;
    if (fields.size() != width_) {
      if (count_ && !values_.empty() && is_choice(fields, *count_)) return too_few();
      return lines_.error("Expected an item as " + count_of(width_, "field") +
                          " with its value and weight, not " + quote(lines_.text()) + ".");
    }
    // Three numbers could also be a value, a weight and something else.
    if (first_number_ && parse_count(fields[0]) != *first_number_ + values_.size())
      return lines_.error("Expected item number " + with_commas(*first_number_ + values_.size()) +
                          " before the value and the weight, not " + quote(fields[0]) + ".");
    if (first_number_ && width_ == 4 && !is_choice({fields[3]}, 1))
      return lines_.error("Only a 0 or a 1 may follow an item's number, value and weight.");
    const Result<Amount> value = amount("A value", fields[*value_column_]);
    const Result<Amount> weight = amount("A weight", fields[*weight_column_]);
    if (!value || !weight) return value ? weight.error() : value.error();
    values_.push_back(*value);
    weights_.push_back(*weight);
    return std::nullopt;
  }

  static bool is_choice(const std::vector<std::string>& fields, std::size_t count) {
    const auto is_bit = [](char c) { return c == '0' || c == '1'; };
    if (fields.size() == 1)
      return fields[0].size() == count && std::ranges::all_of(fields[0], is_bit);
    return fields.size() == count && std::ranges::all_of(fields, [&](const std::string& each) {
             return each.size() == 1 && is_bit(each[0]);
           });
  }

  /// The capacity if it is still due, and then at most a best choice.
  Failure read_tail(std::vector<std::string>& warnings) {
    if (!capacity_) {
      if (at_end()) return lines_.error("The file gives no capacity.");
      const auto [key, value] = labelled();
      if (Failure bad = take_capacity(key == "CAPACITY" ? value : lines_.text())) return bad;
      lines_.next();
    }
    if (!at_end() && is_choice(lines_.fields(), values_.size())) lines_.next();
    if (!at_end())
      return lines_.error("The file goes on after the " + count_of(values_.size(), "item") +
                          " that it promises, with " + quote(lines_.text()) + ".");
    lines_.next();
    if (!lines_.ended()) warnings.emplace_back("Only the file's first knapsack was read.");
    return std::nullopt;
  }

  Result<Instance> assemble() const {
    Instance made = {.weight_scale = scale_for(*capacity_, 1)};
    for (const Amount each : values_) made.value_scale = scale_for(each, made.value_scale);
    for (const Amount each : weights_) made.weight_scale = scale_for(each, made.weight_scale);
    const Result<std::int64_t> capacity = whole_of(*capacity_, made.weight_scale, kLargestCapacity);
    if (!capacity) return capacity.error();
    made.capacity = *capacity;
    made.items.reserve(values_.size());
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const Result<std::int64_t> value = whole_of(values_[i], made.value_scale, kLargestItem);
      const Result<std::int64_t> weight = whole_of(weights_[i], made.weight_scale, kLargestItem);
      if (!value || !weight) return value ? weight.error() : value.error();
      made.items.push_back({*value, *weight});
    }
    return made;
  }

  InstanceLines lines_;
  std::optional<std::size_t> count_;
  std::optional<Amount> capacity_;
  /// The fields of an item's line, once that is known.
  std::size_t width_ = 0;
  std::optional<std::size_t> value_column_;
  std::optional<std::size_t> weight_column_;
  std::optional<std::size_t> first_number_;
  std::vector<Amount> values_;
  std::vector<Amount> weights_;
};

}  // namespace

Result<Instance> read_file(std::string_view text, std::vector<std::string>& warnings) {
  const Result<InstanceLines> lines = InstanceLines::of(text);
  return lines ? ItemReader(*lines).read(warnings) : lines.error();
}

}  // namespace evodoku::knapsack
