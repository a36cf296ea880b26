#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/rng.hpp"
#include "base/text.hpp"
#include "formats/code.hpp"
#include "formats/collection.hpp"
#include "formats/f_puzzles.hpp"
#include "formats/lz_string.hpp"
#include "formats/reader.hpp"
#include "formats/writers.hpp"
#include "require.hpp"

namespace evodoku::fuzz {
namespace {

void check_variant(const Puzzle& puzzle) {
  const std::vector<Reading> again = read_text(write_code(sheet_of(puzzle)), {puzzle.shape()});
  require(again.size() == 1 && again[0].puzzle && again[0].puzzle->rules() == puzzle.rules(),
          "a variant's code reads back");
  const Result<std::string> link = f_puzzles_link(puzzle, "");
  if (!link || link->size() >= kLongestLine) return;
  const std::vector<Reading> linked = read_text(*link);
  require(linked.size() == 1 && linked[0].puzzle && linked[0].puzzle->givens() == puzzle.givens(),
          "a link for f-puzzles reads back");
}

void check_entry(const Reading& entry) {
  require(int{entry.puzzle.has_value()} + int{!entry.link.empty()} + int{!entry.error.empty()} == 1,
          "an entry is a puzzle, a link or an error");
  if (!entry.puzzle) return;
  if (!entry.puzzle->rules().empty()) return check_variant(*entry.puzzle);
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

/// Mutation rarely leaves a packed text whole, so the text is also read as a link's payload. JSON
/// reaches its reader unpacked too, but SudokuPad's shorthand only this way.
void check_payload(std::string_view text) {
  if (!text.starts_with('{')) return;
  const std::string clean = printable(text);
  const std::string packed = pack_lz_string(clean);
  const Result<std::string> unpacked = unpack_lz_string(packed, clean.size());
  require(unpacked && *unpacked == clean, "lz-string unpacks to what was packed");
  for (const Reading& entry : read_text("https://sudokupad.app/scl" + packed)) check_entry(entry);
}

}  // namespace
}  // namespace evodoku::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  evodoku::fuzz::check_text(text);
  evodoku::fuzz::check_payload(text);
  return 0;
}
