#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "evodoku.hpp"
#include "fixtures.hpp"
#include "problem/catalogue.hpp"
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
    const EvolveResult result = evolve(link);
    CHECK(result.digest == digest);
    std::vector<std::string> damage;
    CHECK(result.warnings == remarks_on(parse_link(link, damage)->spec));
    CHECK(damage.empty());
    if (result.link == link) continue;
    const EvolveResult again = evolve(result.link);
    CHECK(again.digest == digest);
    CHECK(again.link == result.link);
    CHECK(again.warnings == result.warnings);
  }
}

TEST_CASE("every preset and every choice of every problem is pinned by a golden run") {
  // Problems with one table have the same operators.
  std::map<const SettingsTable*, std::string> spelt_out;
  std::set<std::pair<std::string_view, std::string_view>> short_linked;
  for (const auto& [digest, link] : golden_runs()) {
    std::vector<std::string> warnings;
    const RunSpec spec = parse_link(link, warnings)->spec;
    if (contains(link, "&engine=")) {
      spelt_out[&spec.table()] += link;
    } else {
      short_linked.emplace(spec.problem->kind().name, spec.preset->name);
    }
  }
  for (const ProblemKind* const kind : problem_kinds()) {
    const std::string& links = spelt_out[&kind->table()];
    const auto check_pinned = [&](std::string_view key, std::string_view value) {
      CAPTURE(kind->name, key, value);
      CHECK(contains(links, std::string("&").append(key).append("=").append(value).append("&")));
    };
    // Only a link that leaves the settings out pins the preset's values.
    for (const Preset& preset : kind->table().presets) {
      CAPTURE(kind->name, preset.name);
      CHECK(short_linked.contains({kind->name, preset.name}));
    }
    for (const Setting& setting : kind->table()) {
      // A link leaves out the first choice of a setting that is only for scripts.
      for (const Choice& choice : std::span(setting.choices).subspan(setting.for_scripts ? 1 : 0))
        check_pinned(setting.key, choice.name);
    }
    for (const InstanceKey& key : kind->keys) {
      if (key.choices.empty()) continue;
      for (const std::string_view choice : split(key.choices, ' ')) check_pinned(key.key, choice);
    }
  }
}

}  // namespace evodoku::test
