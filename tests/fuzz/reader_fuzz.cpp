#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/rng.hpp"
#include "formats/collection.hpp"
#include "formats/reader.hpp"
#include "formats/writers.hpp"
#include "require.hpp"

namespace evodoku::fuzz {
namespace {

void check_entry(const Reading& entry) {
  require(int{entry.puzzle.has_value()} + int{!entry.link.empty()} + int{!entry.error.empty()} == 1,
          "an entry is a puzzle, a link or an error");
  if (!entry.puzzle) return;
  for (const auto write : {write_line, write_grid}) {
    // A few givens cannot show which symbols they are among.
    const Puzzle& puzzle = *entry.puzzle;
    const ReadOptions options = puzzle.symbols().are_canonical()
                                    ? ReadOptions{}
                                    : options_like(puzzle.shape(), puzzle.symbols());
    const std::vector<Reading> again = read_text(write(sheet_of(puzzle)), options);
    require(again.size() == 1 && again[0].puzzle && again[0].puzzle->givens() == puzzle.givens() &&
                again[0].puzzle->shape() == puzzle.shape(),
            "a written puzzle reads back");
  }
}

void check_text(std::string_view text) {
  // The length picks the options and the chunks, so that the corpus can be ordinary files.
  Rng rng(text.size());
  ReadOptions options;
  if (rng.below(4) == 0) options.alphabet = static_cast<Alphabet>(rng.below(4));
  if (rng.below(8) == 0) options.box = default_shape(rng.pick(kSizes));

  Collection chunked(options);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view chunk = rest.substr(0, 1 + rng.below(40));
    require(!chunked.feed(chunk), "a small text is within the limits");
    rest.remove_prefix(chunk.size());
  }
  require(!chunked.finish(), "a small text is within the limits");

  Reader whole(options);
  whole.feed(text);
  whole.finish();
  std::size_t count = 0;
  for (; const auto entry = whole.take(); ++count) {
    require(count < chunked.size() && chunked.at(count) == *entry, "chunking changes no entry");
    check_entry(*entry);
  }
  require(count == 0 ? chunked.at(0) == nothing_found() : count == chunked.size(),
          "chunking adds no entry");
}

}  // namespace
}  // namespace evodoku::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  evodoku::fuzz::check_text({reinterpret_cast<const char*>(data), size});
  return 0;
}
