#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "session/session.hpp"

namespace evodoku {

/// Where a run stands, in plain words.
struct Narration {
  std::string headline;
  std::string detail;
};

Narration narrate(const Session& session);

/// Whether evolution has run into a dead end for good, or again and again.
bool has_stalled(const Session& session);

/// "Mutation rate 0.5, waiting for generation 12".
std::string edit_in_words(const Run& run, std::size_t index);

/// "Textbook with changes, seed 1".
std::string run_name(const RunSpec& spec);
/// What those changes are, before the run and during it. Empty if there are none.
std::string changes_in_words(const RunSpec& spec, std::uint64_t next_generation);

}  // namespace evodoku
