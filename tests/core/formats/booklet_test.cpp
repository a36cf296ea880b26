#include "formats/booklet.hpp"

#include <string>
#include <vector>

#include "fixtures.hpp"

namespace evodoku::test {
namespace {

TEST_CASE("a booklet has each puzzle once, and the solutions after them all") {
  const Puzzle puzzle = puzzle_from(kHard);
  const int on_a_page = GENERATE(range(1, kMostOnAPage + 1));
  std::vector<BookletEntry> entries;
  entries.reserve(13);
  for (int i = 0; i < 13; ++i)
    entries.push_back({sheet_of(puzzle), "<" + std::to_string(i) + ">", Grid(81, 1), "1001"});
  const std::vector<std::string> pages = write_booklet(entries, on_a_page, PaperSize::letter);

  const int first_solutions = (13 + on_a_page - 1) / on_a_page;
  REQUIRE(std::ssize(pages) == first_solutions + 2);
  for (int i = 0; i < 13; ++i) {
    const std::string title = "&#60;" + std::to_string(i) + "&#62;</text>";
    for (int page = 0; page < std::ssize(pages); ++page) {
      CHECK(contains(pages[page], ">" + title) == (page == i / on_a_page));
      CHECK(contains(pages[page], ": " + title) == (page == first_solutions + i / 12));
    }
  }
  CHECK_THAT(pages[0], ContainsSubstring("8.5in") && ContainsSubstring("Scan to play"));
  for (BookletEntry& entry : entries) entry.solution.clear();
  CHECK(std::ssize(write_booklet(entries, on_a_page, PaperSize::a4)) == first_solutions);
}

}  // namespace
}  // namespace evodoku::test
