#include "app/library.hpp"

#include <cstdint>
#include <vector>

#include "base/text.hpp"
#include "embedded.hpp"
#include "formats/line.hpp"

namespace evodoku {
namespace {

std::vector<LibraryPuzzle> read_library(std::size_t most) {
  std::vector<LibraryPuzzle> all;
  for (const std::string_view line : split(embedded::puzzles(), '\n')) {
    const std::size_t hash = line.find('#');
    if (hash == 0 || hash == std::string_view::npos || all.size() == most) continue;
    std::vector<std::string_view> words = split(line.substr(hash + 1), '|');
    words.resize(3);
    all.push_back({*parse_line(line.substr(0, hash)), std::string(trim(words[0])),
                   std::string(trim(words[1])), std::string(trim(words[2]))});
  }
  return all;
}

}  // namespace

std::span<const LibraryPuzzle> library() {
  static const std::vector<LibraryPuzzle> puzzles = read_library(SIZE_MAX);
  return puzzles;
}

LibraryPuzzle first_of_library() { return read_library(1)[0]; }

std::string size_in_words(int size) {
  return std::to_string(size) + "\u00D7" + std::to_string(size);
}

}  // namespace evodoku
