#include "app/library.hpp"

#include <vector>

#include "base/text.hpp"
#include "embedded.hpp"
#include "formats/line.hpp"

namespace evodoku {

std::span<const LibraryPuzzle> library() {
  static const std::vector<LibraryPuzzle> puzzles = [] {
    std::vector<LibraryPuzzle> all;
    for (const std::string_view line : split(embedded::puzzles(), '\n')) {
      const std::size_t hash = line.find('#');
      if (hash == 0 || hash == std::string_view::npos) continue;
      std::vector<std::string_view> words = split(line.substr(hash + 1), '|');
      words.resize(3);
      all.push_back({*parse_line(line.substr(0, hash)), std::string(trim(words[0])),
                     std::string(trim(words[1])), std::string(trim(words[2]))});
    }
    return all;
  }();
  return puzzles;
}

std::string size_in_words(int size) {
  return std::to_string(size) + "\u00D7" + std::to_string(size);
}

}  // namespace evodoku
