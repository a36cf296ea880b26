#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/fragment.hpp"
#include "base/result.hpp"
#include "problem/problem.hpp"

namespace evodoku {

/// What a student is asked to do with a link's run. It makes that link an assignment.
struct Brief {
  static constexpr std::size_t kLongestText = 20'000;
  static constexpr int kMostSeeds = 100;
  static constexpr std::uint64_t kLargestBudget = 100'000'000;

  std::string task;
  std::string starter;
  /// The functions that a hand-in must have, and use.
  std::vector<Part> parts;
  /// Of so many seeds, so many must reach the target within so much work. If none need to, a
  /// hand-in is run but not judged.
  int needed = 7;
  int seeds = 10;
  std::uint64_t budget = 50'000;

  bool asks_for(Part part) const;

  bool operator==(const Brief&) const = default;
};

/// Takes its keys out of a link's. Nothing if there is no `task`.
Result<std::optional<Brief>> take_brief(std::vector<Parameter>& parameters);
std::vector<Parameter> keys_of(const Brief& brief);

/// A hash of what an assignment asks for. It outlasts a change of its task's wording.
std::string identity_of(const Brief& brief, const Problem& problem);

/// "To pass, reach fitness 100 within 50,000 evaluations with 7 of 10 seeds."
std::string criterion_in_words(const Brief& brief, const Problem& problem);

}  // namespace evodoku
