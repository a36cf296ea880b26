#include "problem/scripted_operators.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "ga/population.hpp"

namespace evodoku {

ga::Selection selection_by(const Script& script) {
  return [script](const ga::Pool& pool, ga::Context& context) {
    std::vector<double> scores(pool.size());
    for (int member = 0; member < pool.size(); ++member) scores[member] = pool.fitness(member);
    const double index = script.call(Part::select, {}, {scores}, context).number;
    if (index < -pool.size() || index >= pool.size() || std::isnan(index)) {
      context.fail(script.blame(
          Part::select, "It returned " + format_number(index) + ", but the indexes go from 0 to " +
                            std::to_string(pool.size() - 1) + ". Is that a score?"));
    }
    const int winner =
        pool.rank(context.failure ? 0 : (static_cast<int>(index) + pool.size()) % pool.size());
    if (context.notes != nullptr)
      context.notes->picks.push_back({winner, pool.size(), pool.size()});
    return winner;
  };
}

Scored score_by(const Script& script, const GenomeShape& shape, GenesView genes,
                ga::Context& context, const std::function<bool(int line)>& forgives) {
  // Sums and squares of fitness must stay finite too.
  constexpr double kLargest = 1e100;
  if (context.failure) return {};
  const Script::Reply reply = script.call(Part::fitness, shape, {genes}, context);
  if (context.failure) {
    const int line = line_blamed(context.failure->message);
    if (!contains(context.failure->message, ": ZeroDivisionError") ||
        script.dialect() == Script::Dialect::first || script.minimises() || !forgives(line))
      return {};
    context.failure.reset();
    context.divided_on = line;
    const double highest = context.highest.value_or(0);
    return {.value = highest + (highest == 0 ? 1 : std::abs(highest)), .divided_by_zero = true};
  }
  if (!(std::abs(reply.number) <= kLargest))
    context.fail(script.blame(
        Part::fitness, "It must return a number between -1e100 and 1e100, and not inf or nan."));
  context.highest = std::max(reply.number, context.highest.value_or(reply.number));
  return {reply.number, reply.may_vary};
}

ga::Fitness fitness_by(const Script& script, const GenomeShape& shape, GenesView genes,
                       bool is_solution, ga::Context& context) {
  const double value =
      score_by(script, shape, genes, context, [=](int /*line*/) { return is_solution; }).value;
  context.solves = is_solution;
  return script.minimises() ? 0 - value : value;
}

void note_mutation(GenesView before, GenesView after, std::string_view gene, ga::Context& context) {
  const int changed = ga::hamming_distance(before, after);
  if (changed == 1)
    context.mutated_gene =
        static_cast<int>(std::ranges::mismatch(before, after).in1 - before.begin());
  if (context.notes != nullptr)
    context.notes->mutation = "The script's mutate changed " + count_of(changed, gene) + ".";
}

}  // namespace evodoku
