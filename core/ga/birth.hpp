#pragma once

#include <array>
#include <cstdint>

#include "ga/context.hpp"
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

/// Hears of births, and cannot change them. Population::child() has the child.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual void hear(Stage stage, const Birth& birth) = 0;
  /// Where the operators should write down their choices, if anywhere.
  virtual Notes* notes() { return nullptr; }
};

/// The birth under way, as replacement and observers see it.
struct Birth : Context {
  using Context::Context;

  void reached(Stage stage) const {
    if (observer != nullptr && !failure) observer->hear(stage, *this);
  }

  /// The rank of the *focal* individual: the one at whose place, and among whose neighbours, it is
  /// bred.
  int focal = kNobody;
  /// The ranks of the parents selected so far.
  std::array<int, 2> parents{};
  int parent_count = 0;
  bool has_random_mate = false;

  /// Known once it is scored.
  Id id = 0;
  Fitness fitness = 0;
  Fate fate;

  Observer* observer = nullptr;
};

}  // namespace evodoku::ga
