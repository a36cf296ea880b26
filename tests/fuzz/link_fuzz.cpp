#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/packing.hpp"
#include "edit/sketch.hpp"
#include "play/game_link.hpp"
#include "problem/catalogue.hpp"
#include "require.hpp"
#include "run/run.hpp"
#include "settings/link.hpp"

namespace evodoku::fuzz {
namespace {

void check_link(std::string_view text) {
  std::vector<std::string> warnings;
  const Result<Link> link = parse_link(text, warnings);
  if (!link) return require(!link.error().message.empty(), "a refusal has a reason");

  // Settings that never apply are not written, so it is the written link that must not change.
  const std::string written = write_link(*link);
  require(is_link(written), "a written link is known for one");
  warnings.clear();
  const Result<Link> again = parse_link(written, warnings);
  require(again && warnings.empty(), "a written link loads cleanly");
  require(again->spec.problem == link->spec.problem && again->page == link->page,
          "the problem and the page's keys survive");
  require(write_link(*again) == written, "a written link round-trips");
}

/// As a file for each problem that takes one, since no fuzzer finds its way through the packing.
void check_instance(std::string_view text) {
  if (text.starts_with('#')) return;
  const std::string packed = pack(text);
  for (const ProblemKind* const kind : problem_kinds()) {
    if (std::ranges::count(kind->keys, "instance", &InstanceKey::key) == 0) continue;
    const std::string link =
        write_fragment({{"problem", std::string(kind->name)}, {"instance", packed}});
    check_link(link);
    std::vector<std::string> warnings;
    const Result<Link> read = parse_link(link, warnings);
    if (!read) continue;
    Run run(read->spec);
    run.give_birth();
    require(!run.state().birth.failure, "an instance that was read can be evaluated");
  }
}

void check_work(std::string_view text) {
  std::vector<std::string> warnings;
  if (const Result<Sketch> sketch = Sketch::from_link(text, warnings))
    require(Sketch::from_link(sketch->link(), warnings)->link() == sketch->link(),
            "a draft round-trips");
  Result<play::Game> game = play::parse_game(text, warnings);
  if (!game) return;
  game->undo();
  game->redo();
  const std::string saved = write_saved_game(*game);
  require(write_saved_game(*play::parse_game(saved, warnings)) == saved, "a game round-trips");
}

}  // namespace
}  // namespace evodoku::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  evodoku::fuzz::check_link({reinterpret_cast<const char*>(data), size});
  evodoku::fuzz::check_work({reinterpret_cast<const char*>(data), size});
  evodoku::fuzz::check_instance({reinterpret_cast<const char*>(data), size});
  return 0;
}
