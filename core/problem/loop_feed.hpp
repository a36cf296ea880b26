#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "problem/engine.hpp"
#include "problem/problem.hpp"
#include "script/script_loop.hpp"

namespace evodoku {

/// What a script's loop does, as a queue of events. The loop cannot pause everywhere, so it runs a
/// little ahead. What it does never depends on how far, or on what has been taken.
class LoopFeed final : ScriptLoop::Host {
 public:
  struct Member {
    Genes genes;
    Assessment worth;
    /// The evaluation that it had. 0 if it was reported without one.
    ga::Id id = 0;
  };

  struct Event {
    enum class Kind : std::uint8_t { evaluated, reported, ended };

    Kind kind = Kind::ended;
    std::vector<Member> members{};
    /// Since the event before.
    std::string printed{};
    // As they then stood.
    std::uint64_t random_state = 0;
    std::uint64_t steps = 0;
    int divided_on = 0;
    Failure failure{};
  };

  /// `judge` only assesses genomes.
  LoopFeed(std::shared_ptr<const Engine> judge, const Problem& problem, const Script& script,
           std::uint64_t seed);

  /// Runs the loop for a moment, unless there is enough to take this many evaluations and see what
  /// follows. Returns whether there is.
  bool fill(std::uint64_t evaluations);
  const Event& next();
  Event take();
  std::uint64_t taken() const { return taken_; }

 private:
  double evaluate(std::span<const double> genome, bool keeps_output) override;
  void add_member(std::span<const double> genome) override;
  void end_report() override;

  void add(Event::Kind kind, std::vector<Member> members);

  std::shared_ptr<const Engine> judge_;
  std::shared_ptr<const Space> space_;
  int largest_population_;
  ScriptLoop loop_;
  ga::Context context_;
  std::deque<Event> events_;
  std::size_t queued_genes_ = 0;
  std::uint64_t taken_ = 0;
  std::uint64_t evaluations_ = 0;
  bool solved_ = false;
  std::vector<Member> reported_;
  /// By their genes' digest and without those genes: the latest report's, and those evaluated
  /// since.
  std::unordered_map<std::uint64_t, Member> known_;
};

}  // namespace evodoku
