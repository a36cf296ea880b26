#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sudoku/rules.hpp"

// A setter's statement of the rules.

namespace evodoku {

struct Sentence {
  std::string_view text;
  /// In lower case. A run of digits is a word of its own.
  std::vector<std::string> words;

  /// Whether it has any word of a list with spaces between.
  bool says(std::string_view list) const;
};

std::vector<Sentence> sentences_of(std::string_view prose);

/// In quotes, and with room for several sentences.
std::string quote_prose(std::string_view text);

/// The sentences that these rules may not account for. Any word that is not usual for them counts,
/// since the doubt is raised only where the puzzle's solutions bear it out.
std::string unexplained_prose(std::string_view prose, const Rules& rules, int size);

}  // namespace evodoku
