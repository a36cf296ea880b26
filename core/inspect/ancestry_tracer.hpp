#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "ga/birth.hpp"
#include "inspect/ancestry.hpp"
#include "run/run.hpp"

// Which genes matter is known only at the end, and a full pedigree grows without limit. So the run
// is made a second time, in which each living individual carries the history of just those genes
// that it has in common with the winner.

namespace evodoku {

/// Makes the second run, a slice at a time.
class AncestryTracer : ga::Observer {
 public:
  static constexpr std::size_t kMostBytes = std::size_t{48} << 20;
  /// Whether that is enough for this run's population.
  static bool can_trace(const Run& ended);

  /// `earlier` is the same run, at any point before the random generation from which its winner
  /// descends.
  AncestryTracer(const Run& ended, Run earlier);

  void advance(std::uint64_t work);
  /// From 0 to 1.
  float progress() const;
  /// Nothing until it is done.
  const std::optional<Ancestry>& ancestry() const { return ancestry_; }

 private:
  /// A right gene. An individual's are listed so that a tree can be read off them: two have been
  /// together since the latest `joined` that stands between them.
  struct Strand {
    Milestone origin;
    /// With the strand before it.
    Milestone joined;
    int gene = 0;
  };
  using Strands = std::vector<Strand>;
  /// Shared by all that have inherited the same.
  using Heritage = std::shared_ptr<const Strands>;

  void hear(ga::Stage stage, const ga::Birth& birth) override;
  void note_changes(Milestone::Cause cause);
  Heritage heritage_of(const ga::Birth& birth);
  void inherit(const Strands& parent, const Milestone& now, Strands& child);
  static int add_branch(std::span<const Strand> strands, int begin, int end,
                        std::vector<Ancestry::Branch>& branches);
  Ancestry ancestry_of(const Strands& strands) const;

  Run run_;
  Genes winner_;
  std::vector<int> free_;
  ga::Id first_id_;
  ga::Id start_;
  ga::Id end_;
  // By place.
  std::vector<Heritage> living_;
  std::vector<std::pair<int, Heritage>> successors_;
  /// By gene, in the child under way: what last made it right. Nothing if it is wrong or accounted
  /// for.
  std::vector<std::optional<Milestone::Cause>> unclaimed_;
  std::optional<Ancestry> ancestry_;
};

}  // namespace evodoku
