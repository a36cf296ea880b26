#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hints/step.hpp"

namespace evodoku::hints {

/// A supposed digit, the digits that it forces, and the contradiction in which they end.
struct Chain {
  std::vector<Inference> links;
  /// A cell with no digit left or, if `end_unit` is not -1, a digit with no place left there.
  Placement end;
  int end_unit = -1;
};

/// Supposes a digit and follows the singles that it leads to.
class ChainFinder {
 public:
  explicit ChainFinder(const Candidates& start);

  /// With no link that the contradiction can do without.
  std::optional<Chain> refute(Placement supposed);
  /// In cells visited.
  std::uint64_t effort() const { return effort_; }

 private:
  void place(const Inference& link);
  /// Adds the singles and the contradictions that stand now.
  void look(std::vector<Inference>& singles, std::vector<Chain>& ends);
  /// Fills in the links that the end depends on.
  void trace(Chain& chain) const;
  /// Whether each link and the end still follow. If so, it sets every link's `after`.
  bool replay(Chain& chain);
  /// The links that took from the cell its other digits, or from the unit the digit's other places.
  template <typename Visit>
  void for_each_cause(Placement placed, int unit, const Visit& visit) const;

  const Candidates& start_;
  Candidates marks_;
  std::vector<Inference> links_;
  /// By cell and digit: the link that removed it. Only read for those that have been removed.
  std::vector<std::int16_t> removed_by_;
  std::uint64_t effort_ = 0;
};

Step explain(const Board& board, const Chain& chain);

}  // namespace evodoku::hints
