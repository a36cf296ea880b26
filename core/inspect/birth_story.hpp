#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "inspect/birth_record.hpp"

namespace evodoku {

/// An individual outside its population.
struct Specimen {
  std::string name;
  Genes genome;
  ga::Fitness fitness = 0;
  /// A random mate has neither.
  ga::Id id = 0;
  int place = ga::kNobody;
};

enum class BirthStage : std::uint8_t {
  creation,
  migration,
  selection,
  crossover,
  mutation,
  improvement,
  scoring,
  replacement
};

struct Chapter {
  BirthStage stage;
  std::string title;
  /// What happened, with the actual numbers.
  std::string text;
};

/// Where a child's gene came from.
enum class Source : std::uint8_t { both, first, second, neither };

struct BirthStory {
  BirthRecord record;
  /// How many the parents were chosen from.
  int population = 0;
  /// One, two, or none for a random individual.
  std::vector<Specimen> parents;
  /// The individual whose place the child takes, or which it challenges.
  std::optional<Specimen> replaced;
  /// By gene, just after crossover.
  std::vector<Source> sources;
  std::vector<Chapter> chapters;
};

/// For each gene of a child, which of two parents have it.
std::vector<Source> sources_of(const Space& space, GenesView a, GenesView b, GenesView child);

/// Takes a run that has not made this birth up to it, by at most this much work. Returns whether it
/// is there.
bool approach_birth(Run& run, ga::Id id, std::uint64_t work);

/// The birth that the engine will make next, made on a copy. Nothing if the run has stopped.
std::optional<BirthStory> next_birth(const Run& run);

}  // namespace evodoku
