#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "edit/sketch.hpp"
#include "play/game_link.hpp"
#include "require.hpp"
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
  return 0;
}
