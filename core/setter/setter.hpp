#pragma once

#include <optional>
#include <vector>

#include "problem/problem.hpp"
#include "setter/order.hpp"

// Setting a puzzle, as a problem for the GA: find givens that have one solution.

namespace evodoku::setter {

const ProblemKind& kind();

/// The error is its refusal.
Result<AnyProblem> problem_for(const Order& order);
/// Nothing for a problem of another kind.
std::optional<Order> order_in(const Problem& problem);

/// Those of an individual, with the fixed ones. They may clash.
Sheet givens_of(const Order& order, GenesView genes);

}  // namespace evodoku::setter
