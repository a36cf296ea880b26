#include "lab/audit.hpp"

#include <algorithm>
#include <memory>

#include "base/text.hpp"
#include "lab/doubts.hpp"
#include "lab/limits.hpp"
#include "lab/plan_words.hpp"

namespace evodoku::lab {
namespace {

Settings with_least_logic(const Plan& plan) {
  const auto logic = [&](const Configuration& each) { return plan.table().logic(each.settings); };
  return std::ranges::min(configurations_of(plan), {}, logic).settings;
}

std::vector<std::string> chained(std::initializer_list<std::vector<std::string>> lists) {
  std::vector<std::string> all;
  for (const std::vector<std::string>& list : lists)
    all.insert(all.end(), list.begin(), list.end());
  std::erase(all, "");
  return all;
}

}  // namespace

Audit::Audit(const Plan& plan)
    : instances_(plan.instances),
      weakest_(with_least_logic(plan)),
      unequal_budgets_(unequal_budgets(plan)),
      unmet_(unmet_settings(plan)),
      misleading_(misleading_names(plan)) {}

bool Audit::step() {
  constexpr std::uint64_t kBudget = Checker::kBudget / 5;
  constexpr std::uint64_t kSlice = 50'000;
  if (flaws_.size() == instances_.size()) return true;
  const Problem& problem = *instances_[flaws_.size()].problem;
  if (!checker_) checker_ = problem.checker(kBudget);
  checker_->advance(kSlice);
  if (!checker_->finished() && checker_->solvable() == Checker::Solvable::unknown) return false;
  flaws_.push_back(checker_->solvable() == Checker::Solvable::no           ? Flaw::no_solution
                   : problem.engine(weakest_, 1, {})->counters().free == 0 ? Flaw::logic_solves
                                                                           : Flaw::none);
  checker_.reset();
  return flaws_.size() == instances_.size();
}

std::vector<std::string> Audit::caveats() const {
  return chained({{unequal_budgets_}, unmet_, misleading_, in_words(flaws_)});
}

std::vector<std::string> Audit::grave_caveats() const {
  std::vector<Flaw> flaws = flaws_;
  std::ranges::replace(flaws, Flaw::logic_solves, Flaw::none);
  return chained({{unequal_budgets_}, unmet_, in_words(flaws)});
}

std::vector<std::string> Audit::caveats(const Analysis& analysis, bool complete) const {
  std::vector<Flaw> flaws = flaws_;
  for (int i = 0; i < std::ssize(flaws); ++i) {
    if (i != analysis.instance().value_or(i)) {
      flaws[i] = Flaw::none;
    } else if (flaws[i] == Flaw::none && complete && !analysis.needed_evolution(i)) {
      flaws[i] = Flaw::first_generation_solves;
    }
  }
  return chained({unmet_, misleading_, in_words(flaws)});
}

std::vector<std::string> Audit::in_words(const std::vector<Flaw>& flaws) const {
  std::vector<std::string> sentences;
  for (const Flaw flaw : {Flaw::no_solution, Flaw::logic_solves, Flaw::first_generation_solves}) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < flaws.size(); ++i) {
      if (flaws[i] == flaw) names.push_back(named(instances_[i].name));
    }
    if (names.empty()) continue;
    const bool one = names.size() == 1;
    std::string sentence = list_in_words(names);
    if (flaw == Flaw::no_solution) {
      sentence += one ? " has no solution, so every run on it fails."
                      : " have no solution, so every run on them fails.";
    } else {
      sentence.append(one ? " is" : " are");
      sentence.append(flaw == Flaw::logic_solves
                          ? " solved by logic alone, before any setting of the GA matters."
                          : " solved in the first generation of every run, before selection, "
                            "crossover or mutation matter.");
      sentence.append(is_puzzle(instances_[0].problem->kind())
                          ? " Harder puzzles would tell more."
                          : " A larger size or a harder target would tell more.");
    }
    sentences.push_back(std::move(sentence));
  }
  return sentences;
}

Failure check_rules_read(const Problem& problem) {
  if (value_of(problem.parameters(), "unread").empty() &&
      value_of(problem.parameters(), "answer").empty())
    return std::nullopt;
  const std::unique_ptr<Checker> checker = problem.checker(Checker::kBudget);
  while (!checker->finished()) checker->advance(Checker::kBudget);
  return checker->doubt();
}

Audit audit_of(const Plan& plan) {
  Audit audit(plan);
  while (!audit.step()) {
  }
  return audit;
}

}  // namespace evodoku::lab
