#include <filesystem>
#include <fstream>
#include <set>

#include "base/text.hpp"
#include "evodoku.hpp"
#include "fixtures.hpp"
#include "settings/link.hpp"
#include "settings/remarks.hpp"

// These files only grow. If a digest fails, the change has altered a run that people hold links to:
// undo it, and add the new behaviour beside the old, as core/settings/migration.hpp says.

namespace evodoku::test {
namespace {

struct GoldenRun {
  std::string digest;
  std::string link;
};

std::vector<GoldenRun> golden_runs() {
  std::vector<std::filesystem::path> paths = {EVODOKU_ROOT "/tests/data/golden.txt"};
  for (const auto& release :
       std::filesystem::directory_iterator(EVODOKU_ROOT "/tests/data/released"))
    paths.push_back(release.path() / "runs.txt");
  std::vector<GoldenRun> runs;
  for (const std::filesystem::path& path : paths) {
    std::ifstream file(path);
    REQUIRE(file.is_open());
    for (GoldenRun run; file >> run.digest >> run.link;) runs.push_back(run);
  }
  return runs;
}

}  // namespace

TEST_CASE("every golden and released link gives its digest, also when it has been written again") {
  const std::vector<GoldenRun> runs = golden_runs();
  CHECK(runs.size() > 80);
  for (const auto& [digest, link] : runs) {
    CAPTURE(link);
    const SolveResult result = solve(link);
    CHECK(result.digest == digest);
    std::vector<std::string> damage;
    CHECK(result.warnings == remarks_on(parse_link(link, damage)->spec));
    CHECK(damage.empty());
    if (result.link == link) continue;
    const SolveResult again = solve(result.link);
    CHECK(again.digest == digest);
    CHECK(again.link == result.link);
    CHECK(again.warnings == result.warnings);
  }
}

TEST_CASE("every preset and every choice of a setting is pinned by a golden run") {
  std::string spelt_out;
  std::set<const Preset*> short_linked;
  for (const auto& [digest, link] : golden_runs()) {
    std::vector<std::string> warnings;
    if (contains(link, "&engine=")) {
      spelt_out += link;
    } else {
      short_linked.insert(parse_link(link, warnings)->spec.preset);
    }
  }
  // Only a link that leaves the settings out pins the preset's values.
  CHECK(short_linked.size() == sudoku_table().presets.size());
  for (const Setting& setting : sudoku_table()) {
    for (const Choice& choice : setting.choices) {
      const std::string pair =
          "&" + std::string(setting.key) + "=" + std::string(choice.name) + "&";
      CAPTURE(pair);
      CHECK(contains(spelt_out, pair));
    }
  }
}

}  // namespace evodoku::test
