#pragma once

#include <cstdint>
#include <string>
#include <vector>

// What the operators chose in one birth. They write it down only for an observer that asks.

namespace evodoku::ga {

/// One choice of a parent. Individuals are named by rank.
struct Pick {
  int winner = 0;
  /// How many it was chosen from: none if it was the focal or a migrant.
  int pool = 0;
  /// How many of the best of those could be picked at all.
  int eligible = 0;
  /// In a tournament: those drawn, in order. With sharing: among how many each had to share.
  std::vector<int> contenders{};
  std::vector<double> niches{};
  /// In a lottery: the winner's tickets, and everyone's.
  int tickets = 0;
  int all_tickets = 0;
};

/// Which parent a crossover meant each gene to follow.
struct Mix {
  enum class By : std::uint8_t { stretches, coins, cycles };

  By by = By::stretches;
  std::vector<bool> from_second;
  /// Sets of genes that went together.
  std::vector<std::vector<int>> cycles;
};

struct Notes {
  std::vector<Pick> picks;
  /// Whether it is the second child of the crossover before.
  bool sibling = false;
  Mix mix;
  /// In sentences. Empty where the operator did not act.
  std::string crossover;
  std::string mutation;
  std::string improvement;
  /// At which annealing judged a worse child, as an amount of fitness.
  double temperature = 0;
};

}  // namespace evodoku::ga
