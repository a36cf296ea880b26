#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/result.hpp"
#include "sudoku/digits.hpp"

namespace evodoku {

/// How a puzzle's setter wrote its digits. People are shown these; links and JSON are canonical.
class Symbols {
 public:
  /// The canonical ones.
  Symbols() = default;
  /// One letter or numeral for each digit, such as "ABCD", or a range of numbers, such as "1-16".
  static Result<Symbols> parse(std::string_view name, int size);
  /// `first` is 0 or 1.
  static Symbols numbers(int first, int size);

  /// What parse() takes. Empty for the canonical ones.
  const std::string& name() const { return name_; }
  bool are_canonical() const { return name_.empty(); }
  /// Then a symbol may be two characters long.
  bool are_numbers() const { return name_.size() > 1 && name_[1] == '-'; }

  /// "." for a blank.
  std::string of(int digit) const;
  /// In either case.
  std::optional<Digit> digit_for(std::string_view symbol, int size) const;

  bool operator==(const Symbols&) const = default;

 private:
  explicit Symbols(std::string name) : name_(std::move(name)) {}

  std::string name_;
};

}  // namespace evodoku
