#include "problem/loop_engine.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "base/digest.hpp"
#include "problem/loop_feed.hpp"
#include "problem/scripted_settings.hpp"
#include "problem/setting_values.hpp"

namespace evodoku {
namespace {

using Member = LoopFeed::Member;
using Kind = LoopFeed::Event::Kind;

/// Best first.
void keep_best(std::vector<Member>& members, std::size_t count) {
  std::ranges::stable_sort(members, std::greater(),
                           [](const Member& each) { return each.worth.fitness; });
  members.resize(std::min(count, members.size()));
}

class Roster final : public ga::Ranking {
 public:
  Roster() : Ranking(1) {}

  /// They must be in order.
  Roster(const std::vector<Member>& members, const Roster& before)
      : Ranking(static_cast<int>(members.size())) {
    for (const Member& each : members) add_child(each.id, each.worth.fitness);
    renew();
    succeed(before);
  }

 private:
  double slot_distance(int /*slot*/, int /*other*/) const override { return 0; }
};

/// An engine of the problem in which a genome is judged just as it is given.
std::shared_ptr<const Engine> judge_of(const Problem& problem, const Script& script) {
  Settings settings = problem.settings(problem.table().preset("textbook"));
  for (const auto& [key, value] : {std::pair("encoding", "cells"), std::pair("propagation", "none"),
                                   std::pair("population", "1")}) {
    if (const Result<Assignment> change = parse_assignment(problem.table(), key, value))
      change->apply_to(settings);
  }
  mend_settings(settings, problem);
  return problem.engine(settings, 1, script);
}

/// Follows a LoopFeed. A copy shares that, so whichever of the two goes on second must first run
/// the loop again from its start.
class LoopEngine final : public Engine {
 public:
  LoopEngine(const Problem& problem, const Settings& settings, std::uint64_t seed, Script script)
      : problem_(problem.shared_from_this()),
        script_(std::move(script)),
        seed_(seed),
        judge_(judge_of(problem, script_)),
        state_{ga::Birth(seed)} {
    LoopEngine::change_settings(settings);
  }

  std::unique_ptr<Engine> clone() const override { return std::make_unique<LoopEngine>(*this); }

  bool prepare(std::uint64_t work_limit) override {
    return state_.stop() != ga::Stop::none ||
           feed().fill(work_limit - std::min(work_limit, work()));
  }

  bool advance(std::uint64_t work_limit, ga::Id last, ga::Observer* /*observer*/) override {
    // A report costs no work, so one that follows the last evaluation is taken too.
    while (state_.stop() == ga::Stop::none && work_limit > 0) {
      if (feed().next().kind == Kind::evaluated && work() >= std::min(work_limit, last)) break;
      ++taken_;
      if (follow(feed_->take())) return true;
    }
    return false;
  }

  void change_settings(const Settings& settings) override {
    state_.limits = {.evaluations = settings.max_evaluations,
                     .generations = settings.max_generations};
  }

  /// Only a large grid's race asks for it, and that takes no script.
  void end_as(const RunEnding& /*ending*/) override {}

  const ga::State& state() const override { return state_; }
  const ga::Ranking& population() const override { return roster_; }
  std::shared_ptr<const Space> space() const override { return judge_->space(); }

  Counters counters() const override {
    return {.generations = state_.progress.generations,
            .evaluations = work(),
            .free = judge_->counters().free};
  }

  std::uint64_t work() const override { return state_.progress.evaluations; }

  std::uint64_t digest() const override {
    Digest digest;
    for (const Member& each : *members_) digest.add(GenesView(each.genes));
    digest.add(GenesView(best_.genes));
    for (const std::uint64_t word : {state_.progress.generations, work(), state_.birth.rng.state()})
      digest.add(word);
    return digest.value();
  }

  Genes genes(int rank) const override { return member(rank).genes; }
  double objective(int rank) const override { return member(rank).worth.objective; }
  Flaws flaws(int rank) const override { return member(rank).worth.flaws; }

  float diversity() const override {
    const Space& judged = *space();
    const int size = roster_.size();
    const int count = std::min(32, size);
    double total = 0;
    for (int i = 0; i < count; ++i) {
      const int other = (i + std::max(1, count * 2 / 5)) % count;
      total += judged.distance_between(member(i * size / count).genes,
                                       member(other * size / count).genes);
    }
    const double most = judged.facts().diameter > 0 ? judged.facts().diameter : counters().free;
    return total == 0 ? 0 : static_cast<float>(total / count / most);
  }

  Assessment assess(GenesView genes, ga::Context& context) const override {
    return judge_->assess(genes, context);
  }

  ga::Fitness fitness_of(GenesView genes) const override { return judge_->fitness_of(genes); }

  Result<std::vector<Genes>> children_of(GenesView /*a*/, GenesView /*b*/,
                                         const Settings& /*settings*/,
                                         int /*count*/) const override {
    return Error{"Your own loop breeds out of the engine's sight."};
  }

 private:
  const Member& member(int rank) const { return rank < 0 ? best_ : (*members_)[rank]; }

  LoopFeed& feed() {
    if (!feed_ || feed_->taken() != taken_) {
      feed_ = std::make_shared<LoopFeed>(judge_, *problem_, script_, seed_);
      while (feed_->taken() < taken_) feed_->take();
    }
    return *feed_;
  }

  /// Returns whether that ended a generation.
  bool follow(LoopFeed::Event event) {
    ga::Birth& birth = state_.birth;
    birth.rng.resume_from(event.random_state);
    birth.steps = event.steps;
    birth.divided_on = event.divided_on;
    add_to_log(birth.log, event.printed);
    if (event.kind == Kind::reported) return end_generation(std::move(event.members));
    if (event.kind == Kind::evaluated) {
      count(std::move(event.members[0]));
      if (!state_.solved && !state_.progress.exhausted(state_.limits)) return false;
    } else {
      birth.failure = std::move(event.failure);
      if (work() == 0)
        birth.fail(script_.blame(Part::evolve, "It returned without calling evaluate."));
      state_.returned = true;
      if (birth.failure || unreported_.empty()) return false;
    }
    // The run ends between two reports, so the best of the last and of those since stand for one.
    const std::size_t size = usual_size();
    unreported_.insert(unreported_.end(), members_->begin(), members_->end());
    keep_best(unreported_, size);
    return end_generation(std::move(unreported_));
  }

  std::size_t usual_size() const { return members_->empty() ? 100 : members_->size(); }

  void begin_generation() {
    if (std::exchange(state_.children_due, 1) == 0) state_.progress.begin_generation({});
  }

  void count(Member member) {
    begin_generation();
    state_.progress.evaluations = member.id;
    state_.solved = member.worth.solves;
    const ga::BestEver& best = state_.best;
    const Assessment& worth = member.worth;
    if (best.id == 0 || worth.solves ||
        std::pair(worth.feasible, worth.fitness) > std::pair(best.feasible, best.fitness)) {
      state_.best = {member.id, worth.fitness, worth.feasible,
                     state_.progress.generations_begun - 1};
      best_ = member;
    }
    unreported_.push_back(std::move(member));
    if (unreported_.size() > 2 * usual_size() + 100) keep_best(unreported_, usual_size());
  }

  bool end_generation(std::vector<Member> members) {
    begin_generation();
    keep_best(members, members.size());
    roster_ = Roster(members, roster_);
    state_.progress.end_generation(roster_.fitness(0));
    // A loop may show its first population before it evaluates any.
    if (state_.best.id == 0) {
      state_.best.fitness = roster_.fitness(0);
      best_ = members[0];
    }
    members_ = std::make_shared<const std::vector<Member>>(std::move(members));
    unreported_.clear();
    state_.children_due = 0;
    return true;
  }

  std::shared_ptr<const Problem> problem_;
  Script script_;
  std::uint64_t seed_;
  std::shared_ptr<const Engine> judge_;
  std::shared_ptr<LoopFeed> feed_;
  std::uint64_t taken_ = 0;
  ga::State state_;
  std::shared_ptr<const std::vector<Member>> members_ = std::make_shared<std::vector<Member>>();
  Roster roster_;
  /// Some of those evaluated since the latest report, among them the best.
  std::vector<Member> unreported_;
  Member best_;
};

}  // namespace

std::unique_ptr<Engine> make_engine(const Problem& problem, const Settings& settings,
                                    std::uint64_t seed, const Script& script) {
  // Solve keeps the user's script, and has no use for it.
  const Script own = is_scripted(settings) ? problem.bound(script) : Script();
  if (!settings.has_own_loop()) return problem.engine(settings, seed, own);
  return std::make_unique<LoopEngine>(problem, settings, seed, own);
}

}  // namespace evodoku
