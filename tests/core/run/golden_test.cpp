#include <fstream>

#include "evodoku.hpp"
#include "fixtures.hpp"
#include "settings/link.hpp"

namespace evodoku::test {

// If this fails, old links now give other runs. Undo that, or raise kEngineRevision and rewrite the
// digests. The browser tests read the same file.
TEST_CASE("this engine revision gives its golden digests") {
  std::ifstream file(EVODOKU_ROOT "/tests/data/golden.txt");
  int runs = 0;
  for (std::string digest, link; file >> digest >> link; ++runs) {
    CAPTURE(link);
    CHECK_THAT(link, ContainsSubstring("&engine=" + std::to_string(kEngineRevision) + "&"));
    const SolveResult result = solve(link);
    CHECK(result.digest == digest);
    CHECK(result.warnings.empty());
  }
  CHECK(runs > 10);
}

}  // namespace evodoku::test
