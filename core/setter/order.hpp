#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/fragment.hpp"
#include "base/result.hpp"
#include "exact/grader.hpp"
#include "sudoku/sheet.hpp"

namespace evodoku::setter {

constexpr int kLargestSize = 16;

/// What a puzzle can be made to need: a technique of the grader's, or a chain.
struct Need {
  /// As Hint calls it.
  std::string_view name;
  Grade grade;
  /// Past the grader's last, for a chain.
  int rung;
};
std::span<const Need> needs();
/// It also takes the grader's plurals, and a hyphen for a space.
Result<const Need*> find_need(std::string_view name);

/// What a puzzle is to be like. Not every order can be filled.
struct Order {
  BoxShape shape{};
  bool diagonal = false;
  /// Whether each cell is to hold a given, which evolution chooses.
  std::vector<bool> pattern = std::vector<bool>(81);
  /// Givens that stay as they are. Their cells are not in the pattern.
  Grid fixed = Grid(81);
  /// More givens, wherever evolution puts them.
  int extra = 0;
  /// With neither, any puzzle will do.
  std::optional<Grade> grade{};
  const Need* need = nullptr;

  /// With nothing in it.
  static Order blank(BoxShape shape);
  int drawn() const;
  int givens() const { return drawn() + count_digits(fixed) + extra; }
  /// Its fixed givens and its rules.
  Sheet frame() const;

  bool operator==(const Order&) const = default;
};

/// A number of givens with which any technique can be had at that size.
int usual_givens(BoxShape shape);

/// The extra givens of an order that has no shape and names no number.
int usual_extra(const Order& order);

/// "x" for a cell to fill, and "." for any other.
std::string write_pattern(const std::vector<bool>& pattern);

/// Takes its keys out of a link's. With none of them, it is a heart.
Result<Order> take_order(std::vector<Parameter>& parameters);
std::vector<Parameter> keys_of(const Order& order);

/// Why no puzzle can be like that, where that is sure.
struct Refusal {
  std::string reason;
  /// How many more givens would answer it, or 0 if none would.
  int lacking = 0;
};
std::optional<Refusal> refusal_of(const Order& order);

/// "20 givens, hard".
std::string details_of(const Order& order);

}  // namespace evodoku::setter
