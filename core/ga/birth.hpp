#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "base/result.hpp"
#include "base/rng.hpp"
#include "ga/notes.hpp"
#include "ga/ranking.hpp"

namespace evodoku::ga {

/// What replacement decides for a child.
struct Fate {
  /// The rank of the individual whose place is at stake. With kNobody, it takes a free place.
  int rival = kNobody;
  /// Whether fitness decided between the two.
  bool contested = false;
  bool lives = true;
};

/// A child is `created` at random, `migrated` as a copy from another island, or `crossed` and then
/// `mutated`. Then it is `born`.
enum class Stage : std::uint8_t { created, migrated, crossed, mutated, born };

struct Birth;

/// Hears of births, and cannot change them. The child lies in the population's cradle.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual void hear(Stage stage, const Birth& birth) = 0;
  /// Where the operators should write down their choices, if anywhere.
  virtual Notes* notes() { return nullptr; }
};

/// The birth under way. Every operator is handed it.
struct Birth {
  explicit Birth(std::uint64_t seed) : rng(seed) {}

  /// Ends the run. The child is dropped, whatever state it is in.
  void fail(std::string message) {
    if (!failure) failure = Error{std::move(message)};
  }
  void reached(Stage stage) const {
    if (observer != nullptr && !failure) observer->hear(stage, *this);
  }

  /// The run's only source of chance.
  Rng rng;
  /// Which of the generation's children this is, from 0.
  int index = 0;
  /// The rank of the individual at whose place it is bred, and among whose neighbours.
  int host = kNobody;
  /// The ranks of the parents selected so far.
  std::array<int, 2> parents{};
  int parent_count = 0;
  /// Whether the second parent was a random genome instead.
  bool has_stranger = false;
  /// Where the mutation struck, if it made just one change.
  std::optional<int> mutated_gene;

  /// A number of the operators' own, such as a rate that evolves. See Setup::inherits_trait.
  float trait = 0;
  /// Generations since the population was last drawn at random.
  std::uint64_t age = 0;

  /// Known once it is scored.
  Id id = 0;
  Fitness fitness = 0;
  Fate fate;

  /// Over the whole run: what the operators have to say, and the steps of those that count them.
  std::string log;
  std::uint64_t toil = 0;

  Failure failure;
  Observer* observer = nullptr;
  Notes* notes = nullptr;
};

}  // namespace evodoku::ga
