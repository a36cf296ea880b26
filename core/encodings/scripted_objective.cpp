#include "encodings/scripted_objective.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "problem/scripted_operators.hpp"
#include "script/outline.hpp"

namespace evodoku {
namespace {

/// Whether `fitness` itself has something like `= 1 / faults` there. Any other division by zero may
/// be a mistake, and says nothing of the genome.
bool is_reciprocal(const Script& problem, int line) {
  const Statement fitness = statement_of(problem.source(), "fitness");
  const std::vector<std::string_view> lines = split(problem.source(), '\n');
  if (line < std::max(1, fitness.line) || line > std::ssize(lines) ||
      !contains(fitness.text, lines[line - 1]))
    return false;
  const std::string code = code_alone(lines[line - 1]);
  const std::size_t slash = code.find('/');
  if (slash == kNowhere || slash == 0 || slash != code.rfind('/')) return false;
  const std::string_view start =
      std::string_view(code).substr(0, code.find_last_not_of("0123456789.", slash - 1) + 1);
  return start.size() < slash &&
         (start.ends_with("return") || (start.ends_with('=') && !start.ends_with("+=")));
}

Scored score_once(const Script& problem, const GenomeShape& shape, GenesView genes,
                  ga::Context& context) {
  return score_by(problem, shape, genes, context,
                  [&](int line) { return is_reciprocal(problem, line); });
}

}  // namespace

double objective_by(const Script& problem, const GenomeShape& shape, const Objective& objective,
                    GenesView genes, ga::Context& context) {
  constexpr int kMoreTries = 10;
  const Scored scored = score_once(problem, shape, genes, context);
  context.solves = scored.divided_by_zero || objective.is_reached_by(scored.value);
  if (scored.divided_by_zero)
    return std::max(scored.value, objective.target.value_or(scored.value));
  if (!*context.solves || !scored.may_vary || context.failure) return scored.value;
  ga::Context aside(context.rng.state());
  aside.age = context.age;
  aside.state = context.state;
  double gap = 0;
  for (int i = 0; i < kMoreTries; ++i)
    gap += score_once(problem, shape, genes, aside).value - *objective.target;
  context.steps += aside.steps;
  context.solves = !aside.failure && objective.oriented(gap) >= 0;
  return scored.value;
}

bool confirms_by(const Script& problem, const GenomeShape& shape, const Objective& objective,
                 GenesView genes) {
  ga::Context context(1);
  const Scored scored = score_once(problem, shape, genes, context);
  return !context.failure &&
         (scored.divided_by_zero || scored.may_vary || objective.is_reached_by(scored.value));
}

std::string standing_by(const Script& problem, const GenomeShape& shape, GenesView genes) {
  ga::Context context(1);
  const Scored scored = score_once(problem, shape, genes, context);
  if (context.failure) return "no fitness";
  if (scored.divided_by_zero) return "an infinite fitness";
  return (scored.may_vary ? "fitness about " : "fitness ") + format_number(scored.value);
}

}  // namespace evodoku
