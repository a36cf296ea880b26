#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace evodoku {

/// core/kinds.cpp lists them. The first is what a link with no `problem` key has.
std::span<const ProblemKind* const> problem_kinds();

Result<const ProblemKind*> find_kind(std::string_view name);

/// Takes `problem` and the instance's keys out of a link's.
Result<AnyProblem> read_problem(std::vector<Parameter>& parameters,
                                std::vector<std::string>& warnings);

/// Whether links leave its `problem` key out.
inline bool is_puzzle(const ProblemKind& kind) { return kind.name == problem_kinds()[0]->name; }

/// Whether the text is a problem, and not just parts of a GA.
bool defines_a_problem(std::string_view source);

/// The problem that it defines, with any data file and target that `before` was given.
Result<AnyProblem> problem_in(std::string_view source, const Problem& before);

/// The first of each key, over all kinds of problem.
std::vector<const Setting*> every_setting();

}  // namespace evodoku
