#pragma once

#include <optional>

#include "solving/layout.hpp"

namespace evodoku {

/// The fitness of Moraglio, Togelius and Lucas: the distinct digits in each row, column and box,
/// summed. Higher is better. Each fault against a variant's rules costs a point, as in every
/// measure here.
int score(const Layout& layout, GenomeView genome);
/// Without those.
int score_of_units(const Layout& layout, GenomeView genome);

/// The score of a solution: 243 on 9x9.
inline int max_score(const Geometry& geometry) { return geometry.unit_count() * geometry.size(); }

/// The digits that repeat one of their row, column or box: each costs a point there.
inline int clashes(const Geometry& geometry, int score) { return max_score(geometry) - score; }

/// An unfilled cell is no clash, but its row, its column and its box each lack a digit.
constexpr int kCostOfGap = 3;

/// One unit's part of the score.
int distinct_digits(const Geometry& geometry, GridView grid, int unit);

/// The block GA's measure: how far each digit's count is from one, summed over units. Every surplus
/// digit leaves another missing, so it ranks grids exactly as the score does.
inline int block_cost(const Geometry& geometry, int score) { return 2 * clashes(geometry, score); }

/// The pairs of cells in each row, column and box that hold different digits.
int peaceful_pairs(const Layout& layout, GenomeView genome);
/// Minus the distance of each unit's sum from a solution's, 45 on 9x9. A grid can reach 0 and be
/// full of clashes.
int closeness_of_sums(const Layout& layout, GenomeView genome);

/// A solution's fitness, unless a script decides that.
std::optional<int> top_fitness(const Geometry& geometry, Measure measure);

}  // namespace evodoku
