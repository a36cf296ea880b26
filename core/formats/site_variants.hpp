#pragma once

#include <optional>
#include <string_view>

#include "formats/variants.hpp"

// How other sites' links and codes show their rules.

namespace evodoku {

// Each takes what follows the site's host, to the end of the line.
std::optional<Variant> variant_in_sudokuwiki(std::string_view rest);
std::optional<Variant> variant_in_sudokupad(std::string_view rest);
std::optional<Variant> variant_in_f_puzzles(std::string_view rest);

/// In a word that is SudokuWiki's version B string, or an ID of Simon Tatham's Solo.
std::optional<Variant> variant_in_code(std::string_view word);

}  // namespace evodoku
