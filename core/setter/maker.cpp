#include "setter/maker.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "setter/setter.hpp"

namespace evodoku::setter {

std::optional<Generated> bred_by(const Run& run) {
  const std::optional<Order> order = run.solved() ? order_in(run.problem()) : std::nullopt;
  if (!order) return std::nullopt;
  const Puzzle puzzle = *givens_of(*order, run.genes(kBestEver)).puzzle();
  return Generated{puzzle, grade_of(puzzle)};
}

Result<Maker> Maker::make(const Request& request, std::uint64_t seed, int percent) {
  Maker maker;
  if (const auto* const recipe = std::get_if<Recipe>(&request)) {
    Result<Generator> generator =
        Generator::make({recipe->shape, recipe->grade, seed, recipe->variant});
    if (!generator) return generator.error();
    maker.generator_ = std::move(*generator);
    return maker;
  }
  const Result<AnyProblem> problem = problem_for(std::get<Order>(request));
  if (!problem) return problem.error();
  RunSpec spec(*problem);
  spec.seed = seed;
  spec.settings.max_evaluations = spec.settings.max_evaluations * percent / 100;
  maker.run_.emplace(std::move(spec));
  return maker;
}

void Maker::step() {
  if (generator_) {
    generator_->step();
    result_ = generator_->result();
  } else {
    run_->run_to(run_->reach(run_->problem().work_in(500'000)));
    result_ = bred_by(*run_);
  }
}

double Maker::progress() const {
  return generator_ ? generator_->progress()
                    : static_cast<double>(run_->births()) /
                          static_cast<double>(run_->settings().max_evaluations);
}

Nearest::Nearest(const Order& order, std::uint64_t seed) : order_(order), seed_(seed) {
  const std::optional<Refusal> refusal = refusal_of(order);
  if (refusal && refusal->lacking == 0) return;
  const auto add = [&](int more, bool any_grade) {
    Order other = order;
    other.extra += more;
    if (any_grade) {
      other.grade.reset();
      other.need = nullptr;
    }
    if (other != order && std::ranges::count(untried_, other) == 0) untried_.push_back(other);
  };
  // More givens never make a puzzle harder, so a full shape can only give up its grade.
  const bool is_full = order.givens() > usual_givens(order.shape) && order.grade > Grade::easy;
  if (is_full) add(0, true);
  const int fewest = refusal ? refusal->lacking : 1;
  for (const bool any_grade : {false, true}) {
    if (any_grade) add(0, true);
    for (const int more : {0, 1, 2, 3, 4, 5, 7, 10, 14, 20}) {
      if (more < 7 || any_grade || order.grade <= Grade::easy) add(fewest + more, any_grade);
    }
  }
  std::ranges::reverse(untried_);
  try_next();
}

void Nearest::try_next() {
  constexpr int kPercent = 2;
  for (maker_.reset(); !maker_ && !untried_.empty(); untried_.pop_back()) {
    if (Result<Maker> maker = Maker::make(untried_.back(), seed_, kPercent))
      maker_ = std::move(*maker);
  }
}

void Nearest::step() {
  maker_->step();
  if (maker_->finished() && !maker_->result()) try_next();
}

std::string Nearest::change_in_words() const {
  const Order other = *order_in(found()->problem());
  const std::string more = count_of(other.extra - order_.extra, "more given");
  const std::string grade(to_string(maker_->result()->grading.grade));
  if (other.grade == order_.grade) return "With " + more + " it works.";
  return (other.extra == order_.extra ? "It" : "With " + more + " it") +
         " works, but not as ordered: that puzzle is " + grade + ".";
}

}  // namespace evodoku::setter
