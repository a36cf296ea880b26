#include "problem/loop_feed.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/digest.hpp"
#include "base/text.hpp"

namespace evodoku {
namespace {

constexpr std::size_t kMostQueuedGenes = 8'000'000;
constexpr std::size_t kMostKnown = 200'000;

std::uint64_t key_of_genes(GenesView genes) {
  Digest digest;
  digest.add(genes);
  return digest.value();
}

/// With what each takes besides its genes.
std::size_t genes_in(const LoopFeed::Event& event) {
  return 40 +
         (event.members.empty() ? 0 : event.members.size() * (event.members[0].genes.size() + 10));
}

}  // namespace

LoopFeed::LoopFeed(std::shared_ptr<const Engine> judge, const Problem& problem,
                   const Script& script, std::uint64_t seed)
    : judge_(std::move(judge)),
      space_(judge_->space()),
      largest_population_(std::min(50'000, 2'000'000 / problem.genome().length)),
      loop_(script, problem.genome()),
      context_(seed) {}

bool LoopFeed::fill(std::uint64_t evaluations) {
  const auto is_enough = [&] {
    return events_.size() > evaluations || std::ranges::any_of(events_, [](const Event& each) {
             return each.kind != Event::Kind::evaluated;
           });
  };
  if (is_enough()) return true;
  if (loop_.resume(*this, context_)) return is_enough();
  if (solved_) context_.failure.reset();
  add(Event::Kind::ended, {});
  events_.back().failure = context_.failure;
  return true;
}

const LoopFeed::Event& LoopFeed::next() {
  while (events_.empty()) fill(0);
  return events_.front();
}

LoopFeed::Event LoopFeed::take() {
  queued_genes_ -= genes_in(next());
  Event event = std::move(events_.front());
  events_.pop_front();
  ++taken_;
  return event;
}

void LoopFeed::add(Event::Kind kind, std::vector<Member> members) {
  events_.push_back({kind, std::move(members), std::exchange(context_.log, {}),
                     context_.rng.state(), context_.steps, context_.divided_on});
  queued_genes_ += genes_in(events_.back());
  if (queued_genes_ > kMostQueuedGenes)
    context_.fail(
        "It did too much at once inside __init__, a generator or a built-in function, where a loop "
        "cannot pause. Move the main loop to an ordinary function or method.");
}

double LoopFeed::evaluate(std::span<const double> genome, bool keeps_output) {
  if (const std::string fault = space_->fault_in(genome); !fault.empty()) context_.fail(fault);
  const std::string printed = keeps_output ? "" : context_.log;
  const Assessment worth = context_.failure ? Assessment() : judge_->assess(genome, context_);
  if (context_.failure) return 0;
  if (!keeps_output) context_.log = printed;
  // A script's changes to globals are remarked on for the first child alone.
  context_.index = 1;
  if (known_.size() == kMostKnown) known_.clear();
  known_[key_of_genes(genome)] = {{}, worth, ++evaluations_};
  std::vector<Member> alone;
  alone.push_back({{genome.begin(), genome.end()}, worth, evaluations_});
  add(Event::Kind::evaluated, std::move(alone));
  solved_ = worth.solves;
  if (solved_) context_.fail("It has found the solution.");
  return space_->facts().fitness.oriented(worth.fitness);
}

void LoopFeed::add_member(std::span<const double> genome) {
  if (const std::string fault = space_->fault_in(genome); !fault.empty())
    return context_.fail(fault);
  if (std::ssize(reported_) == largest_population_)
    return context_.fail("At this size, report takes at most " +
                         count_of(largest_population_, "genome") + ".");
  const auto [found, is_new] = known_.try_emplace(key_of_genes(genome));
  if (is_new) {
    // Only for show, so the loop's generator is left alone.
    ga::Context aside(found->first);
    aside.age = context_.age;
    aside.highest = context_.highest;
    found->second.worth = judge_->assess(genome, aside);
    context_.steps += aside.steps;
    if (aside.failure) context_.fail(aside.failure->message);
  }
  reported_.push_back({{genome.begin(), genome.end()}, found->second.worth, found->second.id});
}

void LoopFeed::end_report() {
  if (reported_.empty()) return context_.fail("report was given no genomes.");
  known_.clear();
  for (const Member& each : reported_) known_[key_of_genes(each.genes)] = {{}, each.worth, each.id};
  ++context_.age;
  add(Event::Kind::reported, std::exchange(reported_, {}));
}

}  // namespace evodoku
