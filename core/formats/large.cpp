#include "formats/large.hpp"

#include <algorithm>
#include <bit>

#include "base/base64.hpp"
#include "base/csv.hpp"
#include "base/text.hpp"
#include "formats/line.hpp"
#include "formats/tokenise.hpp"

namespace evodoku {
namespace {

/// Among a line's values: a mark that is always a blank, unlike 0, and what is no value at all.
constexpr int kMarkedBlank = -1;
constexpr int kEmptyCell = -2;
constexpr int kNoNumber = -3;

/// It may have this many digits.
int number_in(std::string_view word, std::size_t digits) {
  // Pandas writes a column that has a blank as floats.
  if (word.size() > 2 && word.ends_with(".0")) word.remove_suffix(2);
  if (const auto number = word.size() <= digits ? parse_count(word) : std::nullopt)
    return static_cast<int>(*number);
  const std::optional<Token> token = tokenise_field(word);
  return token && is_blank_mark(token->symbol) ? kMarkedBlank : kNoNumber;
}

bool marks_blanks(const std::vector<int>& values) {
  return std::ranges::any_of(values, [](int value) { return value == kMarkedBlank || value == 0; });
}

bool is_all_empty(const std::vector<int>& values) {
  return std::ranges::count(values, kEmptyCell) == std::ssize(values);
}

/// Between commas, semicolons or tabs an empty field is a blank, unless blanks have a mark.
std::vector<int> numbers_in(std::string_view text) {
  text = text.substr(0, text.find('#'));
  std::vector<std::string> fields = cell_fields(text, csv_separator(text));
  std::vector<std::string_view> words;
  for (std::string& field : fields) {
    std::ranges::replace_if(field, [](char c) { return is_among(c, ",;\t|[]"); }, ' ');
    if (trim(field).empty()) words.emplace_back();
    for (const std::string_view word : split(field, ' ')) {
      if (!word.empty()) words.push_back(word);
    }
  }
  // On a shorter line, three digits are likelier pencil marks or three cells.
  const std::size_t digits = words.size() >= 100 ? 3 : 2;
  std::vector<int> values;
  values.reserve(words.size());
  for (const std::string_view word : words)
    values.push_back(word.empty() ? kEmptyCell : number_in(word, digits));
  if (marks_blanks(values)) std::erase(values, kEmptyCell);
  return values;
}

/// It may have a slip or two.
bool is_numeric(const std::vector<int>& values) {
  return std::ssize(values) > kMaxSize && std::ranges::count(values, kNoNumber) <= 2;
}

bool has_large_value(const std::vector<int>& values) { return std::ranges::max(values) > kMaxSize; }

/// A last delimiter leaves an empty field.
void drop_last_field(std::vector<int>& values, bool too_many) {
  if (too_many && values.back() == kEmptyCell) values.pop_back();
}

Result<Imported> large_puzzle(const std::vector<int>& values, BoxShape shape) {
  const int size = shape.size();
  const auto has = [&](int value) { return std::ranges::count(values, value) > 0; };
  const int first = has(0) && has(kMarkedBlank) && !has(size) ? 0 : 1;
  Sheet sheet = {.shape = shape, .givens = {}, .symbols = Symbols::numbers(first, size)};
  for (const int value : values) {
    if (value == kNoNumber || value > size) {
      return Error{"The cell " + cell_name(static_cast<int>(sheet.givens.size()), size) +
                   " holds neither a number up to " + std::to_string(size) +
                   " nor a blank (0, -1 or a dot)."};
    }
    sheet.givens.push_back(value < 0 ? kBlank : static_cast<Digit>(value + 1 - first));
  }
  return Imported{.sheet = std::move(sheet), .any_shape = true};
}

int bits_for(int size) { return std::bit_width(static_cast<unsigned>(size - 1)); }

}  // namespace

std::string pack_grid(GridView grid) {
  const int size = shape_for_cells(grid.size())->size();
  std::string bytes;
  int count = 0;
  const auto put = [&](int value, int bits) {
    for (; bits > 0; --bits, value >>= 1, ++count) {
      if (count % 8 == 0) bytes += '\0';
      bytes.back() = static_cast<char>(bytes.back() | (value & 1) << count % 8);
    }
  };
  for (const Digit digit : grid)
    put(digit == kBlank ? 0 : 2 * digit - 1, digit == kBlank ? 1 : 1 + bits_for(size));
  return dimensions(size) + "-" + to_base64(bytes);
}

bool is_packed_grid(std::string_view text) {
  return text.size() >= 6 && is_digit(text[0]) && text[2] == 'x' && text[5] == '-' &&
         text.substr(0, 2) == text.substr(3, 2);
}

Result<Grid> unpack_grid(std::string_view text) {
  const auto size = static_cast<int>(parse_count(text.substr(0, 2)).value_or(0));
  if (!large_shape(size)) return Error{"A grid of " + dimensions(size) + " is not supported."};
  const std::string bytes = from_base64(text.substr(6));
  std::size_t count = 0;
  const auto take = [&](int bits) {
    int value = 0;
    for (int bit = 0; bit < bits; ++bit, ++count)
      value |= (count / 8 < bytes.size() ? bytes[count / 8] >> count % 8 & 1 : 0) << bit;
    return value;
  };
  Grid grid(static_cast<std::size_t>(size) * size);
  for (Digit& digit : grid)
    digit = take(1) == 0 ? kBlank : static_cast<Digit>(1 + take(bits_for(size)));
  if ((count + 7) / 8 > bytes.size()) return Error{"The puzzle is cut short."};
  if ((count + 7) / 8 < bytes.size() || std::ranges::max(grid) > size)
    return damaged_puzzle("its digits do not fit its grid");
  return grid;
}

std::optional<Result<Imported>> read_large_line(std::string_view text) {
  if (text.size() <= kMaxCells) return std::nullopt;
  std::vector<int> values = numbers_in(text);
  if (!is_numeric(values)) return std::nullopt;
  drop_last_field(values, !shape_for_cells(values.size()));
  if (values.size() <= kMaxCells) return std::nullopt;
  if (const std::optional<BoxShape> shape = shape_for_cells(values.size());
      shape && (has_large_value(values) || std::ranges::max(values) <= 0 || shape->size() != 27))
    return large_puzzle(values, *shape);
  if (values.size() > std::size_t{kMaxLargeSize} * kMaxLargeSize)
    return Error{"The grid has more numbers than the 6,561 of an 81x81, which is the limit."};
  if (!has_large_value(values)) return std::nullopt;
  return Error{
      "The line has " + count_of(values.size(), "number") +
      ", which fill no grid with boxes of up to 9x9: a 36x36 has 1,296, and an 81x81 6,561."};
}

bool LargeRows::add(const SourceLine& line, std::string_view folded) {
  const bool is_frame = size_ > 0 && folded.find_first_not_of("+-=| ") == kNowhere &&
                        std::ssize(lines_) < 4L * size_ && !contains(folded, "- - ");
  if (!line.fault.empty() ||
      !(is_frame || add_header(trim(folded)) || add_row(folded, line.number)))
    return false;
  lines_.add(line);
  return true;
}

/// The side of a box on one line, and on the next a number that means nothing.
bool LargeRows::add_header(std::string_view text) {
  if (text.size() != 1 || !is_digit(text[0])) return false;
  if (is_open()) return lines_.size() == 1 && rows_ == 0;
  if (text[0] < '6') return false;
  size_ = (text[0] - '0') * (text[0] - '0');
  has_header_ = true;
  return true;
}

bool LargeRows::add_row(std::string_view text, std::uint64_t number) {
  if (text.size() < kMaxSize || text.find_first_of(",;\t ") == kNowhere) return false;
  std::vector<int> values = numbers_in(text);
  if (!is_numeric(values) || values.size() > kMaxCells + 1) return false;
  // Where blanks have a mark, a spreadsheet's empty rows are only space.
  if (is_all_empty(values) && marks_blanks(values_)) return std::ssize(lines_) < 4L * size_;
  if (is_all_empty(values_) && marks_blanks(values) && has_large_value(values) && !has_header_) {
    values_.clear();
    rows_ = size_ = 0;
  }
  const auto count = [&] { return static_cast<int>(values.size()); };
  drop_last_field(values,
                  size_ > 0 ? count() > size_ : !large_shape(count()) && large_shape(count() - 1));
  // A size that is not supported is gathered too, so that it gets one message.
  const auto large_values =
      std::ranges::count_if(values, [](int value) { return value > kMaxSize; });
  const bool has_slip = std::ranges::count(values, kNoNumber) > 0;
  const bool is_evident =
      !has_slip && !contains(text, "[") && (large_values > 2 || std::ranges::max(values) <= 0);
  const bool fits = size_ > 0 ? count() == size_ : large_shape(count()) || is_evident;
  if (!sure_ && (!fits || (has_slip && !has_large_value(values)))) return false;

  if (rows_ == 0) {
    const std::vector<std::string_view> boxes = split(trim(text), '|');
    if (boxes.size() > 2) box_width_ = static_cast<int>(numbers_in(boxes[1]).size());
  }
  sure_ |= large_values > (large_shape(count()) ? 0 : 2) || (rows_ > 0 && has_header_);
  if (size_ == 0) size_ = count();
  if (!fits && !fault_) {
    fault_ = Error{"Line " + with_commas(number) + " has " + count_of(values.size(), "number") +
                   ", but a row of this " + dimensions(size_) + " grid needs " +
                   std::to_string(size_) + "."};
  }
  values_.insert(values_.end(), values.begin(), values.end());
  ++rows_;
  return true;
}

Result<Imported> LargeRows::read() const {
  if (!large_shape(size_)) {
    return Error{"The grid has rows of " + std::to_string(size_) + " numbers, " +
                 (size_ > kMaxLargeSize ? "and the limit is " + dimensions(kMaxLargeSize) + "."
                                        : "and no boxes of up to 9x9 make a grid of that size.")};
  }
  if (fault_) return *fault_;
  if (!is_full()) {
    return Error{"The grid has " + count_of(rows_, "row") + " of " + std::to_string(size_) +
                 " numbers, but a " + dimensions(size_) + " needs " + std::to_string(size_) + "."};
  }
  const BoxShape drawn = {size_ / std::max(box_width_, 1), box_width_};
  return large_puzzle(values_,
                      drawn.size() == size_ && is_supported(drawn) ? drawn : *large_shape(size_));
}

}  // namespace evodoku
