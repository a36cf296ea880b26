#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "fixtures.hpp"
#include "formats/reader.hpp"
#include "formats/writers.hpp"
#include "sudoku/candidates.hpp"

// Ways of writing a puzzle down, for the reader's tests.

namespace evodoku::test {

using Strings = std::vector<std::string>;

struct Style {
  std::string blank = ".";
  std::string between{};
  std::string before_row{};
  std::string after_row = "\n";
  /// Values as 1 to 25, not as symbols.
  bool numbers = false;
};

inline std::string written(const Puzzle& puzzle, const Style& style = {}) {
  std::string text;
  for (int cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
    const Digit digit = puzzle.givens()[cell];
    text += cell % puzzle.size() == 0 ? style.before_row : style.between;
    text += digit == kBlank ? style.blank
            : style.numbers ? std::to_string(digit)
                            : std::string(1, symbol_of(digit));
    if ((cell + 1) % puzzle.size() == 0) text += style.after_row;
  }
  return text;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

inline std::vector<Reading> read_in_chunks(std::string_view text, std::size_t chunk,
                                           const ReadOptions& options = {}) {
  Reader reader(options);
  for (std::size_t at = 0; at < text.size(); at += chunk) reader.feed(text.substr(at, chunk));
  reader.finish();
  std::vector<Reading> readings;
  while (auto reading = reader.take()) readings.push_back(std::move(*reading));
  return readings;
}

/// Each entry's puzzle as a line, or its link or error. Also checks that chunking changes nothing.
inline Strings outcome(std::string_view text, const ReadOptions& options = {}) {
  const std::vector<Reading> readings = read_in_chunks(text, text.size() + 1, options);
  CHECK((readings == read_in_chunks(text, 1, options)));
  Strings lines;
  for (const Reading& reading : readings)
    lines.push_back(reading.puzzle ? to_line(reading.puzzle->givens())
                                   : reading.link + reading.error);
  return lines;
}

inline Reading only_entry(std::string_view text, const ReadOptions& options = {}) {
  const std::vector<Reading> readings = read_text(text, options);
  CAPTURE(text, outcome(text, options));
  REQUIRE(readings.size() == 1);
  return readings[0];
}

inline const std::string easy(kEasy);
inline const std::string hard(kHard);
inline const std::string solution(kEasySolution);

inline std::string rows(const std::string& line, const Style& style = {}) {
  return written(puzzle_from(line), style);
}
inline std::string zeros(const std::string& line) { return replaced(line, ".", "0"); }
inline std::string framed(const std::string& line) { return write_grid({{3, 3}, digits(line)}); }
inline std::string nested(const std::string& line) {
  return "[" + rows(line, {"0", ",", "[", "],"}) + "]";
}

inline std::string pencil_marks(const std::string& line) {
  const Candidates marks(puzzle_from(line));
  std::string text;
  for (int cell = 0; cell < 81; ++cell) {
    for (int digit = 1; digit <= 9; ++digit) {
      if (marks.placed()[cell] == digit || (marks.at(cell) & only(digit)) != 0)
        text += symbol_of(digit);
    }
    text += cell % 9 == 8 ? "\n" : cell % 3 == 2 ? " | " : "  ";
  }
  return text;
}

inline void check_all_read_as(const Strings& texts, const Strings& expected) {
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK(outcome(text) == expected);
  }
}

}  // namespace evodoku::test
