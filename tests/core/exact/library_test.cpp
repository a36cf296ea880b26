#include <fstream>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "exact/grader.hpp"
#include "exact/solver.hpp"
#include "fixtures.hpp"
#include "formats/reader.hpp"

namespace evodoku::test {

TEST_CASE("each built-in puzzle has a name of its own, one solution and its stated grade") {
  std::ifstream file(EVODOKU_ROOT "/assets/puzzles.txt");
  const std::vector<Reading> library = read_text(std::string(std::istreambuf_iterator(file), {}));
  CHECK(library.size() >= 30);
  std::set<std::string> names;
  std::set<int> sizes;
  for (const Reading& entry : library) {
    CAPTURE(entry.line, entry.title, entry.error);
    REQUIRE(entry.puzzle);
    CHECK(entry.warnings.empty());
    const std::vector<std::string_view> parts = split(entry.title, '|');
    REQUIRE(parts.size() >= 2);
    CHECK(names.emplace(parts[0]).second);
    CHECK(count_solutions(*entry.puzzle) == Solutions::one);
    CHECK(to_string(grade_of(*entry.puzzle).grade) == trim(parts[1]));
    sizes.insert(entry.puzzle->size());
  }
  for (const int size : kUsualSizes) CHECK(sizes.contains(size));
}

}  // namespace evodoku::test
